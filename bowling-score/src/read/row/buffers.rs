//! Buffers and caches that are reused from row to row, so that reading a valid row does not
//! allocate.

use super::outcome::RowGames;
use crate::notation::ball::BallCell;
use crate::notation::lexer::Lexer;
use crate::read::entry::{Date, DateReading, Label, Memo};

/// The buffers and caches that are reused for each row, to avoid allocating and parsing again.
#[derive(Default)]
pub struct Buffers {
    pub lexer: Lexer,
    labels: Memo<Label>,
    ball_cells: Memo<BallCell>,
    last_date: ParsedDate,
    spare_games: Option<Box<RowGames>>,
}

/// A cache of the last date that was parsed: the cell's text, the order of day, month and year that
/// was used, and the result.
#[derive(Default)]
struct ParsedDate {
    cell: Vec<u8>,
    reading: Option<DateReading>,
    date: Option<Date>,
}

impl Buffers {
    /// Returns an empty [`RowGames`], reusing the allocation last passed to [`Self::recycle`] if
    /// there is one.
    pub fn new_games(&mut self) -> Box<RowGames> {
        let mut games = self.spare_games.take().unwrap_or_default();
        games.clear();
        games
    }

    /// Keeps `games`, which the caller no longer needs, so that the next row can reuse its memory.
    pub fn recycle(&mut self, games: Box<RowGames>) {
        self.spare_games = Some(games);
    }

    /// Parses a cell that holds one ball, with [`BallCell::of`]. The result is cached, since there
    /// are only a few ways to write a ball.
    pub fn ball_cell(&mut self, cell: &[u8]) -> BallCell {
        self.ball_cells.get(cell, || BallCell::of(cell))
    }

    /// Parses `cell` as a date. The last result is cached, since consecutive rows often have the
    /// same date.
    pub fn date(&mut self, cell: &[u8], reading: DateReading) -> Option<Date> {
        if self.last_date.cell != cell || self.last_date.reading != Some(reading) {
            self.last_date = ParsedDate {
                cell: cell.to_vec(),
                reading: Some(reading),
                date: Date::parse(cell, reading),
            };
        }
        self.last_date.date
    }

    /// Checks with [`Label::of`] whether `cell` is a special word such as `Total` or `Vacant`. The
    /// result is cached, since the same names and dates appear in many rows.
    pub fn label(&mut self, cell: &[u8]) -> Label {
        self.labels.get(cell, || Label::of(cell))
    }
}
