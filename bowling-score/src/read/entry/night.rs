//! Which games are of one night.

use super::Date;
use crate::notation::calendar::without_time;
use chrono::NaiveDate;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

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
            Some(date) => Some(Self::Day(date.day())),
            None if text.is_empty() => None,
            None => Some(Self::Words(
                BuildHasherDefault::<DefaultHasher>::default().hash_one(without_time(text)),
            )),
        }
    }
}
