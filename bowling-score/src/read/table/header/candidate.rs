//! The results of trying a row as a header row: a usable candidate, or an error.

use super::recognise::Columns;
use crate::read::row::outcome::BadRow;
use crate::read::table::cells::{Cells, SEPARATORS};
use crate::read::table::choices::Choices;
use crate::read::table::column_name::{called, range_letters};
use crate::read::table::columns::Role;
use crate::read::table::roles::{Layout, Roles, Series};
use common::joined;
use tooling::cli::Sample;

/// The result of parsing a row that looks like a header row: the roles of its columns, or the
/// reason why it cannot be used.
pub type ParsedHeader = Result<Box<Candidate>, Box<BadHeader>>;

/// A row that may be a table's header row, with the role that each column would have.
#[derive(Clone)]
pub struct Candidate {
    /// Each column's title, which may be empty.
    pub titles: Vec<Vec<u8>>,
    pub separator: u8,
    /// The length of the header row in bytes. It is 0 if there is no header row, because the user
    /// has chosen the columns by their letters and the games start in the first row.
    pub length: usize,
    pub roles: Roles,
    /// The number of recognised titles in the header row, such as `Name` or `Game 1`.
    pub known: usize,
    /// Whether the row might not be a header row at all, because it is as short as `Name,Score`.
    /// Such a line is also common as a caption above games that are written in marks.
    pub may_be_heading: bool,
    /// Whether the row could also be a game written in marks, as `Name,G1,G2,X` could. Such a row
    /// counts as a header row only if there are scores below it.
    pub may_be_game: bool,
    /// A second interpretation of a header row such as `Marks,Game 1,Game 2`. The first expects
    /// each game's balls under `Marks`. This one ignores that column, and reads scores from `Game
    /// 1` and `Game 2`.
    pub as_scores: Option<Box<Candidate>>,
}

/// A row that looks like a table's header row but cannot be used, with the reason.
#[derive(Clone)]
pub struct BadHeader {
    pub titles: Vec<Vec<u8>>,
    /// The number of recognised titles in the rejected header row, such as `Name` or `Game 1`.
    pub known: usize,
    pub fault: BadRow,
    pub separator: u8,
    /// The role, such as name or date, that two columns could both have, if that ambiguity is the
    /// error.
    pub disputed_role: Option<Role>,
}

impl Candidate {
    /// Tries to parse the first row of `input` as a header row. Tries each separator, and picks the
    /// one that yields the most recognised titles.
    pub fn starting(input: &[u8], choices: &Choices) -> Option<ParsedHeader> {
        let mut candidates = Vec::new();
        let mut refusal = None;
        for cells in SEPARATORS
            .into_iter()
            .filter_map(|separator| Cells::split(input, separator))
        {
            match Columns::as_header(&cells, choices) {
                Ok(candidate) => candidates.extend(candidate),
                Err(bad) => refusal = Some(Err(bad)),
            }
        }
        let candidates = candidates.into_iter().rev();
        let best = candidates.max_by_key(|candidate| (candidate.known, candidate.titles.len()));
        best.map(|best| Ok(Box::new(best))).or(refusal)
    }

    /// Describes a table that has `width` columns and no header row. Returns `None` unless its
    /// `first` row has games in the columns that the user has chosen by spreadsheet letters.
    pub fn without_header_row(first: &Cells, width: usize, choices: &Choices) -> Option<Self> {
        let candidate = Columns::by_letters(first, width, choices).ok()??;
        Some(Self {
            length: 0,
            ..candidate
        })
    }

    /// Returns a description, for the user, of which columns are read as the name, the date, the
    /// games and the score.
    pub fn summary(&self) -> String {
        let title = |column| called(&self.titles, column);
        let span = |what: &str, joint: &str, columns: &[usize]| match *columns {
            [] => None,
            [only] => Some(format!("{what} {}", title(only))),
            [first, .., last] => Some(format!("{what} {} {joint} {}", title(first), title(last))),
        };
        let roles = &self.roles;
        let games = match roles.layout {
            Layout::BallsByFrame(_) | Layout::Balls(_) => "balls",
            Layout::Frames(_) => "frames",
            Layout::Game { .. } => "game",
            Layout::Scores(_) | Layout::Score => "scores",
            Layout::Bowlers(_) => "bowlers",
        };
        let parts = [
            span("name", "and", &roles.names),
            span("date", "", roles.date.as_slice()),
            match &roles.layout {
                Layout::Scores(all) if all.len() > 1 => Some(several_series(all)),
                layout => span(games, "to", &layout.columns()),
            },
            span("score", "", roles.score.as_slice()),
        ];
        joined(parts.into_iter().flatten(), ", ")
    }
}

/// Describes the columns of several series (one night's games each) for a message. Uses spreadsheet
/// letters such as `B:D`, since the titles may repeat.
fn several_series(all: &[Series]) -> String {
    let count: usize = all.iter().map(|series| series.games.len()).sum();
    let ranges = all
        .iter()
        .map(|series| range_letters(series.games[0], series.last_column()));
    let ranges = ranges.collect::<Sample>().listed(4, ", ");
    format!("{count} scores in the columns {ranges}")
}
