//! Records which rows of a table are the sums of rows above them. The record is made in a first
//! pass, so that the second pass can recognise a team's name from its first row on.

use crate::read::entry::hash_of;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// To find out whether a row is part of some total, the rows of totals below it are searched. This
/// is the maximum number of them to search.
const NEARBY_SUMS: usize = 32;

/// A record of the rows of a table that are the sums of other rows, but have no label such as
/// `Total`.
#[derive(Default)]
pub struct RowSums {
    /// For each row of totals, its line number and the range of lines that it adds up, in the
    /// file's order.
    sums: Vec<(u64, RangeInclusive<u64>)>,
    /// For each name, how many of its rows are sums of other rows and how many are not. The key is
    /// the hash of the name.
    names: HashMap<u64, NameCounts>,
}

/// For one name in a table, how many of its rows are sums of the rows above, and how many clearly
/// are not.
#[derive(Clone, Copy, Default)]
pub struct NameCounts {
    pub sums: u32,
    pub others: u32,
}

impl NameCounts {
    /// Returns whether the name belongs to a team: at least two of its rows, and most of them, are
    /// sums of the rows above.
    pub fn is_team(self) -> bool {
        self.sums > self.others.max(1)
    }
}

impl RowSums {
    /// Records that the row at `line`, which has the given `name`, is the sum of the lines in
    /// `summed`.
    pub fn add_sum(&mut self, name: &[u8], line: u64, summed: RangeInclusive<u64>) {
        self.sums.push((line, summed));
        self.names.entry(hash_of(name)).or_default().sums += 1;
    }

    /// Records that a row with the given `name` is not a sum of the rows above it.
    pub fn add_other(&mut self, name: &[u8]) {
        self.names.entry(hash_of(name)).or_default().others += 1;
    }

    /// Frees memory by forgetting every name that never appears on a row of totals. Call this after
    /// all rows have been recorded.
    pub fn finished(mut self) -> Self {
        self.names.retain(|_, counts| counts.sums > 0);
        self.names.shrink_to_fit();
        self
    }

    /// Returns how many rows with `name` are sums of other rows, and how many are not. Both counts
    /// are 0 if `name` is empty or none of its rows is a sum.
    pub fn of(&self, name: &[u8]) -> NameCounts {
        if name.is_empty() || self.names.is_empty() {
            return NameCounts::default();
        }
        self.names.get(&hash_of(name)).copied().unwrap_or_default()
    }

    /// Returns whether any row, apart from the one at `line`, was recorded as a sum of other rows.
    pub fn has_other_than(&self, line: u64) -> bool {
        self.sums.iter().any(|&(other, _)| other != line)
    }

    /// Returns whether the row at `line` is one of the rows added up by a later row of totals.
    pub fn includes(&self, line: u64) -> bool {
        let later = &self.sums[self.sums.partition_point(|&(other, _)| other <= line)..];
        later
            .iter()
            .take(NEARBY_SUMS)
            .any(|(_, summed)| summed.contains(&line))
    }
}
