//! Groups a bowler's consecutive games into series. A series is the games of one night.

use crate::read::entry::{Entry, Night, SeriesLink};

/// Tracks the series that a bowler's most recent game belongs to. A series is the games of one
/// night: those with the same date, or those side by side in one row of a table.
#[derive(Default)]
pub struct OpenSeries {
    /// The day on which the series was bowled, if its games have a date.
    pub night: Option<Night>,
    /// The number of games in the series so far.
    pub length: u64,
    /// The bowler's last three scores, from oldest to newest.
    recent: [u16; 3],
}

impl OpenSeries {
    /// Adds the bowler's next game, and starts a new series if the game does not continue the
    /// current one. Returns the last three scores if all three belong to the same series.
    #[inline]
    pub fn add(&mut self, entry: &Entry<'_>) -> Option<[u16; 3]> {
        let night = Night::of(entry.date, entry.day);
        let is_new = match entry.link {
            SeriesLink::ByDate => night.is_none() || night != self.night,
            SeriesLink::SameSeries => false,
            SeriesLink::NewSeries => true,
        };
        if is_new {
            self.length = 0;
            self.night = night;
        }
        self.length += 1;
        self.recent = [self.recent[1], self.recent[2], entry.score];
        (self.length >= 3).then_some(self.recent)
    }
}
