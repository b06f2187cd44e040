//! Reads games from columns that each hold one ball.

use super::Row;
use crate::card::{MAX_BALLS, Scorecard};
use crate::notation::Notation;
use crate::notation::ball::BallCell;
use crate::notation::fault::{Cause, Fault};
use crate::notation::reading::Reading;
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::BadRow;
use crate::solver::game::FRAMES;
use crate::solver::mark::Mark;
use tooling::cli::quoted;

impl Row<'_> {
    /// Parses a game from `columns`, each of which holds one ball. Returns `None` if they are all
    /// empty.
    pub(super) fn balls(
        &self,
        columns: &[usize],
        notation: Option<Notation>,
        recorded: Option<u16>,
        buffers: &mut Buffers,
    ) -> Result<Option<Scorecard>, BadRow> {
        let mut cells = [BallCell::Empty; MAX_BALLS];
        for (cell, &column) in cells.iter_mut().zip(columns) {
            *cell = buffers.ball_cell(self.cells.get(column));
        }
        let Some(last) = cells.iter().rposition(|&cell| cell != BallCell::Empty) else {
            return Ok(None);
        };
        let notations = match notation {
            Some(Notation::Pins | Notation::Columns) => notation.as_slice(),
            _ => &[Notation::Pins, Notation::Columns],
        };
        let read = |notation| {
            self.parser
                .check_end(read(&cells[..=last], notation)?, last)
        };
        match self.parser.best(notations, recorded, read) {
            Ok(reading) => Ok(Some(reading.card)),
            Err(Fault {
                index,
                frame,
                cause,
            }) => Err(self.ball_error(columns[index], frame, cause)),
        }
    }

    pub(super) fn ball_error(&self, column: usize, frame: u8, cause: Cause) -> BadRow {
        let cell = match self.text(column) {
            Ok(cell) => quoted(cell),
            Err(bad) => return bad,
        };
        let hint = match cause {
            Cause::EmptyCell => Some("write 0 or - for a miss"),
            Cause::PinsAfterStrike => None,
            _ => cause.hint(),
        };
        BadRow {
            hint,
            ..self.error_at(column, Some(frame), cause.message(&cell, &cell))
        }
    }
}

/// Builds a game from `cells`, which hold one ball each. With `Notation::Columns` every frame has
/// two cells, even after a strike. With `Notation::Pins` the next ball may directly follow a
/// strike. Zeros after the end of the game are ignored.
fn read(cells: &[BallCell], notation: Notation) -> Result<Reading, Fault> {
    let mut reading = Reading::empty(notation);
    let by_frame = notation == Notation::Columns;
    for (slot, &cell) in cells.iter().enumerate() {
        let game = reading.card.game();
        let is_nothing = cell == BallCell::Empty || cell.is(Mark::Count(0));
        let is_free = reading.card.has_free_cell() && cells[slot - 1] != BallCell::Empty;
        let is_first_cell = by_frame && slot % 2 == 0;
        let is_second_cell = by_frame && slot % 2 == 1 && !game.is_fill();
        // Score sheets often show a strike in the frame's second box, and leave the first empty.
        let precedes_strike = game.frame() < FRAMES
            && cells
                .get(slot + 1)
                .is_some_and(|next| next.is(Mark::Strike));
        let added = match cell {
            _ if game.is_over() && is_nothing => Ok(()),
            _ if is_second_cell && is_free && is_nothing => Ok(()),
            _ if is_second_cell && is_free => return Err(reading.pins_after_strike(slot)),
            BallCell::Empty if is_free && !by_frame => Ok(()),
            BallCell::Empty if is_first_cell && precedes_strike => Ok(()),
            BallCell::Empty => Err(Cause::EmptyCell),
            BallCell::Other => Err(Cause::BadBallCell),
            BallCell::Ball(written) => reading.add(written, slot),
        };
        added.map_err(|cause| reading.fault(slot, cause))?;
    }
    Ok(reading)
}
