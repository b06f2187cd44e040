//! Which of a table's columns are used for what.

mod numbered;
mod recognise;
mod series;

use super::column_name::letters;
use super::columns::{Attendance, Role};
use super::condition::Test;
use super::sums::Sum;
use common::internal::cli::quoted;
use common::joined;

/// The columns that hold a row's games.
#[derive(Clone, PartialEq)]
pub enum Layout {
    /// Two for each frame, and a third for the tenth.
    BallsByFrame(Vec<usize>),
    /// One for each ball, with or without one after each strike.
    Balls(Vec<usize>),
    /// One for each frame, and perhaps for the fill balls.
    Frames(Vec<usize>),
    /// One for the whole game. As the last column it takes the rest of the row.
    Game { column: usize, is_last: bool },
    /// One for each game's score.
    Scores(Vec<Series>),
    /// None but the recorded score's.
    Score,
}

/// The columns of one night's games, and those that may hold their sum.
#[derive(Clone, PartialEq)]
pub struct Series {
    /// At least one, in the file's order.
    pub games: Vec<usize>,
    pub sums: Vec<Sum>,
}

impl Series {
    /// The column of its last game.
    pub fn last_column(&self) -> usize {
        self.games[self.games.len() - 1]
    }
}

/// A table's columns.
#[derive(Clone, PartialEq)]
pub struct Header {
    /// Each column's title, which may be empty.
    pub titles: Vec<Vec<u8>>,
    pub layout: Layout,
    /// Their cells are joined with a space.
    pub names: Vec<usize>,
    pub date: Option<usize>,
    pub score: Option<usize>,
    /// Whether the score is only called a total.
    pub is_total: bool,
    /// The handicap that such a total may include.
    pub handicap: Option<usize>,
    pub attendance: Vec<(usize, Attendance)>,
    pub conditions: Vec<(usize, Test)>,
    /// Without a name column: the unknown ones, which may hold names.
    pub maybe_names: Vec<usize>,
    /// Whether it says so little that it may be a title above typed lines.
    pub may_be_title: bool,
    /// Whether the name is only an unknown first column, which counts where it holds a word.
    pub is_name_unsure: bool,
    /// How many cells a row needs to hold its games and their bowler.
    pub needed_cells: usize,
    /// How many of its titles are known.
    pub known: usize,
}

/// Why a header cannot be used.
pub struct BadHeader {
    /// Where the faulty title starts in its row.
    pub offset: usize,
    pub cause: String,
    pub remedy: Remedy,
}

/// What the user can do about a [`BadHeader`].
pub enum Remedy {
    Advice(&'static str),
    /// Give a role to some columns, with flags.
    Choose(Box<Choice>),
}

/// The columns that should have a role, among these titles.
pub struct Choice {
    pub titles: Vec<Vec<u8>>,
    pub role: Role,
    pub columns: Vec<usize>,
}

impl Layout {
    /// Whether it has the games ball by ball, and not only their scores.
    pub fn has_balls(&self) -> bool {
        !matches!(self, Self::Scores(_) | Self::Score)
    }
    /// Its columns, in the order in which they are read.
    pub fn columns(&self) -> Vec<usize> {
        match self {
            Self::BallsByFrame(columns) | Self::Balls(columns) | Self::Frames(columns) => {
                columns.clone()
            }
            &Self::Game { column, .. } => vec![column],
            Self::Scores(series) => series
                .iter()
                .flat_map(|series| series.games.clone())
                .collect(),
            Self::Score => Vec::new(),
        }
    }
}

impl Header {
    /// What a message calls a `column`: its title in quotes, or else its letters.
    pub fn title(&self, column: usize) -> String {
        match &self.titles[column][..] {
            [] => letters(column),
            title => quoted(title),
        }
    }
    /// Whether its last column takes the rest of a row.
    pub fn takes_rest(&self) -> bool {
        matches!(self.layout, Layout::Game { is_last: true, .. })
    }

    /// Whether a finished game needs no more than a name, a date and a score cell to be read.
    pub fn has_plain_rows(&self) -> bool {
        !self.is_name_unsure
            && self.names.len() <= 1
            && self.attendance.is_empty()
            && self.conditions.is_empty()
    }

    /// For each column, whether its cells are read for anything.
    pub fn used_columns(&self) -> Vec<bool> {
        let mut used = self.layout.columns();
        used.extend(
            self.names
                .iter()
                .chain(&self.date)
                .chain(&self.score)
                .chain(&self.handicap),
        );
        used.extend(self.attendance.iter().map(|&(column, _)| column));
        if let Layout::Scores(all) = &self.layout {
            for sum in all.iter().flat_map(|series| &series.sums) {
                used.push(sum.column);
                used.extend(sum.recipes[0].handicap.column());
            }
        }
        let mut is_used = vec![false; self.titles.len()];
        used.into_iter().for_each(|column| is_used[column] = true);
        is_used
    }

    /// Which columns are taken for what.
    pub fn summary(&self) -> String {
        let span = |what: &str, joint: &str, columns: &[usize]| match *columns {
            [] => None,
            [only] => Some(format!("{what} {}", self.title(only))),
            [first, .., last] => Some(format!(
                "{what} {} {joint} {}",
                self.title(first),
                self.title(last)
            )),
        };
        let games = match self.layout {
            Layout::BallsByFrame(_) | Layout::Balls(_) => "balls",
            Layout::Frames(_) => "frames",
            Layout::Game { .. } => "game",
            Layout::Scores(_) | Layout::Score => "scores",
        };
        let parts = [
            span("name", "and", &self.names),
            span("date", "", self.date.as_slice()),
            span(games, "to", &self.layout.columns()),
            span("score", "", self.score.as_slice()),
        ];
        joined(parts.into_iter().flatten(), ", ")
    }
}
