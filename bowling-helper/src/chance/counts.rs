//! How real bowlers' racks fell, from `ball-counts.tsv`, which names its sources.

use super::odds::{COUNTS, Odds};
use std::sync::LazyLock;

/// The bowlers of about one average.
pub struct Band {
    pub games: f64,
    /// The mean and the standard deviation of their scores.
    pub mean: f64,
    pub spread: f64,
    pub odds: Odds,
}

impl Band {
    /// By how many standard errors `spread` misses the band's. One is the spread over the root of
    /// twice the games.
    pub fn misfit(&self, spread: f64) -> f64 {
        (spread - self.spread).abs() / self.spread * (2.0 * self.games).sqrt()
    }
}

/// From the lowest average up.
pub static BANDS: LazyLock<Vec<Band>> = LazyLock::new(|| {
    let rows = include_str!("ball-counts.tsv")
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    let numbers = |row: &str| {
        row.split_whitespace()
            .map(|cell| cell.parse::<f64>().expect("the table holds numbers"))
            .collect::<Vec<_>>()
    };
    let rows: Vec<_> = rows.map(numbers).collect();
    let counts = |band: &[Vec<f64>]| {
        let mut counts = Odds::default();
        for (first, row) in band.iter().enumerate() {
            counts.first[first] = row[4];
            counts.second[first][..row.len() - 5].copy_from_slice(&row[5..]);
        }
        counts
    };
    // What a band never did is not impossible. So each of its rows gets one more rack, which falls
    // as those of all bands do, and those get one that falls evenly.
    let even = Odds::default().map(|_, _| 1.0).normalised();
    let pooled = rows
        .chunks(COUNTS)
        .map(counts)
        .fold(even, |sum, counts| sum.mixed(1.0, &counts, 1.0))
        .normalised();
    let racks: Vec<_> = rows
        .chunks(COUNTS)
        .map(|band| counts(band).mixed(1.0, &pooled, 1.0))
        .collect();
    let band = |(band, odds): (&[Vec<f64>], Odds)| Band {
        games: band[0][0],
        mean: band[0][1],
        spread: band[0][2],
        odds,
    };
    rows.chunks(COUNTS).zip(ordered(racks)).map(band).collect()
});

/// The odds nearest to each band's `racks` in which a better band is never less likely to take at
/// least some count, with any ball. Where the data says otherwise, it is too thin, and the bands
/// concerned pool their racks. That is isotonic regression, by its max-min formula.
fn ordered(mut racks: Vec<Odds>) -> Vec<Odds> {
    let mut bands: Vec<_> = racks
        .iter_mut()
        .map(|racks| racks.rows().collect::<Vec<_>>())
        .collect();
    for row in 0..=COUNTS {
        let counts: Vec<_> = bands.iter().map(|band| band[row].to_vec()).collect();
        let pooled = |from: usize, to: usize, least: usize| {
            let racks = |least: usize| {
                counts[from..=to]
                    .iter()
                    .flat_map(|row| &row[least..])
                    .sum::<f64>()
            };
            racks(least) / racks(0)
        };
        for (band, rows) in bands.iter_mut().enumerate() {
            let at_least = |least| {
                let lowest = |from| {
                    (band..counts.len())
                        .map(|to| pooled(from, to, least))
                        .fold(1.0, f64::min)
                };
                (0..=band).map(lowest).fold(0.0, f64::max)
            };
            for (pins, chance) in rows[row].iter_mut().enumerate() {
                *chance = at_least(pins) - at_least(pins + 1);
            }
        }
    }
    racks
}
