//! What one row of a table holds.

mod balls;
mod marks;

use super::cells::Cells;
use super::columns::is_footer;
use super::header::{Header, Layout, NO_COLUMN};
use crate::input::outcome::{BadRow, Games, Outcome, Played, Topic};
use crate::lexer::Lexer;
use crate::lexer::hash::is_error_cell;
use crate::notation::Notation;
use crate::notation::parser::Parser;
use crate::notation::symbols::is_wordy;
use crate::scorecard::Scorecard;
use crate::solver::game::PERFECT_SCORE;
use common::internal::cli::{quoted, unguarded};

/// A row under its header.
pub struct Row<'a> {
    pub header: &'a Header,
    pub cells: &'a Cells,
    pub parser: Parser,
}

impl Row<'_> {
    pub fn outcome(&self) -> Outcome {
        let (header, cells) = (self.header, self.cells);
        if cells.iter().all(<[u8]>::is_empty) {
            return Outcome::Blank;
        }
        let is_short = cells.count() < header.needed_cells();
        let is_long = !header.takes_rest()
            && cells
                .iter()
                .skip(header.titles.len())
                .any(|cell| !cell.is_empty());
        let outcome = match self.played() {
            Ok(Some(Played::Scores(_)) | None) | Err(_) if self.is_footer() => {
                return Outcome::Passed(Topic::Footer);
            }
            Ok(Some(played)) => self
                .games(played)
                .map_or_else(Outcome::Fault, Outcome::Games),
            Ok(None) => Outcome::Passed(Topic::Unplayed),
            Err(bad) if is_long => Outcome::Fault(bad.with_hint(Topic::LongRow.hint())),
            Err(bad) => Outcome::Fault(bad),
        };
        match &outcome {
            // A sheet may leave out the cells after the last ball.
            Outcome::Games(Games {
                played: Played::Card(card),
                name,
                ..
            }) if is_short
                && card.game().is_over()
                && (header.name == NO_COLUMN || !name.is_empty()) =>
            {
                outcome
            }
            _ if is_short => outcome.doubted(Topic::ShortRow),
            _ if is_long => outcome.doubted(Topic::LongRow),
            _ => outcome,
        }
    }

    fn played(&self) -> Result<Option<Played>, BadRow> {
        // A faulty score is reported after the balls.
        let recorded = self.number(self.header.score);
        let score = recorded.as_ref().ok().copied().flatten();
        let card = match &self.header.layout {
            Layout::BallsByFrame(columns) => self.balls(columns, Some(Notation::Columns), score)?,
            Layout::Balls(columns) => self.balls(columns, self.parser.notation, score)?,
            Layout::Frames(columns) => self.frames(columns, score)?,
            &Layout::Game { column, is_last } => {
                let end = if is_last {
                    self.cells.count()
                } else {
                    column + 1
                };
                self.whole_game(&Vec::from_iter(column..end), score)?
            }
            Layout::Scores(columns) => return self.scores(columns),
            Layout::Score => None,
        };
        match card {
            Some(card) => self
                .check(&card, recorded?)
                .map(|()| Some(Played::Card(card))),
            None => self.scores(&[self.header.score]),
        }
    }

    fn games(&self, played: Played) -> Result<Games, BadRow> {
        let (mut name, date) = (self.text(self.header.name)?, self.text(self.header.date)?);
        if self.header.is_name_unsure && !is_wordy(Lexer::of(name).items().chars()) {
            name = b"";
        }
        Ok(Games::new(unguarded(name), unguarded(date), played))
    }

    /// A fault in `column`, and perhaps in a frame.
    fn bad(&self, column: usize, frame: Option<u8>, cause: impl Into<String>) -> BadRow {
        let titles = &self.header.titles;
        let title = titles
            .get(column)
            .or(titles.last().filter(|_| self.header.takes_rest()));
        let parts = [
            title.map(|title| format!("under {title}")),
            frame.map(|frame| format!("frame {frame}")),
        ];
        BadRow {
            part: Vec::from_iter(parts.into_iter().flatten()).join(", "),
            ..BadRow::new(self.cells.offset(column), cause)
        }
    }

    /// A cell, unless it holds a spreadsheet's error.
    fn text(&self, column: usize) -> Result<&[u8], BadRow> {
        match self.cells.get(column) {
            cell if is_error_cell(cell) => Err(self.bad(
                column,
                None,
                format!("{} is a spreadsheet's error", quoted(cell)),
            )),
            cell => Ok(cell),
        }
    }

    /// The number in a cell, or `None` if it is empty.
    fn number(&self, column: usize) -> Result<Option<u16>, BadRow> {
        let cell = self.text(column)?;
        // With a decimal comma, 167 may be written as `167,0`.
        let whole = cell.strip_suffix(b",0").or(cell.strip_suffix(b",00"));
        let lexer = Lexer::of(whole.unwrap_or(cell));
        let items = lexer.items();
        match (
            items.item(0).map(|item| items.short_number(item)),
            items.count(),
        ) {
            (None, _) => Ok(None),
            (Some(Some(number)), 1) => Ok(Some(number)),
            _ => Err(self.bad(column, None, format!("{} is not a score", quoted(cell)))),
        }
    }

    fn is_footer(&self) -> bool {
        match self.header.name {
            NO_COLUMN => self
                .cells
                .iter()
                .find(|cell| !cell.is_empty())
                .is_some_and(is_footer),
            name => is_footer(self.cells.get(name)),
        }
    }

    /// The games in `columns` that are known only by their scores.
    fn scores(&self, columns: &[usize]) -> Result<Option<Played>, BadRow> {
        let mut scores = Vec::new();
        for &column in columns {
            let Some(score) = self.number(column)? else {
                continue;
            };
            if !matches!(self.number(self.header.handicap), Ok(None | Some(0))) {
                let hint = "if it does not, say so with --column score=Total; if it does, add a column Scratch";
                let cause = "this total may include the handicap, and no balls tell";
                return Err(self.bad(column, None, cause).with_hint(hint));
            }
            if score > PERFECT_SCORE {
                let cause =
                    format!("{score} is not a score: no game makes more than {PERFECT_SCORE}");
                return Err(self.bad(column, None, cause));
            }
            scores.push(score);
        }
        Ok((!scores.is_empty()).then_some(Played::Scores(scores)))
    }

    /// Holds the balls to the recorded score.
    fn check(&self, card: &Scorecard, recorded: Option<u16>) -> Result<(), BadRow> {
        let score = card.game().score();
        let Some(recorded) = recorded.filter(|&recorded| recorded != score) else {
            return Ok(());
        };
        // While a game goes on, a sheet shows the total of its last settled frame.
        let settled = card.running().into_iter().flatten().last();
        let handicap = self.number(self.header.handicap)?.unwrap_or(0);
        let mut totals = [Some(score), settled].into_iter().flatten();
        if totals.any(|total| total == recorded || total + handicap == recorded) {
            return Ok(());
        }
        let cause = format!("the recorded score is {recorded}, but the balls make {score}");
        Err(self.bad(self.header.score, None, cause))
    }
}
