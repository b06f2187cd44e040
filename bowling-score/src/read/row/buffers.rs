//! What is kept from one row to the next, so that a sound row allocates nothing.

use super::outcome::RowGames;
use crate::notation::ball::BallCell;
use crate::notation::lexer::Lexer;
use crate::read::entry::{Date, DateReading, Label, Memo};

/// The memory that reading a row needs.
#[derive(Default)]
pub struct Buffers {
    pub lexer: Lexer,
    labels: Memo<Label>,
    ball_cells: Memo<BallCell>,
    last_date: ParsedDate,
    spare_games: Option<Box<RowGames>>,
}

/// A cell, and what it is as a date in an order.
#[derive(Default)]
struct ParsedDate {
    cell: Vec<u8>,
    reading: Option<DateReading>,
    date: Option<Date>,
}

impl Buffers {
    /// Returns an empty list of games, in the memory of the last one that was recycled.
    pub fn new_games(&mut self) -> Box<RowGames> {
        let mut games = self.spare_games.take().unwrap_or_default();
        games.clear();
        games
    }

    /// Takes back `games` that are done with.
    pub fn recycle(&mut self, games: Box<RowGames>) {
        self.spare_games = Some(games);
    }

    /// [`BallCell::of`], worked out once for each of the few ways to write a ball.
    pub fn ball_cell(&mut self, cell: &[u8]) -> BallCell {
        self.ball_cells.get(cell, || BallCell::of(cell))
    }

    /// Parses a date, once for all the rows of one night.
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

    /// [`Label::of`], worked out once for the names and dates that come again and again.
    pub fn label(&mut self, cell: &[u8]) -> Label {
        self.labels.get(cell, || Label::of(cell))
    }
}
