//! The columns that a hint proposes, and how flags name them.

use crate::read::entry::name_key;
use crate::read::table::choices::{Choices, ColumnChoice};
use crate::read::table::column_name::{
    ColumnName, TitleIndex, last_number, letters, range_letters,
};
use crate::read::table::columns::Role;
use tooling::cli::{SHELL, printable};

/// How flags name a single column.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    /// By its title, where that can be typed and is no other's.
    Titles,
    /// By its letters, which serve where later headers have other titles.
    Letters,
}

/// Flags to try, as roles for some of a table's columns. A hint gives them only if they pass a trial.
#[derive(Clone, Default)]
pub struct Proposal {
    titles: Vec<Vec<u8>>,
    /// The line of the table's first row below its header, if that is known.
    pub first_row: Option<u64>,
    roles: Vec<(Role, Vec<usize>)>,
    /// Rows are left out if they have this word in this column.
    unwanted: Vec<(usize, String)>,
    /// A sentence that follows the flags, on what those leave open.
    pub caveat: Option<String>,
}

impl Proposal {
    /// Returns a proposal that changes nothing yet, for a table with these `titles`.
    pub fn new(titles: &[Vec<u8>]) -> Self {
        Self {
            titles: titles.to_vec(),
            ..Self::default()
        }
    }

    /// Returns the titles of the table that the proposal is for.
    pub fn titles(&self) -> &[Vec<u8>] {
        &self.titles
    }

    /// Returns the proposal with `role` given to these `columns` and no others, unless there are none.
    pub fn with(mut self, role: Role, columns: &[usize]) -> Self {
        if !columns.is_empty() {
            self = self.without(role);
            self.roles.push((role, columns.to_vec()));
        }
        self
    }

    /// Returns the proposal with no column for `role`.
    pub fn without(mut self, role: Role) -> Self {
        self.roles.retain(|(other, _)| *other != role);
        self
    }

    /// Leaves out the rows that have this `word` in this `column`.
    pub fn leave_out(&mut self, column: usize, word: &[u8]) {
        let is_known = |(other, known): &(usize, String)| {
            *other == column && name_key(known.as_bytes()) == name_key(word)
        };
        if !self.unwanted.iter().any(is_known) {
            self.unwanted.push((column, printable(word)));
        }
    }

    /// Returns what a hint says above its flags.
    pub fn advice(&self) -> &'static str {
        if !self.unwanted.is_empty() {
            "if such rows are no bowler's games, use"
        } else if self.columns(Role::Bowlers).is_empty() {
            "if these are the right columns, use"
        } else {
            "if each of these columns is another bowler's, use"
        }
    }

    /// Returns the proposal that reads a column for each bowler as one bowler's games, if this has such columns.
    pub fn for_one_bowler(&self) -> Option<Self> {
        let mut proposal = self.clone();
        let (role, _) = proposal
            .roles
            .iter_mut()
            .find(|(role, _)| *role == Role::Bowlers)?;
        *role = Role::Score;
        Some(proposal)
    }

    /// Returns the columns that are proposed for `role`.
    pub fn columns(&self, role: Role) -> &[usize] {
        let found = self.roles.iter().find(|(other, _)| *other == role);
        found.map_or(&[], |(_, columns)| columns)
    }

    /// Whether the proposal says which columns hold the scores.
    pub fn has_scores(&self) -> bool {
        self.roles.iter().any(|(role, _)| role.holds_scores())
    }

    /// Returns the flags that the user has `given`, with the proposed ones in the place of those for the same roles.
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

/// Names the columns of a table.
struct Namer<'a> {
    titles: &'a [Vec<u8>],
    index: TitleIndex,
    naming: Naming,
}

impl Namer<'_> {
    /// Returns a name for each of the `columns` with this `role`, or for several games the letters of each run.
    fn names(&self, role: Role, columns: &[usize]) -> Vec<String> {
        if role == Role::Name || columns.len() == 1 {
            return columns.iter().map(|&column| self.name_of(column)).collect();
        }
        let runs = columns.chunk_by(|&left, &right| self.continues(left, right));
        runs.map(|run| self.letters_of(run[0], run[run.len() - 1]))
            .collect()
    }

    /// Whether two columns belong in one range, which makes them one series.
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
        // A title wins over letters, so beside one called `G` the seventh column is `G:G`.
        if first == last && !self.index.columns(&letters(first)).is_empty() {
            format!("{0}:{0}", letters(first))
        } else {
            range_letters(first, last)
        }
    }
}
