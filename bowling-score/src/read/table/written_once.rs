//! Fills in a name or a date that is written only in the first row of a block of rows. That is also
//! how a spreadsheet saves a merged cell as CSV.

use super::Table;
use super::cells::Cells;
use super::score_cell::whole_number;
use crate::notation::calendar::is_day;

/// The most recent name and date in a table, remembered for later rows that leave these cells
/// empty.
#[derive(Default)]
pub struct WrittenOnce {
    /// The most recent bowler's name, with one entry for each column of the name, such as first
    /// name and last name.
    name: Vec<Vec<u8>>,
    date: Vec<u8>,
    /// Whether rows without a name inherit the name from above. `None` until the first row that
    /// could inherit a name is reached, where this is decided.
    pub carries_names: Option<bool>,
    /// How many rows so far have contained a name, as opposed to inheriting one from the row above.
    pub named_rows: usize,
}

/// The name and the date that a row inherits from the rows above it, because its own cells are
/// empty.
#[derive(Clone, Copy, Default)]
pub struct Carried<'a> {
    /// The name inherited from a row above, with one entry for each column of the name, such as
    /// first name and last name.
    pub name: Option<&'a [Vec<u8>]>,
    pub date: Option<&'a [u8]>,
}

impl WrittenOnce {
    /// Stores the name and the date in a row's `cells`, if it has them, so that later rows can
    /// inherit them.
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

    /// Returns the name and the date, if any, that the row with these `cells` inherits from the
    /// rows above.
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
    /// Returns whether the table has columns for a name and they are all empty in the row `cells`.
    fn is_nameless(&self, cells: &Cells) -> bool {
        let names = &self.roles.names;
        !names.is_empty() && names.iter().all(|&column| cells.get(column).is_empty())
    }

    /// Returns whether a row that has no name probably belongs to the same bowler as the row above.
    /// To qualify, the row needs a date or a week number. Without one, it might only repeat the
    /// previous games with a handicap added.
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

    /// Returns whether the table has the titles that `card --csv` writes. In such a table an empty
    /// name or date is unknown, and is not inherited from the row above.
    fn is_own_export(&self) -> bool {
        matches!(&self.titles[..], [name, date, ball, .., score]
            if self.titles.len() == 24 && [name, date, ball, score] == [&b"Name"[..], b"Date", b"F1 B1", b"Score"])
    }
}
