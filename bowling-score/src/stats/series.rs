//! Follows which of a bowler's games are of one series.

use crate::notation::calendar::without_time;
use crate::read::entry::{Entry, SeriesLink};

/// The series that a bowler's last game is of: the games of one night, or of one run of a row's columns.
#[derive(Default)]
pub struct OpenSeries {
    /// Its date without the time of day. It may be empty.
    pub night: Vec<u8>,
    /// How many games it has so far.
    pub length: u64,
    /// The last scores, the latest last.
    recent: [u16; 3],
}

impl OpenSeries {
    /// Takes the next game. Gives the last three scores, if they are of one series.
    #[inline]
    pub fn add(&mut self, entry: &Entry<'_>) -> Option<[u16; 3]> {
        let night = without_time(entry.date);
        let is_new = match entry.link {
            SeriesLink::ByDate => night.is_empty() || night != self.night,
            SeriesLink::SameSeries => false,
            SeriesLink::NewSeries => true,
        };
        if is_new {
            self.length = 0;
            night.clone_into(&mut self.night);
        }
        self.length += 1;
        self.recent = [self.recent[1], self.recent[2], entry.score];
        (self.length >= 3).then_some(self.recent)
    }
}
