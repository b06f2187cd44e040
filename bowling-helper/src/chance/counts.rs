//! Turns the pin counts of real games into probabilities, for five groups of bowlers by average.
//! The data is in `ball-counts.tsv`, which names its sources.

use super::odds::{COUNTS, Odds};
use std::sync::LazyLock;

/// Statistics from the real games of a group of bowlers who have about the same average.
pub struct Band {
    /// The number of real games that these statistics are based on.
    pub games: f64,
    /// The mean score of the real games that these statistics are based on.
    pub mean: f64,
    /// The standard deviation of the scores of the real games that these statistics are based on.
    pub spread: f64,
    pub odds: Odds,
}

impl Band {
    /// Compares the model's standard deviation of scores, `spread`, with the one that was observed
    /// in real games. Returns the difference in standard errors, where one standard error is
    /// `self.spread / sqrt(2 * self.games)`.
    pub fn spread_error(&self, spread: f64) -> f64 {
        (spread - self.spread).abs() / self.spread * (2.0 * self.games).sqrt()
    }
}

/// The statistics of each group of real bowlers, from the lowest average to the highest, with
/// smoothed probabilities for each pin count.
pub static BANDS: LazyLock<Vec<Band>> = LazyLock::new(|| {
    let mut bands = counted_bands();
    // A pin count that a band never bowled is still possible. So add one extra rack to each of its
    // distributions, spread as the racks of all bands together are. That pooled distribution in
    // turn gets one extra rack that is spread evenly.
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

/// Parses `ball-counts.tsv`, which says how often real bowlers of each skill level knocked down
/// each number of pins. The returned `odds` are still counts, and not yet probabilities.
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

/// Converts counts of how often real bowlers knocked down each number of pins into probabilities.
/// There is one table for each group of bowlers, from the lowest average to the highest.
///
/// A better group should never be less likely to knock down `n` or more pins. Where the counts say
/// otherwise, the samples are too small, and neighbouring groups are merged. This method is called
/// isotonic regression.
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

/// Returns the probability that one ball knocks down at least `pins` pins. Real bowlers are grouped
/// by their average: `counts` has a histogram of this ball for each group, and `band` is the index
/// of the group to estimate.
///
/// The estimate is smoothed by isotonic regression, so that it never falls as the average rises.
/// With `p(a, b)` as the observed share in groups `a` to `b` together, it is `max over a ≤ band of
/// (min over b ≥ band of p(a, b))`.
fn chance_of_at_least(pins: usize, band: usize, counts: &[Vec<f64>]) -> f64 {
    let mut highest: f64 = 0.0;
    for from in 0..=band {
        let runs = (band..counts.len()).map(|to| &counts[from..=to]);
        let chances = runs.map(|run| racks_with_at_least(pins, run) / racks_with_at_least(0, run));
        highest = highest.max(chances.fold(1.0, f64::min));
    }
    highest
}

/// Returns how many of the recorded balls knocked down at least `pins` pins. Each row of `counts`
/// is a histogram that is indexed by pin count.
fn racks_with_at_least(pins: usize, counts: &[Vec<f64>]) -> f64 {
    counts.iter().flat_map(|row| &row[pins..]).sum()
}
