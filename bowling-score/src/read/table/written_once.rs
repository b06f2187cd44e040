//! Carries a name or a date down from the first row of its block, which is also how CSV saves a merged cell.

use super::Table;
use super::cells::Cells;
use super::score_cell::whole_number;
use crate::notation::calendar::is_day;

/// The name and the date that were last written in a table.
#[derive(Default)]
pub struct WrittenOnce {
    /// The cell for each of the name's columns.
    name: Vec<Vec<u8>>,
    date: Vec<u8>,
    /// Whether names are carried down. The walk decides that at the first row that would take one.
    pub carries_names: Option<bool>,
    /// How many rows have had a name of their own.
    pub named_rows: usize,
}

/// The values that one row takes from the rows above it.
#[derive(Clone, Copy, Default)]
pub struct Carried<'a> {
    /// The cell for each of the name's columns.
    pub name: Option<&'a [Vec<u8>]>,
    pub date: Option<&'a [u8]>,
}

impl WrittenOnce {
    /// Remembers the name and the date that a row has itself.
    pub fn remember(&mut self, table: &Table, cells: &Cells) {
        if !table.is_nameless(cells) {
            self.name.resize(table.roles.names.len(), Vec::new());
            for (part, &column) in self.name.iter_mut().zip(&table.roles.names) {
                cells.get(column).clone_into(part);
            }
            self.named_rows += 1;
        }
        if let Some(date @ [_, ..]) = table.roles.date.map(|column| cells.get(column)) {
            date.clone_into(&mut self.date);
        }
    }

    /// Returns what a row with these `cells` takes from above.
    pub fn carried_to(&self, table: &Table, cells: &Cells) -> Carried<'_> {
        let takes_name = self.carries_names == Some(true)
            && !self.name.is_empty()
            && table.continues_block(cells);
        let takes_date = !self.date.is_empty()
            && table
                .roles
                .date
                .is_some_and(|column| cells.get(column).is_empty())
            && (takes_name || !table.is_nameless(cells))
            && !table.is_own_export();
        Carried {
            name: takes_name.then_some(&self.name),
            date: takes_date.then_some(&self.date),
        }
    }
}

impl Table {
    /// Returns whether the table has columns for a name, and a row's `cells` leave them empty.
    fn is_nameless(&self, cells: &Cells) -> bool {
        let names = &self.roles.names;
        !names.is_empty() && names.iter().all(|&column| cells.get(column).is_empty())
    }

    /// Returns whether a row may go on with the bowler above it: it has no name, but a date or a number before
    /// its games. Without those it may be the row above once more, with a handicap.
    pub fn continues_block(&self, cells: &Cells) -> bool {
        if !self.is_nameless(cells) || self.roles.is_name_unsure || self.is_own_export() {
            return false;
        }
        let first_game = self.roles.games().into_iter().min().unwrap_or(0);
        let mut before = cells.iter().take(first_game);
        self.roles
            .date
            .is_some_and(|date| !cells.get(date).is_empty())
            || before.any(|cell| whole_number(cell).is_some() || is_day(cell))
    }

    /// Returns whether this is the table that `card --csv` writes. There an empty name or date is one that is not known.
    fn is_own_export(&self) -> bool {
        matches!(&self.titles[..], [name, date, ball, .., score]
            if self.titles.len() == 24 && [name, date, ball, score] == [&b"Name"[..], b"Date", b"F1 B1", b"Score"])
    }
}
