//! Parses the items of a line as the balls of a game, in one given notation.

use super::Notation;
use super::ball::WrittenBall;
use super::dashed::is_dashed_frame;
use super::fault::{Cause, Fault};
use super::stray::{MAX_STRAY, stray};
use super::symbols::is_ball;
use crate::card::{Ball, MAX_BALLS, Note, Scorecard, card_of};
use crate::notation::lexer::characters::{SHEET_MARK, kinds};
use crate::notation::lexer::gap::{Follows, Gap};
use crate::notation::lexer::items::{Item, Items, number};
use crate::solver::game::{FRAMES, PINS};
use crate::solver::mark::Mark;
use std::iter;
use std::ops::Range;

/// Whether the notation was named by the user or guessed from the line.
#[derive(Clone, Copy, PartialEq)]
pub enum ChosenBy {
    User,
    Guess,
}

/// The result of parsing a line or a table row in one notation: a scorecard, and where in the input
/// each ball was found.
#[derive(Clone)]
pub struct Reading {
    pub notation: Notation,
    pub card: Scorecard,
    /// Where each ball was found. In a line of text, this is the character index of the word that
    /// contains the ball. In a table, it is the ball's column.
    places: [usize; MAX_BALLS],
    /// The number of placeholder misses at the start of the card. They fill the earlier frames when
    /// the input contains only the end of a game.
    unwritten: u8,
}

impl Reading {
    pub fn empty(notation: Notation) -> Self {
        Self {
            notation,
            card: Scorecard::default(),
            places: [0; _],
            unwritten: 0,
        }
    }

    /// Parses the whole `line` in `notation`, or returns the first error.
    pub fn new(line: Items<'_>, notation: Notation, chosen_by: ChosenBy) -> Result<Self, Fault> {
        let mut reading = Self::empty(notation);
        reading.read(line, usize::MAX, chosen_by)?;
        Ok(reading)
    }

    /// Parses `line` up to character index `end`, or up to the first error. Returns the balls
    /// parsed so far, together with that error if there was one.
    pub fn up_to(end: usize, line: Items<'_>, notation: Notation) -> (Self, Result<(), Fault>) {
        let mut reading = Self::empty(notation);
        let outcome = reading.read(line, end, ChosenBy::Guess);
        (reading, outcome)
    }

    /// Adds a ball to the card, and records `place` (a character index or a table column) as where
    /// it was found.
    #[inline(always)]
    pub fn add(&mut self, written: WrittenBall, place: usize) -> Result<(), Cause> {
        written.add_to(&mut self.card, self.notation)?;
        self.places[self.card.pins().len() - 1] = place;
        Ok(())
    }

    /// Returns an error at `index` in the input, attributed to the frame of the next ball.
    pub fn fault(&self, index: usize, cause: Cause) -> Fault {
        Fault {
            index,
            frame: self.card.game().frame(),
            cause,
        }
    }

    /// Returns the error for a pin count at `index` in the cell after a strike, which must be empty
    /// or 0.
    pub fn pins_after_strike(&self, index: usize) -> Fault {
        Fault {
            index,
            frame: self.card.game().frame() - 1,
            cause: Cause::PinsAfterStrike,
        }
    }

    /// Returns each ball that is written in the input, with its character index or table column.
    pub fn placed_balls(&self) -> impl Iterator<Item = (Ball, usize)> {
        self.card
            .balls()
            .zip(self.places)
            .skip(self.unwritten.into())
    }

    /// Returns whether the game is written from its first frame on.
    pub fn is_whole_game(&self) -> bool {
        self.unwritten == 0
    }

    /// Returns whether balls of different frames are written together with no separator, as in
    /// `X7/`.
    pub fn joins_frames(&self) -> bool {
        let mut pairs = self.placed_balls().zip(self.placed_balls().skip(1));
        pairs.any(|((a, here), (b, there))| here == there && a.before.frame() != b.before.frame())
    }

    /// Returns whether the game's text proves that `S` means a split and not a strike. An example
    /// is `X S72 9-`: the frames are written apart, so a strike would stand alone.
    pub fn shows_split(&self) -> bool {
        let is_split = |ball: Ball| ball.note == Some(Note::Split) && ball.before.frame() < FRAMES;
        self.card.balls().any(is_split) && !self.joins_frames()
    }

    /// Returns the place in the input and the frame number of the first ball on which this parse
    /// and `other` disagree.
    pub fn first_difference(&self, other: &Self) -> (usize, u8) {
        let mut others = other.placed_balls().map(|(ball, _)| ball);
        self.placed_balls()
            .find(|&(ball, _)| Some(ball) != others.next())
            .map_or((self.places[0], 1), |(ball, place)| {
                (place, ball.before.frame())
            })
    }

    fn read(&mut self, line: Items<'_>, end: usize, chosen_by: ChosenBy) -> Result<(), Fault> {
        if line.frames_before() > 0 {
            self.unwritten = 2 * line.frames_before();
            self.card = card_of(iter::repeat_n(0, self.unwritten.into()));
        }
        let is_marks = matches!(self.notation, Notation::Contest | Notation::Sheet);
        // Whether the last ball was a strike whose unused second cell has not been passed yet.
        let mut has_free_cell = false;
        let mut gap_start = line.start();
        for item in line.iter().take_while(|item| item.start < end) {
            let item = Item {
                end: item.end.min(end),
                ..item
            };
            if line.has_delimiter()
                && self.count_empty_cells(line, gap_start..item.start, has_free_cell)? > 0
            {
                has_free_cell = false;
            }
            gap_start = item.end;

            let before = self.card.game();
            let is_filler =
                has_free_cell && self.notation == Notation::Columns && !before.is_fill();
            let outcome = if is_marks {
                self.read_marks(line, item, chosen_by)
            } else if is_filler {
                self.read_filler(line, item)
            } else {
                self.read_count(line, item)
            };
            has_free_cell = !is_filler && self.card.has_free_cell();
            // A date, or a total in a table row, can also parse as legal marks.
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

    /// Returns the number of empty cells in the character range `between`, which lies between two
    /// words of `line`. Only the cell after a strike may be empty. Any other empty cell is an
    /// error, because it could mean a miss.
    fn count_empty_cells(
        &self,
        line: Items<'_>,
        between: Range<usize>,
        has_free_cell: bool,
    ) -> Result<u8, Fault> {
        let mut gap = Gap::of(&line.chars()[between.clone()]);
        let follows_item = between.start > 0;
        if between.start == line.start() {
            if !line.gaps().any(Gap::is_from_spreadsheet) {
                gap = gap.without_indent().without_border();
            } else if !follows_item {
                gap = gap.without_border();
            }
        }
        let follows = if !follows_item {
            Follows::LineStart
        } else if has_free_cell {
            Follows::Strike
        } else {
            Follows::Item
        };
        if gap.has_doubtful_cell(follows) && !(gap.is_double_bar() && self.card.game().is_fill()) {
            return Err(self.fault(between.end - 1, Cause::EmptyCell));
        }
        Ok(gap.empty_cells(follows))
    }

    /// Parses `item` as the pin count of one ball, such as `7`, `10` or `-`.
    fn parse_count(&self, line: Items<'_>, item: Item) -> Result<WrittenBall, Fault> {
        let text = line.text(item);
        let written = match number(text) {
            Some(pins) if pins <= PINS.into() => Some(WrittenBall::plain(Mark::Count(pins as u8))),
            _ if is_ball(text) => WrittenBall::whole(text),
            _ => None,
        };
        written.ok_or_else(|| self.fault(item.start, Cause::NoCount))
    }

    fn read_count(&mut self, line: Items<'_>, item: Item) -> Result<(), Fault> {
        let written = self.parse_count(line, item)?;
        self.add(written, item.start)
            .map_err(|cause| self.fault(item.start, cause))
    }

    /// Checks that `item` is 0. Used for the cell after a strike, in input that has two cells for
    /// every frame, as in `10,0`.
    fn read_filler(&self, line: Items<'_>, item: Item) -> Result<(), Fault> {
        match self.parse_count(line, item)?.mark {
            Mark::Count(0) => Ok(()),
            _ => Err(self.pins_after_strike(item.start)),
        }
    }

    fn read_marks(
        &mut self,
        line: Items<'_>,
        item: Item,
        chosen_by: ChosenBy,
    ) -> Result<(), Fault> {
        let mut rest = line.text(item);
        let game = self.card.game();
        if rest == ['1', '0'] && !game.is_over() {
            return Err(self.fault(item.start, Cause::TenAmongMarks));
        }
        // In `(7)/9-` the frame continues after the closing parenthesis.
        let follows_bracket = line.chars()[..item.start].ends_with(&[')']);
        if !game.is_fresh_rack() && !game.is_fill() && rest.len() > 1 && !follows_bracket {
            return Err(self.fault(item.start, Cause::ShortFrame));
        }
        // A game written as a single item, such as `9-8`, is parsed ball by ball if possible.
        let may_be_whole_game =
            line.count() == 1 && self.is_whole_game() && !rest.ends_with(&['/']);
        if !may_be_whole_game && game.is_fresh_rack() && !game.is_over() && is_dashed_frame(rest) {
            return Err(self.fault(item.start, Cause::DashedFrame));
        }
        let is_bracketed = line.is_bracketed(item);
        while !rest.is_empty() {
            let index = item.end - rest.len();
            let (written, length) = self
                .first_mark(rest, chosen_by)
                .map_err(|cause| self.fault(index, cause))?;
            self.add(written.in_brackets(is_bracketed), item.start)
                .map_err(|cause| self.fault(index, cause))?;
            rest = &rest[length..];
        }
        Ok(())
    }

    /// Parses the first ball of `text`, using the notation in `self.notation`. Returns the ball and
    /// the number of characters that it takes up.
    fn first_mark(
        &self,
        text: &[char],
        chosen_by: ChosenBy,
    ) -> Result<(WrittenBall, usize), Cause> {
        let ball = match (self.notation, text[0]) {
            (Notation::Sheet, 'P') => return Err(Cause::ContestSpare),
            (Notation::Sheet, 'S') if !text.get(1).is_some_and(char::is_ascii_digit) => {
                return Err(Cause::ContestStrike);
            }
            (Notation::Sheet, _) => WrittenBall::first_of(text),
            // `/` is accepted among contest marks only if the user named that notation, and so has
            // said that `S` is a strike.
            (_, c) if kinds(c) & SHEET_MARK != 0 && !(c == '/' && chosen_by == ChosenBy::User) => {
                return Err(Cause::SheetMark);
            }
            _ => WrittenBall::first_of(&text[..1]),
        };
        ball.ok_or(Cause::NoMark)
    }
}
