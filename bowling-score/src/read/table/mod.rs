//! Reads tables of games, such as spreadsheets and the exports of scoring apps.
//!
//! The input is the text of one row at a time, with the user's `--column` and `--where` flags
//! ([`choices`]). The work has two steps:
//!
//! - [`header`] tries a row as a header row. It looks up each title in [`columns`], and decides
//!   which columns hold the games, the name and the date ([`roles`]).
//! - [`Table`] reads each row below the header row. The result is an
//!   [`Outcome`](crate::read::row::outcome::Outcome): games, an error, or a reason to skip the row.
//!
//! Between the two steps, [`plan`](crate::read::plan) decides which row really is the header row,
//! and studies the values below it ([`Findings`]).
//!
//! Start reading at [`Table::classify`], and then go on to `row/mod.rs`.

pub mod cells;
pub mod choices;
pub mod classify;
pub mod column_name;
pub mod columns;
pub mod condition;
pub mod header;
pub mod played;
pub mod proposal;
pub mod roles;
mod row;
pub mod row_sums;
mod rows_above;
pub mod score_cell;
pub mod sums;
pub mod team;
pub mod words;
pub mod written_once;

use crate::read::entry::{DateReading, RowFingerprint, hash_of};
use cells::Cells;
use column_name::called;
use header::Candidate;
use roles::Roles;
use row_sums::RowSums;
use std::hash::{DefaultHasher, Hasher};
use sums::Sum;
use tooling::cli::unguarded;
use words::is_word;

/// Everything that is needed to read the rows of one table: its titles, its separator and the role
/// of each column. A `Table` never changes after it is created.
pub struct Table {
    titles: Vec<Vec<u8>>,
    titles_hash: u64,
    separator: u8,
    /// The length of the header row in bytes, or 0 if the table has no header row.
    header_length: usize,
    roles: Roles,
    findings: Findings,
    /// The number of cells that a row needs in order to include all its games and the bowler's
    /// name.
    needed_cells: usize,
    /// The number of cells in a complete row, up to and including its last column of totals. A
    /// column of totals that never matches the games is ignored.
    cells_with_sums: usize,
}

/// Facts about a table that its titles do not reveal, such as the order of day and month in its
/// dates. They are found by examining up to 4 MiB of its rows in advance.
#[derive(Default)]
pub struct Findings {
    /// The columns that are not read as data, but whose cells are still checked for anything that
    /// deserves a warning, such as the word `blind`.
    pub watched: Vec<(usize, Watch)>,
    /// For each series (one night's games) in a row, the columns of sums that its scores are
    /// checked against.
    pub sums: Vec<Vec<Sum>>,
    /// How the table's dates are parsed: the order of day, month and year.
    pub dates: DateReading,
    /// The columns in which `--where` reads `8.125` as a decimal fraction, and not as 8125.
    pub decimal_columns: Vec<usize>,
    /// The lowest number that looks like a score in this table. Used to warn about scores in
    /// columns that are not being read.
    pub least_score: u16,
    /// The rows that were found to be the sum of the rows above them, such as a team's totals.
    pub sums_of_rows: RowSums,
    /// The line numbers, in ascending order, of the rows that hold each column's mean, highest game
    /// or lowest game.
    pub summary_lines: Vec<u64>,
    /// Whether most rows have a date in the table's date column.
    pub has_dates: bool,
}

/// What to look for in a column that is not read as data, in order to warn the user about it.
#[derive(Clone, Copy, PartialEq)]
pub enum Watch {
    /// Look only for a word such as `blind`, which may mean that nobody bowled the row's games.
    Words,
    /// Warns if the column contains a score, or a word such as `blind`. Used for a column that is
    /// empty in the first 4 MiB of the table, since it may hold games further down.
    LateScores,
}

impl Table {
    pub fn new(header: &Candidate, findings: Findings) -> Self {
        let roles = &header.roles;
        let last_needed = roles.games().into_iter().chain(roles.names.clone()).max();
        let sums = findings.sums.iter().flatten();
        let sound_sums = sums.filter(|sum| sum.is_in_use && sum.fitting_rows > 0);
        Self {
            cells_with_sums: sound_sums.map(|sum| sum.column + 1).max().unwrap_or(0),
            titles: header.titles.clone(),
            titles_hash: hash_of(&header.titles),
            separator: header.separator,
            header_length: header.length,
            roles: header.roles.clone(),
            findings,
            needed_cells: last_needed.map_or(0, |last| last + 1),
        }
    }

    /// Creates a table from the titles in `header` alone, without examining any values, so no sums
    /// are checked. Used to test whether rows can be read under a possible header row.
    pub fn from_titles(header: &Candidate) -> Self {
        Self::new(header, Findings::default())
    }

    pub fn separator(&self) -> u8 {
        self.separator
    }

    pub fn header_length(&self) -> usize {
        self.header_length
    }

    pub fn roles(&self) -> &Roles {
        &self.roles
    }

    /// Returns each column's title, which may be empty.
    pub fn titles(&self) -> &[Vec<u8>] {
        &self.titles
    }

    /// Returns the name of `column` for use in messages: its title in quotes, or its spreadsheet
    /// letters if it has no title.
    pub fn title(&self, column: usize) -> String {
        called(&self.titles, column)
    }

    /// Writes the bowler's name from a row's `cells` into `name`, which must be empty.
    pub fn append_name(&self, cells: &Cells, name: &mut Vec<u8>) {
        self.join_name(
            self.roles.names.iter().map(|&column| cells.get(column)),
            name,
        );
    }

    /// Joins the `parts` of a bowler's name with spaces and writes the result into `name`, which
    /// must be empty.
    fn join_name<'a>(&self, parts: impl Iterator<Item = &'a [u8]>, name: &mut Vec<u8>) {
        for part in parts.map(unguarded) {
            if part.is_empty() || (self.roles.is_name_unsure && !is_word(part)) {
                continue;
            }
            if !name.is_empty() {
                name.push(b' ');
            }
            name.extend_from_slice(part);
        }
    }

    /// Returns a hash of a row's cells and the table's titles, for detecting duplicate rows. The
    /// name and the date are left out, because they may be spelled in several ways.
    pub fn fingerprint(&self, cells: &Cells) -> RowFingerprint {
        let mut hasher = DefaultHasher::new();
        for (column, cell) in cells.iter().enumerate() {
            if !cell.is_empty()
                && !self.roles.names.contains(&column)
                && self.roles.date != Some(column)
            {
                hasher.write_u16(column as u16);
                hasher.write(cell);
            }
        }
        RowFingerprint {
            titles: self.titles_hash,
            cells: hasher.finish(),
        }
    }

    /// Returns whether `header` repeats this table's header row exactly, as happens on each page of
    /// a report.
    pub fn has_header(&self, header: &Candidate) -> bool {
        self.separator == header.separator && self.titles == header.titles
    }

    /// Returns whether `header` gives the game columns the same titles as this table does. Other
    /// titles may differ, as when each team has its own header row.
    pub fn has_games_of(&self, header: &Candidate) -> bool {
        let mut games = self.roles.games().into_iter();
        games.all(|column| {
            !self.titles[column].is_empty() && header.titles.get(column) == self.titles.get(column)
        })
    }
}
