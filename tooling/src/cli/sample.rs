//! Collects the first few distinct items of a list of any length, to show them in a message.

use common::joined;
use std::fmt;

/// The first few distinct strings of a list. It displays them separated by commas, followed by `…`
/// if there were more.
#[derive(Clone, Default)]
pub struct Sample(Vec<String>);

impl Sample {
    /// The maximum number of strings that are displayed before the list is cut short with `…`.
    pub const MOST: usize = 12;

    /// Adds the string that `item` returns, unless it is a duplicate. Once the sample is full,
    /// `item` is not called.
    pub fn add(&mut self, item: impl FnOnce() -> String) {
        if self.0.len() <= Self::MOST {
            let item = item();
            if !self.0.contains(&item) {
                self.0.push(item);
            }
        }
    }

    /// Returns the strings that have been collected. There may be one more than the [`Self::MOST`]
    /// that are displayed, as a sign that the list is incomplete.
    pub fn items(&self) -> &[String] {
        &self.0
    }

    /// Joins the first `most` items with `separator`, and appends `…` if there are more.
    pub fn listed(&self, most: usize, separator: &str) -> String {
        let more = (self.0.len() > most).then_some("…");
        joined(
            self.0.iter().take(most).map(String::as_str).chain(more),
            separator,
        )
    }
}

impl Extend<String> for Sample {
    fn extend<T: IntoIterator<Item = String>>(&mut self, items: T) {
        items.into_iter().for_each(|item| self.add(|| item));
    }
}

impl FromIterator<String> for Sample {
    fn from_iter<T: IntoIterator<Item = String>>(items: T) -> Self {
        let mut sample = Self::default();
        sample.extend(items);
        sample
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.listed(Self::MOST, ", "))
    }
}
