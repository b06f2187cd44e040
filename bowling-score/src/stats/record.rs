//! Computes one bowler's totals, average and handicap, following league rules.

use super::series::OpenSeries;
use super::trend::Trend;
use crate::card::tally::Tally;
use crate::read::entry::Entry;
use crate::solver::game::PERFECT_SCORE;

/// The count, sum and maximum of a set of scores.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    /// The number of games.
    pub games: u64,
    /// The sum of the games' scores.
    pub pins: u64,
    /// The highest score of any single game.
    pub high_game: u16,
}

impl Totals {
    /// Adds one game's score to the totals.
    #[inline]
    pub fn add(&mut self, score: u16) {
        self.games += 1;
        self.pins += u64::from(score);
        self.high_game = self.high_game.max(score);
    }

    /// Returns the average score, rounded down as leagues do, or 0 if there are no games.
    pub fn average(self) -> u16 {
        self.pins.checked_div(self.games).unwrap_or(0) as u16
    }

    /// Returns the bowler's handicap: `percent` percent of the amount by which the average is below
    /// `base`, rounded down. For example, 90% of 220 with an average of 180 is 36. An average above
    /// `base` has a handicap of 0.
    pub fn handicap(self, base: u16, percent: u8) -> u16 {
        (u32::from(base.saturating_sub(self.average())) * u32::from(percent) / 100) as u16
    }
}

/// The statistics of one bowler's finished games.
#[derive(Default)]
pub struct Record {
    /// The number of games, the sum of their scores, and the highest score.
    pub totals: Totals,
    /// The lowest score of any single game.
    pub low_game: u16,
    /// The bowler's highest total of three consecutive games on one night, or `None` if no night
    /// has three games. A night is the games with the same date, or one group of game columns in a
    /// table's row.
    pub high_series: Option<u16>,
    /// Counts such as strikes and spares, over the games whose individual balls are known. `None`
    /// if there are no such games.
    pub tally: Option<Tally>,
    /// The number of games in each range of [`Record::BAR_WIDTH`] scores: 0 to 19, 20 to 39, and so
    /// on.
    pub histogram: [u64; (PERFECT_SCORE / Self::BAR_WIDTH) as usize + 1],
    /// A summary of how the scores changed over time, in input order.
    pub trend: Trend,
    series: OpenSeries,
}

impl Record {
    /// The width, in points, of the range of scores that one bar of the histogram covers.
    pub const BAR_WIDTH: u16 = 20;

    /// Adds a finished game to the bowler's statistics.
    #[inline]
    pub fn add(&mut self, entry: &Entry<'_>) {
        let score = entry.score;
        self.low_game = if self.totals.games == 0 {
            score
        } else {
            self.low_game.min(score)
        };
        self.totals.add(score);
        self.histogram[usize::from(score / Self::BAR_WIDTH)] += 1;
        self.trend.add(score);
        if let Some(counts) = entry.counts() {
            self.tally.get_or_insert_default().add(counts);
        }
        if let Some(three) = self.series.add(entry) {
            self.high_series = self.high_series.max(Some(three.iter().sum()));
        }
    }
}
