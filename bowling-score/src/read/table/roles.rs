//! Describes which of a table's columns are read, and what each of them holds.

use super::columns::{Attendance, Column};
use super::condition::Test;

/// How a table records its games (by ball, by frame, whole or as scores), and in which columns.
#[derive(Clone, PartialEq)]
pub enum Layout {
    /// Each frame has two columns, one per ball, and the tenth frame may have a third.
    BallsByFrame(Vec<usize>),
    /// Each ball has a column. A strike may or may not be followed by an unused cell.
    Balls(Vec<usize>),
    /// Each frame has a column. There may be extra columns for the tenth frame's bonus balls.
    Frames(Vec<usize>),
    /// One column holds all the marks of a game. If it is the last column (`is_last`), the game
    /// extends over all the remaining cells of the row.
    Game { column: usize, is_last: bool },
    /// Each game has a column with its score. The columns are grouped into series (one night's
    /// games each).
    Scores(Vec<Series>),
    /// Each bowler has a column, with the bowler's name as its title and one game's score in each
    /// cell. A column of sums adds up all the bowlers' games in the row.
    Bowlers(Series),
    /// Each row has just the score of one game, in the column [`Roles::score`].
    Score,
}

/// The columns that hold the scores of one night's games, and the columns that may hold their sum.
#[derive(Clone, PartialEq)]
pub struct Series {
    /// The indices of the columns with the games' scores, in the file's order. Never empty.
    pub games: Vec<usize>,
    pub sums: Vec<usize>,
}

impl Series {
    /// Returns the column of the series' last game.
    pub fn last_column(&self) -> usize {
        self.games[self.games.len() - 1]
    }
}

impl Layout {
    /// Returns whether the table records the individual balls of its games, and not only their
    /// scores.
    pub fn has_balls(&self) -> bool {
        !matches!(self, Self::Scores(_) | Self::Bowlers(_) | Self::Score)
    }

    /// Returns the indices of the columns that hold the games, in the order in which they are read.
    /// The result is empty for [`Layout::Score`], whose single column is stored in [`Roles::score`]
    /// instead.
    pub fn columns(&self) -> Vec<usize> {
        match self {
            Self::BallsByFrame(columns) | Self::Balls(columns) | Self::Frames(columns) => {
                columns.clone()
            }
            &Self::Game { column, .. } => vec![column],
            _ => self
                .series()
                .iter()
                .flat_map(|series| series.games.clone())
                .collect(),
        }
    }

    /// Returns the table's score columns, grouped into series (one night's games each). The result
    /// is empty if each row has only one game.
    pub fn series(&self) -> &[Series] {
        match self {
            Self::Scores(all) => all,
            Self::Bowlers(all) => std::slice::from_ref(all),
            _ => &[],
        }
    }
}

/// Which columns of a table hold the games, the bowler's name, the date and the other values that
/// are read.
#[derive(Clone)]
pub struct Roles {
    pub layout: Layout,
    /// The columns that make up the bowler's name. Their cells are joined with spaces.
    pub names: Vec<usize>,
    /// Whether the name column is only a guess: a first column with an unrecognised title. Its
    /// cells are then used as names only if they contain a word.
    pub is_name_unsure: bool,
    pub date: Option<usize>,
    pub score: Option<usize>,
    /// Whether the score's column has a title such as `Total`, so that it may include a handicap or
    /// add up several games.
    pub is_total: bool,
    /// The column of handicaps, if there is one. A `Total` column may include that number on top of
    /// the game's score.
    pub handicap: Option<usize>,
    pub attendance: Vec<(usize, Attendance)>,
    pub conditions: Vec<(usize, Test)>,
}

impl Roles {
    /// Returns the indices of the columns that hold the games, whether as balls or as scores.
    pub fn games(&self) -> Vec<usize> {
        match self.layout {
            Layout::Score => self.score.into_iter().collect(),
            _ => self.layout.columns(),
        }
    }

    /// Returns whether every column of games has a plain number, such as `1` or `2`, as its title.
    pub fn has_numbers_as_titles(&self, titles: &[Vec<u8>]) -> bool {
        let is_number = |column: usize| matches!(Column::of(&titles[column]), Column::Number(_));
        self.games().into_iter().all(is_number)
    }

    /// Returns the indices of the score columns if each row has several scores, and an empty list
    /// otherwise.
    pub fn series_games(&self) -> Vec<usize> {
        match self.layout {
            Layout::Scores(_) | Layout::Bowlers(_) => self.layout.columns(),
            _ => Vec::new(),
        }
    }

    /// Returns whether the table says who bowled each game, either in a column of names or in the
    /// title of the game's column.
    pub fn has_names(&self) -> bool {
        !self.names.is_empty() || matches!(self.layout, Layout::Bowlers(_))
    }

    /// Returns the columns that `--where` compares as dates.
    pub fn compared_dates(&self) -> impl Iterator<Item = usize> {
        let conditions = self.conditions.iter();
        conditions
            .filter(|(_, test)| test.date().is_some())
            .map(|&(column, _)| column)
    }

    /// Returns whether the last column holds a whole game, which may extend over all the remaining
    /// cells of a row.
    pub fn takes_rest(&self) -> bool {
        matches!(self.layout, Layout::Game { is_last: true, .. })
    }

    /// Returns, for each of a table's `width` columns, whether it is read as a name, a date, a game
    /// or the like. Columns of totals are reported as unused here, because they are checked later.
    pub fn taken(&self, width: usize) -> Vec<bool> {
        let attendance = self.attendance.iter().map(|&(column, _)| column);
        let singles = [self.date, self.score, self.handicap].into_iter().flatten();
        let columns = self.games().into_iter().chain(self.names.clone());
        let mut is_taken = vec![false; width];
        for column in columns.chain(singles).chain(attendance) {
            is_taken[column] = true;
        }
        is_taken
    }
}
