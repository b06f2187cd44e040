//! The first few different things of any number, for a message that lists what there is.

use common::joined;
use std::fmt;

/// Shows them with commas, and `…` if there are more.
#[derive(Clone, Default)]
pub struct Sample(Vec<String>);

impl Sample {
    /// How many are listed.
    pub const MOST: usize = 12;

    /// Adds the `item`, which is not asked for once the sample is full.
    pub fn add(&mut self, item: impl FnOnce() -> String) {
        if self.0.len() <= Self::MOST {
            let item = item();
            if !self.0.contains(&item) {
                self.0.push(item);
            }
        }
    }

    /// The items that it has kept.
    pub fn items(&self) -> &[String] {
        &self.0
    }

    /// The first `most` items, with a `separator` between each two.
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
