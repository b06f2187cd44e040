//! Which of a table's columns are used for what.

mod recognise;

/// Stands for a column that the table lacks. Its cells are all empty.
pub const NO_COLUMN: usize = usize::MAX;

/// The columns that hold a row's games.
#[derive(PartialEq)]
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
    Scores(Vec<usize>),
    /// None but the recorded score's.
    Score,
}

/// A table's columns.
#[derive(PartialEq)]
pub struct Header {
    /// Each column's name, in quotes and printable.
    pub titles: Vec<String>,
    pub layout: Layout,
    pub name: usize,
    pub date: usize,
    pub score: usize,
    /// The handicap that the score may include.
    pub handicap: usize,
    /// Whether it says so little that it may be a title above typed lines.
    pub may_be_title: bool,
    /// Whether `name` is only an unknown first column, which counts where it holds a word.
    pub is_name_unsure: bool,
    /// How many of its columns are known.
    pub known: usize,
}

/// Why a header cannot be used.
pub struct BadHeader {
    pub column: usize,
    pub cause: String,
    pub hint: String,
}

impl Header {
    /// Whether its last column takes the rest of a row.
    pub fn takes_rest(&self) -> bool {
        matches!(self.layout, Layout::Game { is_last: true, .. })
    }

    /// Whether a finished game needs no more than its name, date and score cells to be read.
    pub fn has_plain_rows(&self) -> bool {
        !self.is_name_unsure
    }

    /// How many cells a row needs to hold its games and their bowler.
    pub fn needed_cells(&self) -> usize {
        let games = match &self.layout {
            Layout::BallsByFrame(columns) | Layout::Balls(columns) => &columns[..],
            Layout::Frames(columns) | Layout::Scores(columns) => columns,
            Layout::Game { column, .. } => std::slice::from_ref(column),
            Layout::Score => std::slice::from_ref(&self.score),
        };
        let columns = games
            .iter()
            .chain([&self.name])
            .filter(|&&column| column != NO_COLUMN);
        columns.max().map_or(0, |last| last + 1)
    }

    /// Which columns are taken for what.
    pub fn summary(&self) -> String {
        let span = |what: &str, columns: &[usize]| {
            let mut titles = columns.iter().filter_map(|&column| self.titles.get(column));
            let first = titles.next()?;
            Some(
                titles
                    .next_back()
                    .map_or(format!("{what} {first}"), |last| {
                        format!("{what} {first} to {last}")
                    }),
            )
        };
        let games = match &self.layout {
            Layout::BallsByFrame(columns) | Layout::Balls(columns) => span("balls", columns),
            Layout::Frames(columns) => span("frames", columns),
            Layout::Game { column, .. } => span("game", &[*column]),
            Layout::Scores(columns) => span("scores", columns),
            Layout::Score => None,
        };
        let parts = [
            span("name", &[self.name]),
            span("date", &[self.date]),
            games,
            span("score", &[self.score]),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }
}
