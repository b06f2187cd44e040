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
    pub fn spread_error(&self, spread: f64) -> f64 {
        (spread - self.spread).abs() / self.spread * (2.0 * self.games).sqrt()
    }
}

/// From the lowest average up.
pub static BANDS: LazyLock<Vec<Band>> = LazyLock::new(|| {
    let mut bands = counted_bands();
    // What a band never did is not impossible. So each of its rows gets one more rack, which falls
    // as those of all bands do, and those get one that falls evenly.
    let mut pooled = Odds::default().map(|_, _| 1.0).normalised();
    for band in &bands {
        pooled = pooled.mixed(1.0, &band.odds, 1.0);
    }
    let pooled = pooled.normalised();
    let racks = bands
        .iter()
        .map(|band| band.odds.clone().mixed(1.0, &pooled, 1.0));
    for (index, odds) in make_monotonic(racks.collect()).into_iter().enumerate() {
        bands[index].odds = odds;
    }
    bands
});

/// The bands as the table has them, with counts of racks in place of odds.
fn counted_bands() -> Vec<Band> {
    let table = include_str!("ball-counts.tsv");
    let mut bands = Vec::new();
    for line in table
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()))
    {
        let row: Vec<f64> = line
            .split_whitespace()
            .map(|cell| cell.parse().expect("the table holds numbers"))
            .collect();
        let [
            games,
            mean,
            spread,
            first_ball,
            racks,
            ref second_balls @ ..,
        ] = row[..]
        else {
            unreachable!("each row has at least five numbers");
        };
        let first_ball = first_ball as usize;
        if first_ball == 0 {
            bands.push(Band {
                games,
                mean,
                spread,
                odds: Odds::default(),
            });
        }
        let odds = &mut bands.last_mut().expect("a band starts with a miss").odds;
        odds.first[first_ball] = racks;
        odds.second[first_ball][..second_balls.len()].copy_from_slice(second_balls);
    }
    bands
}

/// The odds nearest to each band's `racks` in which a better band is never less likely to take at
/// least some count, with any ball. Where the data says otherwise, it is too thin, and the bands
/// concerned pool their racks. That is isotonic regression, by its max-min formula.
fn make_monotonic(mut racks: Vec<Odds>) -> Vec<Odds> {
    let mut bands: Vec<_> = racks
        .iter_mut()
        .map(|racks| racks.rows().collect::<Vec<_>>())
        .collect();
    for row in 0..=COUNTS {
        let counts: Vec<_> = bands.iter().map(|band| band[row].to_vec()).collect();
        for (band, rows) in bands.iter_mut().enumerate() {
            for (pins, chance) in rows[row].iter_mut().enumerate() {
                *chance = chance_of_at_least(pins, band, &counts)
                    - chance_of_at_least(pins + 1, band, &counts);
            }
        }
    }
    racks
}

/// The ordered chance that a `band` takes at least so many `pins`, given all bands' `counts` for one ball.
/// Each run of bands around it is pooled. Of the lowest chance for each start of a run, the highest holds.
fn chance_of_at_least(pins: usize, band: usize, counts: &[Vec<f64>]) -> f64 {
    let mut highest: f64 = 0.0;
    for from in 0..=band {
        let runs = (band..counts.len()).map(|to| &counts[from..=to]);
        let chances = runs.map(|run| racks_with_at_least(pins, run) / racks_with_at_least(0, run));
        highest = highest.max(chances.fold(1.0, f64::min));
    }
    highest
}

/// How many of the racks in `counts` took at least so many `pins`.
fn racks_with_at_least(pins: usize, counts: &[Vec<f64>]) -> f64 {
    counts.iter().flat_map(|row| &row[pins..]).sum()
}
