//! Reads a line's items in one notation.

use super::Notation;
use super::ball::Written;
use super::fault::{Cause, Fault};
use super::stray::{MAX_STRAY, stray};
use super::symbols::is_ball;
use crate::card::{Ball, MAX_BALLS, Note, Scorecard};
use crate::notation::lexer::characters::{SHEET_MARK, kinds};
use crate::notation::lexer::gap::Gap;
use crate::notation::lexer::items::{Item, Items, number};
use crate::solver::game::{FRAMES, PINS};
use crate::solver::mark::Mark;

/// The balls that a line or a row holds in one notation.
#[derive(Clone)]
pub struct Reading {
    pub notation: Notation,
    pub card: Scorecard,
    /// Where each ball's item starts, or its column.
    places: [usize; MAX_BALLS],
}

impl Reading {
    pub fn empty(notation: Notation) -> Self {
        Self {
            notation,
            card: Scorecard::default(),
            places: [0; _],
        }
    }

    /// Reads the whole line. `is_forced` says that the user has named the notation.
    pub fn new(line: Items<'_>, notation: Notation, is_forced: bool) -> Result<Self, Fault> {
        let mut reading = Self::empty(notation);
        reading.read(line, usize::MAX, is_forced).map(|()| reading)
    }

    /// Reads as far as the character at `end`, or the first fault.
    pub fn up_to(end: usize, line: Items<'_>, notation: Notation) -> (Self, Result<(), Fault>) {
        let mut reading = Self::empty(notation);
        let outcome = reading.read(line, end, false);
        (reading, outcome)
    }

    /// Adds a ball that stands at `place`.
    #[inline(always)]
    pub fn add(&mut self, written: Written, place: usize) -> Result<(), Cause> {
        written.add_to(&mut self.card, self.notation)?;
        self.places[self.card.pins().len() - 1] = place;
        Ok(())
    }

    /// A fault at the next ball.
    pub fn fault(&self, index: usize, cause: Cause) -> Fault {
        Fault {
            index,
            frame: self.card.game().frame(),
            cause,
        }
    }

    /// The fault of pins at `index`, in the cell that a strike leaves free.
    pub fn pins_after_strike(&self, index: usize) -> Fault {
        Fault {
            index,
            frame: self.card.game().frame() - 1,
            cause: Cause::PinsAfterStrike,
        }
    }

    /// Each ball, with its place.
    pub fn placed_balls(&self) -> impl Iterator<Item = (Ball, usize)> {
        self.card.balls().zip(self.places)
    }

    /// Whether some item holds balls of more than one frame.
    pub fn joins_frames(&self) -> bool {
        let mut pairs = self.placed_balls().zip(self.placed_balls().skip(1));
        pairs.any(|((a, here), (b, there))| here == there && a.before.frame() != b.before.frame())
    }

    /// Whether the frames stand apart and one before the tenth is a split. A strike there would
    /// stand alone.
    pub fn shows_split(&self) -> bool {
        let is_split = |ball: Ball| ball.note == Some(Note::Split) && ball.before.frame() < FRAMES;
        self.card.balls().any(is_split) && !self.joins_frames()
    }

    /// The place and the frame of the first ball on which two readings differ.
    pub fn first_difference(&self, other: &Self) -> (usize, u8) {
        let mut others = other.card.balls();
        self.placed_balls()
            .find(|&(ball, _)| Some(ball) != others.next())
            .map_or((self.places[0], 1), |(ball, place)| {
                (place, ball.before.frame())
            })
    }

    fn read(&mut self, line: Items<'_>, end: usize, is_forced: bool) -> Result<(), Fault> {
        let is_marks = matches!(self.notation, Notation::Contest | Notation::Sheet);
        // Whether the last ball was a strike whose second cell has not come yet.
        let mut has_free_cell = false;
        let mut gap_start = line.start();
        for item in line.iter().take_while(|item| item.start < end) {
            let item = Item {
                end: item.end.min(end),
                ..item
            };
            if line.has_delimiter() && self.has_empty_cell(line, gap_start, item, has_free_cell)? {
                has_free_cell = false;
            }
            gap_start = item.end;

            let before = self.card.game();
            let is_filler =
                has_free_cell && self.notation == Notation::Columns && !before.is_fill();
            let outcome = if is_marks {
                self.read_marks(line, item, is_forced)
            } else {
                self.read_count(line, item, is_filler)
            };
            has_free_cell = !is_filler && self.card.ends_in_strike();
            // A date, or a total in a row, can be legal marks too.
            let may_be_stray = is_marks && (3..=MAX_STRAY).contains(&(item.end - item.start));
            if (outcome.is_err() || may_be_stray)
                && let Some(cause) = stray(line, item, before.frame())
            {
                return Err(Fault {
                    index: item.start,
                    frame: before.frame(),
                    cause,
                });
            }
            outcome?;
        }
        Ok(())
    }

    /// Whether the gap from `start` to `item` holds an empty cell, which may only follow a strike.
    fn has_empty_cell(
        &self,
        line: Items<'_>,
        start: usize,
        item: Item,
        follows_strike: bool,
    ) -> Result<bool, Fault> {
        let mut gap = Gap::of(&line.chars()[start..item.start]);
        let follows_item = start > 0;
        if start == line.start() {
            let is_row = line.gaps().any(Gap::is_from_spreadsheet);
            if !(follows_item && is_row) {
                gap = gap.at_line_start(is_row);
            }
        }
        if gap.has_doubtful_cell(follows_item, follows_strike)
            && !(gap.is_double_bar() && self.card.game().is_fill())
        {
            return Err(self.fault(item.start - 1, Cause::EmptyCell));
        }
        Ok(gap.empty_cells(follows_item) > 0)
    }

    /// Reads an item of pins. A filler is the 0 that `columns` has after a strike.
    fn read_count(&mut self, line: Items<'_>, item: Item, is_filler: bool) -> Result<(), Fault> {
        let text = line.text(item);
        let written = match number(text) {
            Some(pins) if pins <= PINS.into() => Some(Written::plain(Mark::Count(pins as u8))),
            _ => Written::whole(text).filter(|_| is_ball(text)),
        };
        match written.ok_or(self.fault(item.start, Cause::NoCount))? {
            written if is_filler && written.mark == Mark::Count(0) => Ok(()),
            _ if is_filler => Err(self.pins_after_strike(item.start)),
            written => self
                .add(written, item.start)
                .map_err(|cause| self.fault(item.start, cause)),
        }
    }

    fn read_marks(&mut self, line: Items<'_>, item: Item, is_forced: bool) -> Result<(), Fault> {
        let mut rest = line.text(item);
        let game = self.card.game();
        if rest == ['1', '0'] && !game.is_over() {
            return Err(self.fault(item.start, Cause::TenAmongMarks));
        }
        // In `(7)/9-` the marks go on after the bracket.
        let follows_bracket = line.chars()[..item.start].ends_with(&[')']);
        if !game.is_fresh_rack() && !game.is_fill() && rest.len() > 1 && !follows_bracket {
            return Err(self.fault(item.start, Cause::ShortFrame));
        }
        let is_bracketed = line.is_bracketed(item);
        while !rest.is_empty() {
            let index = item.end - rest.len();
            let (written, length) = self
                .first_mark(rest, is_forced)
                .map_err(|cause| self.fault(index, cause))?;
            self.add(written.in_brackets(is_bracketed), item.start)
                .map_err(|cause| self.fault(index, cause))?;
            rest = &rest[length..];
        }
        Ok(())
    }

    /// The ball that `text` starts with in this notation, and its length.
    fn first_mark(&self, text: &[char], is_forced: bool) -> Result<(Written, usize), Cause> {
        let ball = match (self.notation, text[0]) {
            (Notation::Sheet, 'P') => return Err(Cause::ContestSpare),
            (Notation::Sheet, 'S') if !text.get(1).is_some_and(char::is_ascii_digit) => {
                return Err(Cause::ContestStrike);
            }
            (Notation::Sheet, _) => Written::first_of(text),
            // Naming the notation is how a user says that `S` is a strike beside `/`.
            (_, c) if kinds(c) & SHEET_MARK != 0 && !(c == '/' && is_forced) => {
                return Err(Cause::SheetMark);
            }
            _ => Written::first_of(&text[..1]),
        };
        ball.ok_or(Cause::NoMark)
    }
}
