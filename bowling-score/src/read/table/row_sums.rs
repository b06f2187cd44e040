//! Records which rows of a table add up rows above them, so that a team is known from its first row on.

use crate::read::entry::hash_of;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// How many of the next sums are searched for one that includes a row.
const NEARBY_SUMS: usize = 32;

/// The rows of a table that add up others, and have no label such as `Total` that says so.
#[derive(Default)]
pub struct RowSums {
    /// The line of each sum and the lines that it adds up, in the file's order.
    sums: Vec<(u64, RangeInclusive<u64>)>,
    /// The rows of each name, by the name's hash.
    names: HashMap<u64, NameCounts>,
}

/// How many rows of one name are sums, and how many clearly are not.
#[derive(Clone, Copy, Default)]
pub struct NameCounts {
    pub sums: u32,
    pub others: u32,
}

impl NameCounts {
    /// Returns whether the name is a team's, because several of its rows are sums, and most are.
    pub fn is_team(self) -> bool {
        self.sums > self.others.max(1)
    }
}

impl RowSums {
    /// Records that the row with this `name` in this `line` adds up the `summed` lines.
    pub fn add_sum(&mut self, name: &[u8], line: u64, summed: RangeInclusive<u64>) {
        self.sums.push((line, summed));
        self.names.entry(hash_of(name)).or_default().sums += 1;
    }

    /// Records a row with this `name` that is no sum.
    pub fn add_other(&mut self, name: &[u8]) {
        self.names.entry(hash_of(name)).or_default().others += 1;
    }

    /// Forgets the names that have no sum, once all rows are recorded.
    pub fn finished(mut self) -> Self {
        self.names.retain(|_, counts| counts.sums > 0);
        self.names.shrink_to_fit();
        self
    }

    /// Returns the counts for a `name`. Both are 0 if it is empty, or none of its rows is a sum.
    pub fn of(&self, name: &[u8]) -> NameCounts {
        if name.is_empty() || self.names.is_empty() {
            return NameCounts::default();
        }
        self.names.get(&hash_of(name)).copied().unwrap_or_default()
    }

    /// Returns whether a row other than that in this `line` is a sum.
    pub fn has_other_than(&self, line: u64) -> bool {
        self.sums.iter().any(|&(other, _)| other != line)
    }

    /// Returns whether a later sum includes the row in this `line`.
    pub fn includes(&self, line: u64) -> bool {
        let later = &self.sums[self.sums.partition_point(|&(other, _)| other <= line)..];
        later
            .iter()
            .take(NEARBY_SUMS)
            .any(|(_, summed)| summed.contains(&line))
    }
}
