//! A row that reads as a header, and one that would but for a fault.

use super::recognise::Columns;
use crate::read::row::outcome::BadRow;
use crate::read::table::cells::{Cells, SEPARATORS};
use crate::read::table::choices::Choices;
use crate::read::table::column_name::{called, range_letters};
use crate::read::table::columns::Role;
use crate::read::table::roles::{Layout, Roles, Series};
use common::joined;
use tooling::cli::Sample;

/// What a row would be as a header.
pub type ParsedHeader = Result<Box<Candidate>, Box<BadHeader>>;

/// A row that may be a header.
#[derive(Clone)]
pub struct Candidate {
    /// Each column's title, which may be empty.
    pub titles: Vec<Vec<u8>>,
    pub separator: u8,
    /// The length of the header's row in bytes. It is 0 if the user has chosen the columns by their letters, and the
    /// games start at once.
    pub length: usize,
    pub roles: Roles,
    /// How many of its titles are known.
    pub known: usize,
    /// Whether the row says so little that it may be a heading above typed lines.
    pub may_be_heading: bool,
    /// Whether the row could be marks too, as `Name,G1,G2,X` could. It is then a header only above scores.
    pub may_be_game: bool,
    /// The same header without its column of whole games, if it has columns of scores too.
    pub as_scores: Option<Box<Candidate>>,
}

/// Why a row cannot be used as a header.
#[derive(Clone)]
pub struct BadHeader {
    pub titles: Vec<Vec<u8>>,
    /// How many of its titles are known.
    pub known: usize,
    pub fault: BadRow,
    pub separator: u8,
    /// The role that two columns have a claim to, if that is the fault.
    pub disputed_role: Option<Role>,
}

impl Candidate {
    /// Returns the header that `input` may start with, by the separator that makes the most of it.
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

    /// Returns the table of this `width` without a header, if its `first` row has games under the letters
    /// that the user has chosen.
    pub fn headless(first: &Cells, width: usize, choices: &Choices) -> Option<Self> {
        let candidate = Columns::by_letters(first, width, choices).ok()??;
        Some(Self {
            length: 0,
            ..candidate
        })
    }

    /// Describes which columns are taken for what.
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

/// Describes several series by their letters, since their titles may repeat.
fn several_series(all: &[Series]) -> String {
    let count: usize = all.iter().map(|series| series.games.len()).sum();
    let ranges = all
        .iter()
        .map(|series| range_letters(series.games[0], series.last_column()));
    let ranges = ranges.collect::<Sample>().listed(4, ", ");
    format!("{count} scores in the columns {ranges}")
}
