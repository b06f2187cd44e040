//! What one row of a table holds.

mod balls;
mod marks;
mod scores;

use super::cells::Cells;
use super::choices::letters;
use super::header::{Header, Layout};
use super::score_cell::ScoreCell;
use super::words::{self, is_word};
use crate::card::Scorecard;
use crate::notation::lexer::hash::is_error_cell;

use crate::notation::parser::Parser;
use crate::notation::{Notation, Purpose};
use crate::read::row::outcome::{BadRow, Games, Played};
use crate::read::row::remark::Topic;
use crate::read::table::outcome::Outcome;
use common::internal::cli::{quoted, unguarded};
use common::joined;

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
        let is_wanted = header
            .conditions
            .iter()
            .all(|(column, test)| test.holds(cells.get(*column)));
        let outcome = match self.games() {
            Ok(
                Some(Games {
                    played: Played::Scores(_),
                    ..
                })
                | None,
            )
            | Err(_)
                if self.is_footer() =>
            {
                return Outcome::Passed(Topic::Footer);
            }
            _ if !is_wanted => Outcome::Passed(Topic::Unwanted),
            Ok(Some(games)) => Outcome::Games(games),
            Ok(None) => Outcome::Passed(Topic::Unplayed),
            Err(bad) if is_long => Outcome::Fault(bad.with_hint(Topic::LongRow.hint())),
            Err(bad) if self.has_turned_frame() => {
                Outcome::Fault(bad.with_hint(Topic::TurnedFrame.hint()))
            }
            Err(bad) => Outcome::Fault(bad),
        };
        match &outcome {
            // A sheet may leave out the cells after the last ball.
            Outcome::Games(Games {
                played: Played::Card(card),
                ..
            }) if is_short
                && card.game().is_over()
                && header.names.iter().all(|&name| name < cells.count()) =>
            {
                outcome
            }
            _ if is_short => outcome.doubted(Topic::ShortRow),
            _ if is_long => outcome.doubted(Topic::LongRow),
            _ => outcome,
        }
    }

    fn games(&self) -> Result<Option<Games>, BadRow> {
        let header = self.header;
        let Some(mut games) = self.played()? else {
            return Ok(None);
        };
        let parts = header
            .names
            .iter()
            .map(|&column| self.text(column).map(unguarded));
        let mut parts = parts.collect::<Result<Vec<_>, _>>()?;
        parts.retain(|part| !part.is_empty() && (!header.is_name_unsure || is_word(part)));
        games.name = parts.join(&b' ');
        games.date = header
            .date
            .map_or(Ok(&[][..]), |date| self.text(date).map(unguarded))?
            .to_vec();

        let is_excused = |&(column, attendance): &(usize, super::columns::Attendance)| {
            attendance.excuses(self.cells.get(column))
        };
        let is_nobody = header
            .names
            .iter()
            .any(|&name| words::is_nobody(self.cells.get(name)));
        if is_nobody || header.attendance.iter().any(is_excused) {
            games.is_bowled = false;
        }
        if self.parser.purpose == Purpose::Stats {
            if let Some(&column) = header
                .maybe_names
                .iter()
                .find(|&&column| is_word(self.cells.get(column)))
            {
                games.remark(
                    Topic::Pooled,
                    format!(
                        "if {} holds names, add --column name={}",
                        header.title(column),
                        letters(column)
                    ),
                );
            }
            if !games.is_finished() {
                let title = header.title(header.layout.columns()[0]);
                games.remark(
                    Topic::NoneFinished,
                    format!("if {title} does, name the scores with --column score=NAME"),
                );
            }
        }
        Ok(Some(games))
    }

    /// The row's games, without their bowler and date.
    fn played(&self) -> Result<Option<Games>, BadRow> {
        let (layout, column) = (&self.header.layout, self.header.score);
        // A faulty score is reported after the balls.
        let recorded = column.map_or(Ok(None), |column| self.recorded(column));
        let score = recorded.as_ref().ok().copied().flatten();
        let card = match layout {
            Layout::BallsByFrame(columns) => self.balls(columns, Some(Notation::Columns), score),
            Layout::Balls(columns) => self.balls(columns, self.parser.notation, score),
            Layout::Frames(columns) => self.frames(columns, score),
            &Layout::Game { column, is_last } => {
                let end = if is_last {
                    self.cells.count()
                } else {
                    column + 1
                };
                self.whole_game(&Vec::from_iter(column..end), score)
            }
            Layout::Scores(series) => return self.series(series),
            Layout::Score => Ok(None),
        };
        let is_absence = |&column: &usize| matches!(self.cells.get(column), cell if cell.is_empty() || words::is_absence(cell));
        match (card, column) {
            (Ok(Some(card)), _) => {
                self.check(&card, recorded?)?;
                let mut games = Games::new(b"", Played::Card(card));
                self.look_for_turned_frames(&mut games);
                Ok(Some(games))
            }
            (Ok(None), Some(column)) => self.lone_score(column),
            (Ok(None), None) => Ok(None),
            (Err(_), _) if layout.columns().iter().all(is_absence) => Ok(Some(Games::absent())),
            (Err(bad), _) => Err(bad),
        }
    }

    /// A fault in `column`, and perhaps in a frame.
    fn bad(&self, column: usize, frame: Option<u8>, cause: impl Into<String>) -> BadRow {
        // A last column that takes the rest of the row lends its title to the cells after it.
        let titled = column.min(self.header.titles.len() - 1);
        let has_title = titled == column || self.header.takes_rest();
        let parts = [
            has_title.then(|| format!("under {}", self.header.title(titled))),
            frame.map(|frame| format!("frame {frame}")),
        ];
        BadRow {
            part: joined(parts.into_iter().flatten(), ", "),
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

    /// What a cell for a score holds.
    fn score_cell(&self, column: usize) -> Result<ScoreCell, BadRow> {
        let cell = self.text(column)?;
        ScoreCell::of(cell).ok_or_else(|| self.not_a_score(column))
    }

    /// The number in a cell, or `None` if it is empty.
    fn number(&self, column: usize) -> Result<Option<u16>, BadRow> {
        match self.score_cell(column)? {
            ScoreCell::Empty => Ok(None),
            ScoreCell::Number(number) => Ok(Some(number)),
            ScoreCell::Absent { .. } => Err(self.not_a_score(column)),
        }
    }

    fn not_a_score(&self, column: usize) -> BadRow {
        self.bad(
            column,
            None,
            format!("{} is not a score", quoted(self.cells.get(column))),
        )
    }

    fn is_footer(&self) -> bool {
        let labels = self
            .header
            .names
            .iter()
            .chain(&self.header.date)
            .map(|&column| self.cells.get(column));
        labels
            .chain(self.cells.iter().find(|cell| !cell.is_empty()))
            .any(words::is_footer)
    }

    /// Holds the balls to the recorded score.
    fn check(&self, card: &Scorecard, recorded: Option<u16>) -> Result<(), BadRow> {
        let score = card.game().score();
        let (Some(recorded), Some(column)) = (
            recorded.filter(|&recorded| recorded != score),
            self.header.score,
        ) else {
            return Ok(());
        };
        // While a game goes on, a sheet shows the total of its last settled frame.
        let settled = card.running().into_iter().flatten().last();
        let handicap = self
            .header
            .handicap
            .map_or(Ok(None), |handicap| self.number(handicap))?;
        let mut totals = [Some(score), settled].into_iter().flatten();
        if totals.any(|total| {
            total == recorded
                || recorded
                    .checked_sub(total)
                    .is_some_and(|rest| Some(rest) == handicap)
        }) {
            return Ok(());
        }
        let cause = format!("the recorded score is {recorded}, but the balls make {score}");
        Err(self.bad(column, None, cause))
    }
}
