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

/// From the lowest average up.
pub static BANDS: LazyLock<Vec<Band>> = LazyLock::new(|| {
    let rows = include_str!("ball-counts.tsv")
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    let numbers = |row: &str| {
        Vec::from_iter(
            row.split_whitespace()
                .map(|cell| cell.parse::<f64>().expect("the table holds numbers")),
        )
    };
    let rows = Vec::from_iter(rows.map(numbers));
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
    let band = |band: &[Vec<f64>]| Band {
        games: band[0][0],
        mean: band[0][1],
        spread: band[0][2],
        odds: counts(band).mixed(1.0, &pooled, 1.0).normalised(),
    };
    rows.chunks(COUNTS).map(band).collect()
});
