//! One bowler's sums, by the rules of a league.

use super::series::OpenSeries;
use super::trend::Trend;
use crate::card::tally::Tally;
use crate::read::entry::Entry;
use crate::solver::game::PERFECT_SCORE;

/// What one or more scores add up to.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    /// How many there are.
    pub games: u64,
    /// Their sum.
    pub pins: u64,
    /// The highest.
    pub high_game: u16,
}

impl Totals {
    /// Counts one more score.
    #[inline]
    pub fn add(&mut self, score: u16) {
        self.games += 1;
        self.pins += u64::from(score);
        self.high_game = self.high_game.max(score);
    }

    /// The average. Leagues drop the fraction.
    pub fn average(self) -> u16 {
        self.pins.checked_div(self.games).unwrap_or(0) as u16
    }

    /// This `percent` of `base` less the average, with the fraction dropped, and never below 0.
    pub fn handicap(self, base: u16, percent: u8) -> u16 {
        (u32::from(base.saturating_sub(self.average())) * u32::from(percent) / 100) as u16
    }
}

/// The finished games of one bowler.
#[derive(Default)]
pub struct Record {
    /// The scores.
    pub totals: Totals,
    /// The lowest of them.
    pub low_game: u16,
    /// The best three in a row on one day, or in one series of a table's row.
    pub high_series: Option<u16>,
    /// The counts of the games whose balls are known, if there are any.
    pub tally: Option<Tally>,
    /// How many score from each multiple of [`Record::BAR_WIDTH`] on.
    pub histogram: [u64; (PERFECT_SCORE / Self::BAR_WIDTH) as usize + 1],
    /// The scores in order.
    pub trend: Trend,
    series: OpenSeries,
}

impl Record {
    /// The scores that one bar of a histogram stands for.
    pub const BAR_WIDTH: u16 = 20;

    /// Counts a finished game.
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
