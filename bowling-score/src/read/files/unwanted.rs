//! Collects sample values from the rows that `--where` filters out. If no row matches, the error
//! can then show which values the column does have.

use crate::read::table::Table;
use crate::read::table::cells::Cells;
use tooling::cli::{Hint, Sample, quoted, unguarded};

/// Sample values from the rows that `--where` has filtered out. For each condition, holds the title
/// of the tested column and a few of that column's values.
#[derive(Default)]
pub struct Unwanted(Vec<(String, Sample)>);

impl Unwanted {
    /// For a row that `--where` has filtered out, records its values in the columns that the
    /// `--where` conditions refer to.
    pub fn add(&mut self, table: &Table, cells: &Cells) {
        for (index, &(column, _)) in table.roles().conditions.iter().enumerate() {
            if index == self.0.len() {
                self.0.push((table.title(column), Sample::default()));
            }
            self.0[index].1.add(|| quoted(unguarded(cells.get(column))));
        }
    }

    /// Returns a hint for each column that `--where` tests, listing some of the column's values.
    /// The list is empty if no row was filtered out.
    pub fn hints(&self) -> Vec<Hint> {
        let hint = |(title, values): &(String, Sample)| {
            format!("the rows have these under {title}: {values}").into()
        };
        self.0.iter().map(hint).collect()
    }
}
