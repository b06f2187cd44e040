//! Builds the `--column` and `--where` flags that a hint suggests to the user.

use crate::read::entry::name_key;
use crate::read::table::choices::{Choices, ColumnChoice};
use crate::read::table::column_name::{
    ColumnName, TitleIndex, last_number, letters, range_letters,
};
use crate::read::table::columns::Role;
use tooling::cli::{SHELL, printable};

/// How a suggested flag refers to a single column: by its title or by its spreadsheet letters.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    /// Refer to a column by its title, provided that the title is unique and can be typed in a
    /// shell.
    Titles,
    /// Refers to a column by its spreadsheet letters, such as `C`. Unlike a title, the letters also
    /// work in a file of several tables with different titles.
    Letters,
}

/// A set of `--column` and `--where` flags that the program may suggest to the user, for a table
/// that it cannot read correctly without them. They are shown only after a test has confirmed that
/// they read the table without an error.
#[derive(Clone, Default)]
pub struct Proposal {
    titles: Vec<Vec<u8>>,
    /// The line number of the first row below the table's header row, if known.
    pub first_row: Option<u64>,
    roles: Vec<(Role, Vec<usize>)>,
    /// The `--where` flags to suggest. Each is a column's index and a value, and excludes the rows
    /// that have that value, as `--where Status!=blind` does.
    unwanted: Vec<(usize, String)>,
    /// A sentence to print after the suggested flags, about a doubt that the flags do not resolve.
    pub caveat: Option<String>,
}

impl Proposal {
    /// Creates an empty proposal, which suggests no flags yet, for a table with the given `titles`.
    pub fn new(titles: &[Vec<u8>]) -> Self {
        Self {
            titles: titles.to_vec(),
            ..Self::default()
        }
    }

    /// Returns the column titles of the table for which these `--column` and `--where` flags are
    /// suggested.
    pub fn titles(&self) -> &[Vec<u8>] {
        &self.titles
    }

    /// Assigns `role` to `columns`, replacing any columns that had that role. Does nothing if
    /// `columns` is empty.
    pub fn with(mut self, role: Role, columns: &[usize]) -> Self {
        if !columns.is_empty() {
            self = self.without(role);
            self.roles.push((role, columns.to_vec()));
        }
        self
    }

    /// Returns these suggested flags without the `--column` flag for `role`, such as the name or
    /// the score.
    pub fn without(mut self, role: Role) -> Self {
        self.roles.retain(|(other, _)| *other != role);
        self
    }

    /// Adds a suggested `--where` flag that excludes the rows that have `word` in `column`.
    pub fn leave_out(&mut self, column: usize, word: &[u8]) {
        let is_known = |(other, known): &(usize, String)| {
            *other == column && name_key(known.as_bytes()) == name_key(word)
        };
        if !self.unwanted.iter().any(is_known) {
            self.unwanted.push((column, printable(word)));
        }
    }

    /// Returns the text that introduces the suggested flags in a hint, such as "if these are the
    /// right columns, use".
    pub fn advice(&self) -> &'static str {
        if !self.unwanted.is_empty() {
            "if such rows are no bowler's games, use"
        } else if self.columns(Role::Bowlers).is_empty() {
            "if these are the right columns, use"
        } else {
            "if each of these columns is another bowler's, use"
        }
    }

    /// Returns a copy of the proposal with `--column bowlers=` changed to `--column score=`, so
    /// that all those columns are one bowler's games. Returns `None` if it has no `bowlers=`
    /// columns.
    pub fn for_one_bowler(&self) -> Option<Self> {
        let mut proposal = self.clone();
        let (role, _) = proposal
            .roles
            .iter_mut()
            .find(|(role, _)| *role == Role::Bowlers)?;
        *role = Role::Score;
        Some(proposal)
    }

    /// Returns the indices of the columns that are suggested to hold the given `role`, such as the
    /// bowler's name or the scores.
    pub fn columns(&self, role: Role) -> &[usize] {
        let found = self.roles.iter().find(|(other, _)| *other == role);
        found.map_or(&[], |(_, columns)| columns)
    }

    /// Returns whether the suggested flags say which columns hold the scores.
    pub fn has_scores(&self) -> bool {
        self.roles.iter().any(|(role, _)| role.holds_scores())
    }

    /// Combines these suggested flags with those that the user has already `given`. Where two
    /// `--column` flags conflict, such as two for `name=`, the suggested one replaces the user's.
    pub fn choices(&self, given: &Choices, naming: Naming) -> Choices {
        let namer = Namer {
            titles: &self.titles,
            index: TitleIndex::new(&self.titles),
            naming,
        };
        let mut choices = given.clone();
        for (role, columns) in &self.roles {
            choices
                .columns
                .retain(|choice| choice.role != *role && !choice.role.excludes(*role));
            let names = namer.names(*role, columns).into_iter();
            choices.columns.extend(names.map(|name| ColumnChoice {
                role: *role,
                name: ColumnName(name),
            }));
        }
        choices
            .columns
            .sort_by_key(|choice| choice.role != Role::Name);
        for (column, word) in &self.unwanted {
            let condition = format!("{}!={word}", namer.name_of(*column));
            choices.conditions.extend(condition.parse());
        }
        choices
    }
}

/// Chooses the text by which a suggested flag refers to a table's columns: a title, or spreadsheet
/// letters such as `B:D`.
struct Namer<'a> {
    titles: &'a [Vec<u8>],
    index: TitleIndex,
    naming: Naming,
}

impl Namer<'_> {
    /// Returns the text that identifies `columns` in `--column` flags, with one string for each
    /// flag. Several columns of games become a range of letters, such as `B:D`. A single column, or
    /// a column of names, is identified on its own.
    fn names(&self, role: Role, columns: &[usize]) -> Vec<String> {
        if role == Role::Name || columns.len() == 1 {
            return columns.iter().map(|&column| self.name_of(column)).collect();
        }
        let runs = columns.chunk_by(|&left, &right| self.continues(left, right));
        runs.map(|run| self.letters_of(run[0], run[run.len() - 1]))
            .collect()
    }

    /// Returns whether the columns `left` and `right` hold games of the same night, so that a
    /// suggested flag can cover both with one range such as `B:D`.
    fn continues(&self, left: usize, right: usize) -> bool {
        let is_new_title = self.titles[left].is_empty() && !self.titles[right].is_empty();
        let starts_again = last_number(&self.titles[right]) == Some(1)
            && last_number(&self.titles[left]) > Some(1);
        left + 1 == right && !is_new_title && !starts_again
    }

    fn name_of(&self, column: usize) -> String {
        let title = &self.titles[column];
        let text = printable(title);
        let is_usable = self.naming == Naming::Titles
            && text.as_bytes() == title
            && SHELL.quote(title).is_some()
            && text.contains(char::is_alphabetic)
            && !text.contains('=')
            && self.index.columns(&text) == [column];
        if is_usable {
            text
        } else {
            self.letters_of(column, column)
        }
    }

    fn letters_of(&self, first: usize, last: usize) -> String {
        // A title takes precedence over letters. If some column has the title `G`, the seventh
        // column must be written as `G:G`.
        if first == last && !self.index.columns(&letters(first)).is_empty() {
            format!("{0}:{0}", letters(first))
        } else {
            range_letters(first, last)
        }
    }
}
