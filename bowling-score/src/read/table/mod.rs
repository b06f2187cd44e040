//! Spreadsheets and app exports: their headers, and the rows below those.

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

/// All that it takes to read a table's rows. Once it is made, it never changes.
pub struct Table {
    titles: Vec<Vec<u8>>,
    titles_hash: u64,
    separator: u8,
    /// The length of the header's row in bytes. It is 0 if the table has none.
    header_length: usize,
    roles: Roles,
    findings: Findings,
    /// How many cells a row needs to hold its games and their bowler.
    needed_cells: usize,
    /// How many cells a row needs to hold also the sums that the window has borne out.
    cells_with_sums: usize,
}

/// What the values in a table's window show, and its titles cannot.
#[derive(Default)]
pub struct Findings {
    /// The columns that are not read, but whose cells may say something of a row.
    pub watched: Vec<(usize, Watch)>,
    /// The sums that each series is held to.
    pub sums: Vec<Vec<Sum>>,
    /// The order of the numbers in its dates.
    pub dates: DateReading,
    /// The columns in which `--where` takes `8.125` for a fraction.
    pub decimal_columns: Vec<usize>,
    /// The least number in a watched column that is taken for a score.
    pub least_score: u16,
    /// The rows of the window that add up others, as a team's do.
    pub sums_of_rows: RowSums,
    /// The lines of the rows that hold the means, the highest or the lowest games of the columns, in order.
    pub summary_lines: Vec<u64>,
    /// Whether most rows have a date in the column for it.
    pub has_dates: bool,
}

/// What an unread column is watched for, besides a word such as `blind`, which may mark the row.
#[derive(Clone, Copy, PartialEq)]
pub enum Watch {
    /// No more than such a word.
    Words,
    /// A score too, since the column was empty in all the rows that the plan has seen.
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

    /// Returns the table that a `header` gives by its titles alone, with no sum. It serves to try rows on.
    pub fn on_trial(header: &Candidate) -> Self {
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

    /// Returns what a message calls a `column`.
    pub fn title(&self, column: usize) -> String {
        called(&self.titles, column)
    }

    /// Appends the bowler's name in a row's `cells` to an empty `name`.
    pub fn append_name(&self, cells: &Cells, name: &mut Vec<u8>) {
        self.join_name(
            self.roles.names.iter().map(|&column| cells.get(column)),
            name,
        );
    }

    /// Appends the `parts` of a name to an empty `name`, with a blank between each two.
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

    /// Returns the fingerprint of a row. It leaves out the name and the date, which may be spelled in several ways.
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

    /// Whether `header` is this table's once more, as on each page of a report.
    pub fn has_header(&self, header: &Candidate) -> bool {
        self.separator == header.separator && self.titles == header.titles
    }

    /// Whether `header` has this table's titles of games in the same columns, as that of the next team has.
    pub fn has_games_of(&self, header: &Candidate) -> bool {
        let mut games = self.roles.games().into_iter();
        games.all(|column| {
            !self.titles[column].is_empty() && header.titles.get(column) == self.titles.get(column)
        })
    }
}
