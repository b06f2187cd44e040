//! Keeps a few values of the rows that `--where` leaves out, for the case that it keeps none.

use crate::read::table::Table;
use crate::read::table::cells::Cells;
use tooling::cli::{Hint, Sample, quoted, unguarded};

/// For each condition, its column's title and some of that column's values.
#[derive(Default)]
pub struct Unwanted(Vec<(String, Sample)>);

impl Unwanted {
    /// Takes the `cells` of a row of `table` that is left out.
    pub fn add(&mut self, table: &Table, cells: &Cells) {
        for (index, &(column, _)) in table.roles().conditions.iter().enumerate() {
            if index == self.0.len() {
                self.0.push((table.title(column), Sample::default()));
            }
            self.0[index].1.add(|| quoted(unguarded(cells.get(column))));
        }
    }

    /// Returns a hint with the values of each tested column, or none if no row was left out.
    pub fn hints(&self) -> Vec<Hint> {
        let hint = |(title, values): &(String, Sample)| {
            format!("the rows have these under {title}: {values}").into()
        };
        self.0.iter().map(hint).collect()
    }
}
