//! Which games are of one night.

use super::{Date, hash_of};
use crate::notation::calendar::without_time;
use chrono::NaiveDate;

/// A date without its time of day.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Night {
    Day(NaiveDate),
    /// A hash of a date that cannot be read, such as `Week 3`.
    Words(u64),
}

impl Night {
    /// Returns the night of a date that is written as this `text`, and read as this `date`. An empty text has none.
    #[inline]
    pub fn of(text: &[u8], date: Option<Date>) -> Option<Self> {
        match date {
            Some(date) => Some(Self::Day(date.day)),
            None if text.is_empty() => None,
            None => Some(Self::Words(hash_of(without_time(text)))),
        }
    }
}
