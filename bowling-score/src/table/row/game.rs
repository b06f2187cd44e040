//! Reads the cells of a row that hold its game: a ball each, a frame each, or all of it.

use super::{BadCell, Checked, Row, bad};
use crate::notation::error::NotationError;
use crate::notation::fault::{Cause, Fault};
use crate::notation::line::on_one_line;
use crate::notation::reading::Reading;
use crate::notation::{Notation, Purpose};
use crate::scorecard::{MAX_BALLS, Scorecard};
use crate::solver::game::{FRAMES, PERFECT_SCORE};
use crate::table::balls::{BadBall, Balls};
use common::internal::cli::quoted;
use std::ops::Range;

/// Cells that have been lexed as one typed line.
struct Joined {
    text: Vec<u8>,
    /// Where each cell ends in `text`.
    ends: Vec<usize>,
}

impl Row<'_> {
    /// Reads columns of one ball each into `card`, and says whether they hold any.
    #[inline(always)]
    pub(super) fn balls(
        &mut self,
        columns: &[usize; MAX_BALLS],
        notation: Option<Notation>,
        recorded: Option<u16>,
        card: &mut Scorecard,
    ) -> Checked<bool> {
        let balls = Balls::new(self.cells, columns, self.lexer);
        let Some(last) = balls.last() else {
            return Ok(false);
        };
        let outcome = match notation {
            Some(notation @ (Notation::Pins | Notation::Columns)) => {
                self.read(&balls, notation, last, card)
            }
            _ => self
                .read_both_ways(&balls, last, recorded)
                .map(|chosen| *card = chosen),
        };
        match outcome {
            Ok(()) => Ok(true),
            Err(BadBall { slot, frame, cause }) => self.refuse(columns[slot], frame, cause),
        }
    }

    #[inline(always)]
    fn read(
        &self,
        balls: &Balls,
        notation: Notation,
        last: usize,
        card: &mut Scorecard,
    ) -> Result<(), BadBall> {
        balls.read(notation, last, card)?;
        if self.parser.purpose == Purpose::Score && !card.game().is_over() {
            return Err(BadBall {
                slot: last,
                frame: card.game().frame(),
                cause: Cause::Unfinished,
            });
        }
        Ok(())
    }

    #[inline(never)]
    fn read_both_ways(
        &self,
        balls: &Balls,
        last: usize,
        recorded: Option<u16>,
    ) -> Result<Scorecard, BadBall> {
        let read = |notation| {
            let mut card = Scorecard::default();
            self.read(balls, notation, last, &mut card).map(|()| card)
        };
        match (read(Notation::Pins), read(Notation::Columns)) {
            (Ok(pins), Ok(columns)) => {
                let same = pins
                    .balls()
                    .zip(columns.balls())
                    .take_while(|(a, b)| a == b)
                    .enumerate();
                let (slot, frame) = same
                    .last()
                    .map_or((0, 1), |(slot, (ball, _))| (slot, ball.before.frame()));
                match self.parser.choose(
                    [(Notation::Pins, &pins), (Notation::Columns, &columns)],
                    recorded,
                ) {
                    Ok(chosen) => Ok(if chosen == Notation::Pins {
                        pins
                    } else {
                        columns
                    }),
                    Err(cause) => Err(BadBall { slot, frame, cause }),
                }
            }
            (Ok(card), Err(_)) | (Err(_), Ok(card)) => Ok(card),
            (Err(a), Err(b)) => Err(if b.slot > a.slot { b } else { a }),
        }
    }

    #[cold]
    fn refuse<T>(&self, column: usize, frame: u8, cause: Cause) -> Checked<T> {
        self.refuse_error_value(column)?;
        let cell = quoted(self.cells.cell(column));
        let hint = match cause {
            Cause::EmptyCell => Some("write 0 or - for a miss"),
            Cause::PinsAfterStrike => None,
            _ => cause.hint(),
        };
        Err(Box::new(BadCell {
            column,
            frame: Some(frame),
            cause: cause.message(&cell, &cell),
            hint,
        }))
    }

    /// As [`Row::balls`], for columns that are one typed line.
    #[inline(never)]
    pub(super) fn whole_game(
        &mut self,
        columns: Range<usize>,
        recorded: Option<u16>,
        card: &mut Scorecard,
    ) -> Checked<bool> {
        let Some(joined) = self.join(columns.clone(), b',')? else {
            return Ok(false);
        };
        match self.parser.items(self.lexer.items(), recorded) {
            Ok(reading) => *card = reading.card,
            Err(fault) => {
                return self.refuse_marks(fault, |index| columns.start + self.slot(&joined, index));
            }
        }
        Ok(true)
    }

    /// As [`Row::balls`], for columns of one frame each.
    #[inline(never)]
    pub(super) fn frames(
        &mut self,
        columns: &[usize],
        recorded: Option<u16>,
        card: &mut Scorecard,
    ) -> Checked<bool> {
        let Some(joined) = self.join(columns.iter().copied(), b' ')? else {
            return Ok(false);
        };
        let checked = match self.parser.items(self.lexer.items(), recorded) {
            Ok(reading) => {
                let checked = self.check_frames(&reading, &joined, columns);
                *card = reading.card;
                checked
            }
            // A frame that lacks a ball shows only at the next one.
            Err(fault) if fault.cause == Cause::ShortFrame => {
                self.refuse_marks(fault, |_| columns[usize::from(fault.frame) - 1])
            }
            Err(fault) => self.refuse_marks(fault, |index| columns[self.slot(&joined, index)]),
        };
        if checked.is_err() && self.has_running_totals(columns) {
            let hint = "write each frame's marks, or name the last with --column score=NAME";
            return bad(
                columns[0],
                "these cells look like running totals",
                Some(hint),
            );
        }
        checked.map(|()| true)
    }

    /// Lexes `columns` with a `separator` between each two, unless they are all empty.
    fn join(
        &mut self,
        columns: impl ExactSizeIterator<Item = usize>,
        separator: u8,
    ) -> Checked<Option<Joined>> {
        let (mut text, mut ends) = (Vec::with_capacity(64), Vec::with_capacity(columns.len()));
        for column in columns {
            self.refuse_error_value(column)?;
            text.extend(self.cells.cell(column));
            ends.push(text.len());
            text.push(separator);
        }
        text.pop();
        if self.lexer.load(&text) < text.len() {
            text = on_one_line(&text);
            self.lexer.load(&text);
        }
        Ok((self.lexer.items().count() > 0).then_some(Joined { text, ends }))
    }

    /// Which of the `joined` cells holds the character at `index`.
    fn slot(&self, joined: &Joined, index: usize) -> usize {
        let offset = self.lexer.offset(&joined.text, index);
        let earlier = &joined.ends[..joined.ends.len() - 1];
        earlier.iter().filter(|&&end| end < offset).count()
    }

    /// Checks that each ball stands in the column of its frame.
    fn check_frames(&self, reading: &Reading, joined: &Joined, columns: &[usize]) -> Checked<()> {
        let (items, mut last) = (self.lexer.items(), None);
        for (item, frame) in reading.items_and_frames() {
            if last.replace((item, frame)) == Some((item, frame)) {
                continue;
            }
            let slot = items
                .item(item)
                .map_or(0, |item| self.slot(joined, item.start));
            let wanted = usize::from(frame) - 1;
            if slot.min(usize::from(FRAMES) - 1) != wanted {
                let first = slot.min(wanted);
                let cause = match self.cells.cell(columns[first]) {
                    [] => Cause::EmptyCell,
                    _ => Cause::NoFrame,
                };
                return self.refuse(columns[first], first as u8 + 1, cause);
            }
        }
        Ok(())
    }

    /// Whether the ten frames' cells are numbers that grow as a score can.
    fn has_running_totals(&self, columns: &[usize]) -> bool {
        let most = PERFECT_SCORE / u16::from(FRAMES);
        let last = columns[..FRAMES.into()]
            .iter()
            .try_fold(0, |before, &column| {
                let total = str::from_utf8(self.cells.cell(column)).ok()?.parse().ok()?;
                (before..=before + most).contains(&total).then_some(total)
            });
        last > Some(most)
    }

    /// Refuses the cells that were joined. `column_at` gives the column of a character.
    #[cold]
    fn refuse_marks<T>(&self, fault: Fault, column_at: impl Fn(usize) -> usize) -> Checked<T> {
        let error = NotationError::new(fault, self.lexer.items(), self.parser.notation);
        Err(Box::new(BadCell {
            column: column_at(error.index),
            frame: Some(error.frame),
            cause: error.cause,
            hint: error.hint,
        }))
    }
}
