//! Reads games from columns that each hold one frame, or from one column that holds the whole game.
//! The cells use the same notation as a typed game.

use super::Row;
use crate::card::Scorecard;
use crate::notation::error::NotationError;
use crate::notation::fault::{Cause, Fault};
use crate::notation::lexer::Lexer;
use crate::notation::reading::Reading;
use crate::read::row::outcome::{BadRow, RowGames};
use crate::read::row::remark::Topic;
use crate::read::table::roles::Layout;
use crate::read::table::score_cell::whole_number;
use crate::solver::game::{FRAMES, PERFECT_SCORE};
use std::ops::Range;

impl Row<'_> {
    /// Parses the cells in `columns` as one game in any notation. Returns `None` if they are all
    /// empty.
    pub(super) fn whole_game(
        &self,
        columns: Range<usize>,
        recorded: Option<u16>,
        lexer: &mut Lexer,
    ) -> Result<Option<Scorecard>, BadRow> {
        self.lex(columns.clone(), ',', lexer)?;
        if lexer.items().count() == 0 {
            return Ok(None);
        }
        match self.parser.items(lexer.items(), recorded) {
            Ok(reading) => Ok(Some(reading.card)),
            Err(fault) => {
                Err(self.marks_error(fault, lexer, columns.start + lexer.cell_at(fault.index)))
            }
        }
    }

    /// Parses a game from `columns`, each of which holds one frame. Returns `None` if they are all
    /// empty.
    pub(super) fn frames(
        &self,
        columns: &[usize],
        recorded: Option<u16>,
        lexer: &mut Lexer,
    ) -> Result<Option<Scorecard>, BadRow> {
        self.lex(columns.iter().copied(), ' ', lexer)?;
        if lexer.items().count() == 0 {
            return Ok(None);
        }
        let bad = match self.parser.items(lexer.items(), recorded) {
            Ok(reading) => match self.misplaced_frame(&reading, lexer, columns) {
                Some(bad) => bad,
                None => return Ok(Some(reading.card)),
            },
            // A missing ball is detected only at the next frame, so point back to the short frame's
            // column.
            Err(fault) if fault.cause == Cause::ShortFrame => {
                self.marks_error(fault, lexer, columns[usize::from(fault.frame) - 1])
            }
            Err(fault) => self.marks_error(fault, lexer, columns[lexer.cell_at(fault.index)]),
        };
        if self.has_running_totals(columns) {
            let hint = "write each frame's marks, or name the last with --column score=NAME";
            return Err(self
                .error_at(columns[0], None, "these cells look like running totals")
                .with_hint(hint));
        }
        Err(bad)
    }

    /// Returns the row's cells that each hold one frame. Yields nothing unless the table has a
    /// column per frame.
    fn frame_cells(&self) -> impl Iterator<Item = &[u8]> {
        let columns = match &self.table.roles.layout {
            Layout::Frames(columns) => &columns[..],
            _ => &[],
        };
        columns.iter().map(|&column| self.cells.get(column))
    }

    /// Returns whether a spreadsheet program may have auto-converted one of the row's frames: `9-`
    /// into the number `-9`, or `9/1` into a date.
    pub(super) fn has_auto_converted_frame(&self) -> bool {
        let is_date = |cell: &[u8]| {
            cell.len() >= 6
                && cell.iter().filter(|byte| byte.is_ascii_digit()).count() >= 2
                && !cell.contains(&b' ')
        };
        self.frame_cells().any(is_date)
            || (self.frame_cells().any(is_negative) && !self.frame_cells().any(ends_in_miss))
    }

    /// Adds a warning to `games` if a frame such as `-9` may be a spreadsheet's auto-conversion of
    /// `9-`. A frame written as `9-` proves that the cells are plain text, and cancels the warning
    /// for the whole file.
    pub(super) fn check_auto_converted_frames(&self, games: &mut RowGames) {
        if self.frame_cells().any(ends_in_miss) {
            games.clears.push(Topic::TurnedFrame);
        } else if self.frame_cells().any(is_negative) {
            games.remark(Topic::TurnedFrame);
        }
    }

    /// Loads the cells in `columns` into `lexer` as one line, joined by `separator`.
    fn lex(
        &self,
        columns: impl Iterator<Item = usize>,
        separator: char,
        lexer: &mut Lexer,
    ) -> Result<(), BadRow> {
        lexer.load(b"");
        for column in columns {
            lexer.append_cell(separator, self.text(column)?);
        }
        Ok(())
    }

    /// Returns an error for the first ball that is written in a different column than the frame it
    /// belongs to, if there is such a ball.
    fn misplaced_frame(
        &self,
        reading: &Reading,
        lexer: &Lexer,
        columns: &[usize],
    ) -> Option<BadRow> {
        let slot = reading.placed_balls().find_map(|(ball, place)| {
            let slot = lexer.cell_at(place);
            let wanted = usize::from(ball.before.frame()) - 1;
            (slot.min(usize::from(FRAMES) - 1) != wanted).then_some(slot.min(wanted))
        })?;
        let cause = match self.cells.get(columns[slot]) {
            [] => Cause::EmptyCell,
            _ => Cause::BadFrameCell,
        };
        Some(self.ball_error(columns[slot], slot as u8 + 1, cause))
    }

    /// Returns whether the cells of the ten frames look like running totals instead of marks:
    /// numbers that grow by 0 to 30 per frame and end above 30.
    fn has_running_totals(&self, columns: &[usize]) -> bool {
        let most = PERFECT_SCORE / u16::from(FRAMES);
        let last = columns[..FRAMES.into()]
            .iter()
            .try_fold(0, |before, &column| {
                let total = whole_number(self.cells.get(column))?;
                (before..=before + most).contains(&total).then_some(total)
            });
        last > Some(most)
    }

    fn marks_error(&self, fault: Fault, lexer: &Lexer, column: usize) -> BadRow {
        let error = NotationError::new(fault, lexer.items(), self.parser.notation);
        BadRow {
            hint: error.hint,
            ..self.error_at(column, Some(error.frame), error.cause)
        }
    }
}

fn is_negative(cell: &[u8]) -> bool {
    matches!(cell, [b'-', b'1'..=b'9'])
}

fn ends_in_miss(cell: &[u8]) -> bool {
    matches!(cell, [b'1'..=b'9', b'-'])
}
