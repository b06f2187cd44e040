//! Reads columns that hold a frame each, or a whole game. Their notation is that of a typed line.

use super::Row;
use crate::card::Scorecard;
use crate::notation::error::NotationError;
use crate::notation::fault::{Cause, Fault};
use crate::notation::lexer::Lexer;
use crate::notation::reading::Reading;
use crate::read::row::outcome::{BadRow, Games};
use crate::read::row::remark::Topic;
use crate::read::table::header::Layout;
use crate::solver::game::{FRAMES, PERFECT_SCORE};

/// Cells that have been lexed as one line.
struct Lexed {
    lexer: Lexer,
    /// Where each cell starts in it.
    starts: Vec<usize>,
}

impl Lexed {
    /// Which of the cells holds the character at `index`.
    fn slot(&self, index: usize) -> usize {
        self.starts[1..].partition_point(|&start| start <= index)
    }
}

impl Row<'_> {
    /// The game that `columns` hold in any layout, unless they are empty.
    pub(super) fn whole_game(
        &self,
        columns: &[usize],
        recorded: Option<u16>,
    ) -> Result<Option<Scorecard>, BadRow> {
        let Some(lexed) = self.lex(columns, ',')? else {
            return Ok(None);
        };
        match self.parser.items(lexed.lexer.items(), recorded) {
            Ok(reading) => Ok(Some(reading.card)),
            Err(fault) => Err(self.bad_marks(fault, &lexed, columns[lexed.slot(fault.index)])),
        }
    }

    /// The game that `columns` hold frame by frame, unless they are empty.
    pub(super) fn frames(
        &self,
        columns: &[usize],
        recorded: Option<u16>,
    ) -> Result<Option<Scorecard>, BadRow> {
        let Some(lexed) = self.lex(columns, ' ')? else {
            return Ok(None);
        };
        let bad = match self.parser.items(lexed.lexer.items(), recorded) {
            Ok(reading) => match self.misplaced_frame(&reading, &lexed, columns) {
                Some(bad) => bad,
                None => return Ok(Some(reading.card)),
            },
            // A frame that lacks a ball shows only at the next one.
            Err(fault) if fault.cause == Cause::ShortFrame => {
                self.bad_marks(fault, &lexed, columns[usize::from(fault.frame) - 1])
            }
            Err(fault) => self.bad_marks(fault, &lexed, columns[lexed.slot(fault.index)]),
        };
        if self.has_running_totals(columns) {
            let hint = "write each frame's marks, or name the last with --column score=NAME";
            return Err(self
                .bad(columns[0], None, "these cells look like running totals")
                .with_hint(hint));
        }
        Err(bad)
    }

    /// The cells of frames, if the table has such.
    fn frame_cells(&self) -> impl Iterator<Item = &[u8]> {
        let columns = match &self.header.layout {
            Layout::Frames(columns) => &columns[..],
            _ => &[],
        };
        columns.iter().map(|&column| self.cells.get(column))
    }

    /// Whether a spreadsheet may have turned `9-` into the number `-9`, or `9/1` into a date.
    pub(super) fn has_turned_frame(&self) -> bool {
        let is_date = |cell: &[u8]| {
            cell.len() >= 6
                && cell.iter().filter(|byte| byte.is_ascii_digit()).count() >= 2
                && !cell.contains(&b' ')
        };
        self.frame_cells().any(is_date)
            || (self.frame_cells().any(is_negative) && !self.frame_cells().any(ends_in_miss))
    }

    /// A frame such as `9-` shows that the cells are text, and clears the whole file.
    pub(super) fn look_for_turned_frames(&self, games: &mut Games) {
        if self.frame_cells().any(ends_in_miss) {
            games.clears.push(Topic::TurnedFrame);
        } else if self.frame_cells().any(is_negative) {
            games.remark(Topic::TurnedFrame, String::new());
        }
    }

    /// Lexes `columns` with a `separator` between each two, unless they are all empty.
    fn lex(&self, columns: &[usize], separator: char) -> Result<Option<Lexed>, BadRow> {
        let (mut lexer, mut starts) = (Lexer::default(), Vec::new());
        for &column in columns {
            let separator = if starts.is_empty() { ' ' } else { separator };
            starts.push(lexer.append_cell(separator, self.text(column)?));
        }
        Ok((lexer.items().count() > 0).then_some(Lexed { lexer, starts }))
    }

    /// The fault of the first ball that is not in the column of its frame.
    fn misplaced_frame(
        &self,
        reading: &Reading,
        lexed: &Lexed,
        columns: &[usize],
    ) -> Option<BadRow> {
        let slot = reading.placed_balls().find_map(|(ball, place)| {
            let (slot, wanted) = (lexed.slot(place), usize::from(ball.before.frame()) - 1);
            (slot.min(usize::from(FRAMES) - 1) != wanted).then_some(slot.min(wanted))
        })?;
        let cause = match self.cells.get(columns[slot]) {
            [] => Cause::EmptyCell,
            _ => Cause::NoFrame,
        };
        Some(self.bad_ball(columns[slot], slot as u8 + 1, cause))
    }

    /// Whether the ten frames' cells are numbers that grow as a score can.
    fn has_running_totals(&self, columns: &[usize]) -> bool {
        let most = PERFECT_SCORE / u16::from(FRAMES);
        let last = columns[..FRAMES.into()]
            .iter()
            .try_fold(0, |before, &column| {
                let total = self.number(column).ok()??;
                (before..=before + most).contains(&total).then_some(total)
            });
        last > Some(most)
    }

    fn bad_marks(&self, fault: Fault, lexed: &Lexed, column: usize) -> BadRow {
        let error = NotationError::new(fault, lexed.lexer.items(), self.parser.notation);
        BadRow {
            hint: error.hint.map(str::to_owned),
            ..self.bad(column, Some(error.frame), error.cause)
        }
    }
}

fn is_negative(cell: &[u8]) -> bool {
    matches!(cell, [b'-', b'1'..=b'9'])
}

fn ends_in_miss(cell: &[u8]) -> bool {
    matches!(cell, [b'1'..=b'9', b'-'])
}
