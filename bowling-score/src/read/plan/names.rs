//! Works out from a table's values which columns have the bowlers' names, and notices a second bowler in a row.

use super::survey::{Holds, Survey, has_digit};
use super::values::Values;
use crate::read::entry::{hash_of, name_key};
use crate::read::table::cells::Cells;
use crate::read::table::columns::Column;
use std::cell::LazyCell;
use std::collections::HashSet;
use std::hash::Hash;

impl Values {
    /// Returns the columns that together make up a bowler's name. The candidates in `titled` were
    /// chosen by their titles, and are checked here against their values. For example, a column
    /// `Last` may hold last season's average, and a column `Name` may already include the surname.
    pub fn name_parts(&self, titled: &[usize], titles: &[Vec<u8>]) -> Vec<usize> {
        let is_usual = |column, test: &dyn Fn(&Cells) -> bool| {
            let rows = self.sample().filter(|cells| !cells.get(column).is_empty());
            2 * rows.clone().filter(|cells| test(cells)).count() > rows.count()
        };
        let is_part = |column: usize| {
            matches!(
                Column::of(&titles[column]),
                Column::FirstName | Column::LastName
            )
        };
        let mut parts = titled.to_vec();
        parts.retain(|&column| {
            let has_number =
                |cells: &Cells| cells.get(column).first().is_some_and(u8::is_ascii_digit);
            !(is_part(column) && is_usual(column, &has_number))
        });
        let includes =
            |whole, part| is_usual(part, &|cells| has_words(cells.get(whole), cells.get(part)));
        match parts[..] {
            [first, last] if includes(first, last) => vec![first],
            [first, last] if includes(last, first) => vec![last],
            _ => parts,
        }
    }
}

/// Returns whether each word of `part` is a word of the name `whole`.
fn has_words(whole: &[u8], part: &[u8]) -> bool {
    let is_gap = |byte: &u8| b" ,".contains(byte);
    let whole = name_key(whole);
    let words: HashSet<_> = whole.split(is_gap).collect();
    name_key(part)
        .split(is_gap)
        .all(|word| words.contains(word))
}

impl Survey {
    /// Guesses which column holds the bowlers' names. Among the columns of text that pass
    /// `may_be_name`, returns the one with the most distinct values.
    pub fn likeliest_name(&self, may_be_name: impl Fn(&usize) -> bool) -> Option<usize> {
        self.holding(Holds::Text)
            .rev()
            .filter(may_be_name)
            .max_by_key(|&column| self.different_values(column))
    }

    /// Returns whether `column` alone is enough to tell the bowlers apart.
    ///
    /// It is not enough if it has the same value in all of several rows. Nor is it enough if a
    /// neighbouring column of text distinguishes further, as first names do for two bowlers with
    /// the same surname.
    pub fn tells_bowlers_apart(&self, column: usize) -> bool {
        let different = self.different_values(column);
        let together_with = |other: usize| {
            let rows = self.values.by_row(column);
            let pairs = rows.map(|(row, cell)| (cell, self.values.get(row, other)));
            count_different(pairs.filter(|(_, other)| !other.is_empty()))
        };
        let mut neighbours = self.holding(Holds::Text).filter(|&other| {
            other.abs_diff(column) == 1 && Column::of(&self.titles[other]) != Column::Notes
        });
        let is_only_text =
            self.values.filled_count(column) == 1 && self.holding(Holds::Text).count() == 1;
        (different > 1 || is_only_text) && neighbours.all(|other| together_with(other) <= different)
    }

    /// Looks for a column that names a second bowler in each row, as in `Ann,150,160,Bo,170,180`.
    /// It considers text between two groups of games, and columns whose titles or values are like
    /// those of the first bowler's column.
    ///
    /// `runs` lists the groups of game columns, `name` is the first bowler's column, and `is_free`
    /// says which columns are not yet used for anything.
    pub fn second_bowler(
        &self,
        runs: &[&[usize]],
        name: Option<usize>,
        is_free: impl Fn(&usize) -> bool,
    ) -> Option<usize> {
        let games = *runs.first()?.first()?..*runs.last()?.last()?;
        if games.is_empty() {
            return None;
        }
        let between_runs = runs
            .windows(2)
            .flat_map(|pair| pair[0][pair[0].len() - 1]..pair[1][0]);
        let mut text =
            between_runs.filter(|column| is_free(column) && self.holds[*column] == Holds::Text);
        text.next().or_else(|| {
            let mut others = self.names_like(name?);
            others.retain(is_free);
            let has_one_for_each_run = others.len() + 1 == runs.len();
            others
                .into_iter()
                .find(|column| has_one_for_each_run || games.contains(column))
        })
    }

    /// Returns the other columns of text that seem to hold bowlers' names, like the column `name`.
    /// A column qualifies if its title differs only in digits, as with `Player 1` and `Player 2`,
    /// or if the two columns have a value in common.
    fn names_like(&self, name: usize) -> Vec<usize> {
        let names: LazyCell<HashSet<_>, _> = LazyCell::new(|| self.filled(name).collect());
        let is_alike = |&column: &usize| {
            (has_digit(&self.titles[column]) && self.are_same_family(column, name))
                || self.filled(column).any(|cell| names.contains(cell))
        };
        let others = self.holding(Holds::Text).filter(|&column| column != name);
        others.filter(is_alike).collect()
    }

    fn different_values(&self, column: usize) -> usize {
        count_different(self.filled(column))
    }
}

/// Counts the different `items`. It stores only their hashes, to save memory.
fn count_different(items: impl Iterator<Item = impl Hash>) -> usize {
    items.map(hash_of).collect::<HashSet<_>>().len()
}
