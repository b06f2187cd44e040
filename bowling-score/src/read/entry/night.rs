//! Determines whether games were bowled on the same day.

use super::{Date, hash_of};
use crate::notation::calendar::without_time;
use chrono::NaiveDate;

/// The day on which a game was bowled, without the time of day. Used to group games into series.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Night {
    Day(NaiveDate),
    /// A hash of the text of a date that cannot be parsed, such as `Week 3`.
    Words(u64),
}

impl Night {
    /// Returns the day on which a game was bowled, or `None` if it has no date. `text` is the date
    /// as written, and `date` is its parsed value if parsing succeeded.
    #[inline]
    pub fn of(text: &[u8], date: Option<Date>) -> Option<Self> {
        match date {
            Some(date) => Some(Self::Day(date.day)),
            None if text.is_empty() => None,
            None => Some(Self::Words(hash_of(without_time(text)))),
        }
    }
}
