//! Which of a table's columns are read, and as what.

use super::columns::Attendance;
use super::condition::Test;

/// The columns that hold a row's games.
#[derive(Clone, PartialEq)]
pub enum Layout {
    /// Two columns for each frame, and a third for the tenth.
    BallsByFrame(Vec<usize>),
    /// A column for each ball, with or without one after each strike.
    Balls(Vec<usize>),
    /// A column for each frame, and perhaps for the fill balls.
    Frames(Vec<usize>),
    /// One column for the whole game. As the last column it takes the rest of the row.
    Game { column: usize, is_last: bool },
    /// A column for each game's score.
    Scores(Vec<Series>),
    /// A column for each bowler, whose name is its title. Each cell is one game's score. A sum is of all their games.
    Bowlers(Series),
    /// No column but the recorded score's.
    Score,
}

/// The columns of one night's games, and those that may hold their sum.
#[derive(Clone, PartialEq)]
pub struct Series {
    /// The columns of the games, in the file's order. There is at least one.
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
    /// Whether the layout has the games ball by ball, and not only their scores.
    pub fn has_balls(&self) -> bool {
        !matches!(self, Self::Scores(_) | Self::Bowlers(_) | Self::Score)
    }

    /// Returns the layout's columns, in the order in which they are read.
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

    /// Returns the runs of scores that a sum may follow. There are none if a row has only one game.
    pub fn series(&self) -> &[Series] {
        match self {
            Self::Scores(all) => all,
            Self::Bowlers(all) => std::slice::from_ref(all),
            _ => &[],
        }
    }
}

/// The columns that a row's games are read from.
#[derive(Clone)]
pub struct Roles {
    pub layout: Layout,
    /// The columns of the bowler's name, whose cells are joined with a space.
    pub names: Vec<usize>,
    /// Whether the name is an unknown first column, which counts only where it holds a word.
    pub is_name_unsure: bool,
    pub date: Option<usize>,
    pub score: Option<usize>,
    /// Whether the score is only called a total.
    pub is_total: bool,
    /// The handicap that such a total may include.
    pub handicap: Option<usize>,
    pub attendance: Vec<(usize, Attendance)>,
    pub conditions: Vec<(usize, Test)>,
}

impl Roles {
    /// Returns the columns of the games, be they balls or scores.
    pub fn games(&self) -> Vec<usize> {
        match self.layout {
            Layout::Score => self.score.into_iter().collect(),
            _ => self.layout.columns(),
        }
    }

    /// Returns the columns of the games if a row has several scores, and otherwise none.
    pub fn series_games(&self) -> Vec<usize> {
        match self.layout {
            Layout::Scores(_) | Layout::Bowlers(_) => self.layout.columns(),
            _ => Vec::new(),
        }
    }

    /// Whether a game's bowler is known, from a column of names or from its own column's title.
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

    /// Whether the last column takes the rest of a row.
    pub fn takes_rest(&self) -> bool {
        matches!(self.layout, Layout::Game { is_last: true, .. })
    }

    /// Whether each column of a table of this `width` has a role. A series' sums have none, since only
    /// their values show whether they are of use.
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
