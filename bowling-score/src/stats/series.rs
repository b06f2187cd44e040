//! Follows which of a bowler's games are of one series.

use crate::read::entry::{Entry, Night, SeriesLink};

/// The series that a bowler's last game is of: the games of one night, or of one run of a row's columns.
#[derive(Default)]
pub struct OpenSeries {
    /// The night of the series, if its games have a date.
    pub night: Option<Night>,
    /// How many games it has so far.
    pub length: u64,
    /// The last scores, the latest last.
    recent: [u16; 3],
}

impl OpenSeries {
    /// Takes the next game. Gives the last three scores, if they are of one series.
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
