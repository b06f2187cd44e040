//! Reads a line's items in one notation.

use super::fault::{Cause, Fault};
use super::line::{Item, Line};
use super::symbols::{circled, is_failed_cell, is_wordy, number};
use super::{Notation, calendar};
use crate::scorecard::{MAX_BALLS, Note, Scorecard};
use crate::solver::game::{FRAMES, PINS};
use crate::solver::mark::Mark;

/// A split leaves at least two pins.
const SPLIT_COUNTS: std::ops::RangeInclusive<u8> = 1..=8;

/// The balls that a line holds in one notation.
pub struct Reading {
    pub notation: Notation,
    pub card: Scorecard,
    forced: bool,
    /// Where each ball stands in the line.
    indices: [u16; MAX_BALLS],
    /// Whether the last ball was a strike whose second cell has not come yet.
    after_strike: bool,
    /// Whether an item has held balls of more than one frame.
    joins_frames: bool,
}

impl Reading {
    /// Reads the whole line. `forced` says that the user named the notation.
    pub fn new(line: &Line, notation: Notation, forced: bool) -> Result<Self, Fault> {
        let mut reading = Self::empty(notation, forced);
        reading.read(line, line.end())?;
        Ok(reading)
    }

    /// Reads as far as the character at `end`, or the first fault.
    pub fn up_to(end: usize, line: &Line, notation: Notation) -> (Self, Result<(), Fault>) {
        let mut reading = Self::empty(notation, false);
        let outcome = reading.read(line, end);
        (reading, outcome)
    }

    fn empty(notation: Notation, forced: bool) -> Self {
        Self {
            notation,
            card: Scorecard::default(),
            forced,
            indices: [0; MAX_BALLS],
            after_strike: false,
            joins_frames: false,
        }
    }

    /// A fault at the next ball.
    pub fn fault(&self, index: usize, cause: Cause) -> Fault {
        let frame = self.card.game().frame();
        Fault {
            index,
            frame,
            cause,
        }
    }

    /// Whether the frames stand apart and one before the tenth is a split. A strike there would
    /// stand alone.
    pub fn shows_split(&self) -> bool {
        let mut splits = self
            .card
            .balls()
            .filter(|ball| ball.note == Some(Note::Split));
        !self.joins_frames && splits.any(|ball| ball.before.frame() < FRAMES)
    }

    /// The index and the frame of the first ball on which two readings differ.
    pub fn parting(&self, other: &Self) -> (usize, u8) {
        let mut others = other.card.balls();
        let mut balls = self.card.balls().zip(self.indices);
        let (ball, index) = balls
            .find(|&(ball, _)| Some(ball) != others.next())
            .unwrap_or_default();
        (index.into(), ball.before.frame())
    }

    fn read(&mut self, line: &Line, end: usize) -> Result<(), Fault> {
        for &item in line.items() {
            let item = Item {
                end: item.end.min(end),
                ..item
            };
            let (text, alone) = (line.text(item), line.items().len() == 1);
            if item.empty_cells > u8::from(self.after_strike) {
                return Err(self.fault(item.start.saturating_sub(1), Cause::EmptyCell));
            }
            self.after_strike &= item.empty_cells == 0;
            if let Some(cause) = self.stray(text, alone, line.is_row()) {
                return Err(self.fault(item.start, cause));
            }
            match self.notation {
                Notation::Contest | Notation::Sheet => self.read_marks(text, item.start)?,
                Notation::Pins | Notation::Columns => self.read_count(text, item.start)?,
            }
        }
        Ok(())
    }

    /// What an item is, if it belongs in a column of its own and not among the balls.
    fn stray(&self, text: &[char], alone: bool, in_row: bool) -> Option<Cause> {
        if text.len() < 3 {
            None
        } else if calendar::is_full_date(text) || (!alone && calendar::is_date(text)) {
            Some(Cause::Date)
        } else if is_failed_cell(text) {
            Some(Cause::FailedCell)
        } else if calendar::is_time(text) {
            Some(Cause::Time)
        } else if text.len() < 8 && is_wordy(text) && !matches!(text, ['X' | 'S', 'X' | 'S', _]) {
            Some(Cause::Word)
        } else {
            let early = in_row && text.len() == 3 && self.card.game().frame() < FRAMES;
            (early && number(text).is_some()).then_some(Cause::Total)
        }
    }

    fn read_count(&mut self, text: &[char], index: usize) -> Result<(), Fault> {
        let (pins, note) = match text {
            ['-' | 'G'] => (0, None),
            ['F'] => (0, Some(Note::Foul)),
            _ => match number(text).map(u8::try_from) {
                Some(Ok(pins @ 0..=PINS)) => (pins, None),
                _ => return Err(self.fault(index, Cause::NoCount)),
            },
        };
        let game = self.card.game();
        if self.notation == Notation::Columns && self.after_strike && !game.is_fill() {
            self.after_strike = false;
            let (frame, cause) = (game.frame() - 1, Cause::PinsAfterStrike);
            return if pins == 0 {
                Ok(())
            } else {
                Err(Fault {
                    index,
                    frame,
                    cause,
                })
            };
        }
        self.push(Mark::Count(pins), note, index)
    }

    fn read_marks(&mut self, text: &[char], start: usize) -> Result<(), Fault> {
        let game = self.card.game();
        if text == ['1', '0'] && !game.is_over() {
            return Err(self.fault(start, Cause::TenAmongMarks));
        }
        if text.len() > 1 && !game.is_fresh_rack() && !game.is_fill() {
            return Err(self.fault(start, Cause::ShortFrame));
        }
        let mut rest = text;
        while !rest.is_empty() {
            let index = start + text.len() - rest.len();
            let (mark, note, length) = self.mark(rest).map_err(|bad| self.fault(index, bad))?;
            self.joins_frames |= self.card.game().frame() != game.frame();
            self.push(mark, note, index)?;
            rest = &rest[length..];
        }
        Ok(())
    }

    /// The first mark of `text`, which is not empty, and how many characters it takes.
    #[inline]
    fn mark(&self, text: &[char]) -> Result<(Mark, Option<Note>, usize), Cause> {
        let on_sheet = self.notation == Notation::Sheet;
        let mark = match text[0] {
            'G' | '-' => Mark::Count(0),
            'F' => return Ok((Mark::Count(0), Some(Note::Foul), 1)),
            'X' if on_sheet => Mark::Strike,
            // Naming the notation is how a user says that `S` is a strike beside `/`.
            '/' if on_sheet || self.forced => Mark::Spare,
            'S' if on_sheet => {
                let count = text.get(1).and_then(|c| c.to_digit(10));
                return self.split(count.ok_or(Cause::ContestStrike)? as u8, 2);
            }
            'P' if on_sheet => return Err(Cause::ContestSpare),
            'S' => Mark::Strike,
            'P' => Mark::Spare,
            'X' | '/' => return Err(Cause::SheetMark),
            c => match circled(c) {
                Some(count) if on_sheet => return self.split(count, 1),
                Some(_) => return Err(Cause::SheetMark),
                None => Mark::Count(c.to_digit(10).ok_or(Cause::NoMark)? as u8),
            },
        };
        Ok((mark, None, 1))
    }

    fn split(&self, count: u8, length: usize) -> Result<(Mark, Option<Note>, usize), Cause> {
        if !self.card.game().is_fresh_rack() {
            Err(Cause::SplitOnSecondBall)
        } else if !SPLIT_COUNTS.contains(&count) {
            Err(Cause::ImpossibleSplit)
        } else {
            Ok((Mark::Count(count), Some(Note::Split), length))
        }
    }

    #[inline]
    fn push(&mut self, mark: Mark, note: Option<Note>, index: usize) -> Result<(), Fault> {
        let (before, count) = (self.card.game(), self.card.pins().count());
        let refused = |bad| Cause::Mark(bad, self.notation);
        let outcome = self.card.push(mark, note).map_err(refused);
        outcome.map_err(|cause| self.fault(index, cause))?;
        self.indices[count] = index as u16;
        self.after_strike = before.is_fresh_rack() & self.card.game().is_fresh_rack();
        Ok(())
    }
}
