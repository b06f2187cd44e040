//! Reads a line's items in one notation.

use super::Notation;
use super::ball::Written;
use super::fault::{Cause, Fault};
use super::stray::{MAX_STRAY, stray};
use super::symbols::number;
use crate::lexer::characters::{
    CONTEST_MARK, DELIMITER, Kinds, SHEET_MARK, STRIKE_OR_SPLIT, kinds,
};
use crate::lexer::gap::Gap;
use crate::lexer::items::{Item, Items};
use crate::positions::{NO_MARK, STRIKE};
use crate::scorecard::{MAX_BALLS, Note, Scorecard};
use crate::solver::game::{FRAMES, Game, PINS};

/// The balls that a line holds in one notation.
#[derive(Clone)]
pub struct Reading {
    pub notation: Notation,
    pub card: Scorecard,
    /// Whether the user named the notation.
    forced: bool,
    /// For each ball that starts an item, one more than that item's number.
    items: [u8; MAX_BALLS + 1],
}

impl Default for Reading {
    fn default() -> Self {
        Self::empty(Notation::Pins, false)
    }
}

impl Reading {
    /// Reads the whole line.
    pub fn new(line: Items<'_>, notation: Notation, forced: bool) -> Result<Self, Fault> {
        let mut reading = Self::default();
        reading.redo(&line, notation, forced).map(|()| reading)
    }

    /// As [`Reading::new`], in place. A copy of a card that is fresh from its bytes stalls the processor.
    #[inline(always)]
    pub fn redo(
        &mut self,
        line: &Items<'_>,
        notation: Notation,
        forced: bool,
    ) -> Result<(), Fault> {
        *self = Self::empty(notation, forced);
        match notation {
            Notation::Contest | Notation::Sheet if self.read_joined_game(line) => Ok(()),
            Notation::Contest | Notation::Sheet => self.read::<true>(line, usize::MAX),
            Notation::Pins | Notation::Columns => self.read::<false>(line, usize::MAX),
        }
    }

    /// As [`Reading::redo`] for `Pins`, if each item is a legal count. Says whether it is.
    #[inline(never)]
    pub fn redo_as_counts(&mut self, line: &Items<'_>) -> bool {
        *self = Self::empty(Notation::Pins, false);
        self.read_plain_counts(*line) == line.count()
    }

    /// Reads as far as the character at `end`, or the first fault.
    pub fn up_to(end: usize, line: Items<'_>, notation: Notation) -> (Self, Result<(), Fault>) {
        let mut reading = Self::empty(notation, false);
        let outcome = match notation {
            Notation::Contest | Notation::Sheet => reading.read::<true>(&line, end),
            Notation::Pins | Notation::Columns => reading.read::<false>(&line, end),
        };
        (reading, outcome)
    }

    fn empty(notation: Notation, forced: bool) -> Self {
        Self {
            notation,
            card: Scorecard::default(),
            forced,
            items: [0; _],
        }
    }

    /// A fault at the next ball.
    #[cold]
    pub fn fault(&self, index: usize, cause: Cause) -> Fault {
        Fault {
            index,
            frame: self.card.game().frame(),
            cause,
        }
    }

    /// The number of the item that holds each ball, and the ball's frame.
    pub fn items_and_frames(&self) -> impl Iterator<Item = (usize, u8)> {
        self.card
            .balls()
            .zip(self.items)
            .scan(0, |item, (ball, starts)| {
                *item = starts.max(*item);
                Some((usize::from(*item) - 1, ball.before.frame()))
            })
    }

    /// Whether some item holds balls of more than one frame.
    pub fn joins_frames(&self) -> bool {
        let mut pairs = self.items_and_frames().zip(self.items_and_frames().skip(1));
        pairs.any(|(ball, next)| ball.0 == next.0 && ball.1 != next.1)
    }

    /// Whether the frames stand apart and one before the tenth is a split. A strike there would
    /// stand alone.
    pub fn shows_split(&self) -> bool {
        let mut splits = self
            .card
            .balls()
            .filter(|ball| ball.note == Some(Note::Split));
        splits.any(|ball| ball.before.frame() < FRAMES) && !self.joins_frames()
    }

    /// The item and the frame of the first ball on which two readings differ.
    pub fn parting(&self, other: &Self) -> (usize, u8) {
        let mut others = other.card.balls();
        let mut balls = self.card.balls().zip(self.items_and_frames());
        balls
            .find(|&(ball, _)| Some(ball) != others.next())
            .map_or((0, 1), |(_, place)| place)
    }

    #[inline(never)]
    fn read<const IS_MARKS: bool>(&mut self, line: &Items<'_>, end: usize) -> Result<(), Fault> {
        let (line, has_cells) = (*line, line.may_have_empty_cells());
        // The count of balls at which a strike last had its second cell.
        let mut filled_at = 0;
        let done = match self.notation {
            _ if end < usize::MAX => 0,
            _ if IS_MARKS => self.read_plain_frames(line),
            Notation::Pins => self.read_plain_counts(line),
            _ => 0,
        };
        let last_done = line.item(done.wrapping_sub(1));
        let mut gap_start = last_done.map_or(line.start(), |item| item.end);
        for (number, item) in line.iter().enumerate().skip(done) {
            if item.start >= end {
                break;
            }
            let (item, count) = (
                Item {
                    end: item.end.min(end),
                    ..item
                },
                self.card.pins().len(),
            );
            let after_strike =
                |card: &Scorecard, filled_at| filled_at < count && card.ends_in_strike();
            // One separator between two items makes no empty cell.
            if has_cells && item.start - gap_start > usize::from(number > 0) {
                let gap = Gap::of(&line.chars()[gap_start..item.start]);
                if self.has_empty_cell(line, number, gap, after_strike(&self.card, filled_at))? {
                    filled_at = count;
                }
            }
            gap_start = item.end;

            self.items[count] = number as u8 + 1;
            let before = self.card.game();
            let outcome = if IS_MARKS {
                self.read_marks(line, item, before)
            } else if self.notation == Notation::Columns
                && !before.is_fill()
                && after_strike(&self.card, filled_at)
            {
                filled_at = count;
                self.read_filler(line, item)
            } else {
                self.read_count(line, item)
            };
            // A stray can be legal marks only if it is a date, or a total in a row.
            let length = item.end - item.start;
            let may_be_stray = IS_MARKS
                && length > 2
                && length <= MAX_STRAY
                && (length > 5 || before.frame() < FRAMES);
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

    /// Reads a line that is one item of plain marks, too long to be a date, if it is legal.
    #[inline(always)]
    fn read_joined_game(&mut self, line: &Items<'_>) -> bool {
        let is_plain =
            line.count() == 1 && !line.has(DELIMITER | Self::misread_by_code(self.notation));
        let item = line.item(0).filter(|item| {
            is_plain && (MAX_STRAY + 1..=MAX_BALLS).contains(&(item.end - item.start))
        });
        self.items[0] = 1;
        item.is_some_and(|item| self.card.bowl_all(line.codes(item)).is_some())
    }

    /// Reads the first items for as long as each is a legal count with at most one separator before
    /// it. Gives their number.
    #[inline(always)]
    fn read_plain_counts(&mut self, line: Items<'_>) -> usize {
        let has_cells = line.may_have_empty_cells();
        // The delimiter that ends a name's cell is no part of an empty one.
        let mut next_start = line.start() + usize::from(line.start() > 0);
        self.items = std::array::from_fn(|ball| ball as u8 + 1);
        self.card.bowl(line.iter().map(move |item| {
            let is_plain =
                !has_cells | (item.start <= std::mem::replace(&mut next_start, item.end + 1));
            if is_plain { line.pins(item) } else { NO_MARK }
        }))
    }

    /// As [`Reading::read_plain_counts`], for items that are each one of the first nine frames.
    #[inline(always)]
    fn read_plain_frames(&mut self, line: Items<'_>) -> usize {
        if line.may_have_empty_cells() || line.has(Self::misread_by_code(self.notation)) {
            return 0;
        }
        let (mut codes, mut balls, mut frames) = ([NO_MARK; MAX_BALLS], 0, 0);
        for item in line.iter().take(usize::from(FRAMES) - 1) {
            let (pair, length) = (line.first_codes(item), item.end - item.start);
            if (length != 2 - usize::from(pair[0] == STRIKE)) | (pair == [1, 0]) {
                break;
            }
            frames += 1;
            (codes[balls], codes[balls + 1], self.items[balls]) = (pair[0], pair[1], frames);
            balls += length;
        }
        let added = self.card.bowl_all(codes[..balls].iter().copied());
        added.map_or(0, |_| frames.into())
    }

    /// Whether the `gap` before the item with this `number` holds an empty cell that may stand there.
    #[inline]
    fn has_empty_cell(
        &self,
        line: Items<'_>,
        number: usize,
        mut gap: Gap,
        after_strike: bool,
    ) -> Result<bool, Fault> {
        let follows_item = number > 0 || line.start() > 0;
        if number == 0 {
            let is_row = line.gaps().any(Gap::is_from_spreadsheet);
            if !(follows_item && is_row) {
                gap = gap.at_line_start(is_row);
            }
        }
        if gap.has_doubtful_cell(follows_item, after_strike)
            && !(gap.is_double_bar() && self.card.game().is_fill())
        {
            return Err(self.fault(
                line.item(number).map_or(0, |item| item.start - 1),
                Cause::EmptyCell,
            ));
        }
        Ok(gap.empty_cells(follows_item) > 0)
    }

    #[inline(always)]
    fn count(&self, line: Items<'_>, item: Item) -> Result<Written, Fault> {
        match (line.short_number(item), line.text(item)) {
            (Some(pins), _) if pins <= PINS.into() => Ok(Written::plain(pins as u8)),
            (_, ['-' | 'G']) => Ok(Written::MISS),
            (_, text) => Written::noted(text)
                .filter(|_| text == ['F'])
                .map(|(foul, _)| foul)
                .or_else(|| {
                    number(text)
                        .filter(|&pins| pins <= PINS.into())
                        .map(|pins| Written::plain(pins as u8))
                })
                .ok_or_else(|| self.fault(item.start, Cause::NoCount)),
        }
    }

    #[inline(always)]
    fn read_count(&mut self, line: Items<'_>, item: Item) -> Result<(), Fault> {
        let added = self
            .count(line, item)?
            .add_to(&mut self.card, self.notation);
        added.map_err(|cause| self.fault(item.start, cause))
    }

    /// Reads the cell that `columns` has after a strike.
    fn read_filler(&self, line: Items<'_>, item: Item) -> Result<(), Fault> {
        let (index, frame) = (item.start, self.card.game().frame() - 1);
        match self.count(line, item)?.code {
            0 => Ok(()),
            _ => Err(Fault {
                index,
                frame,
                cause: Cause::PinsAfterStrike,
            }),
        }
    }

    #[inline(always)]
    fn read_marks(&mut self, line: Items<'_>, item: Item, game: Game) -> Result<(), Fault> {
        let (text, chars) = (line.text(item), line.chars());
        let opener = chars.get(item.start.wrapping_sub(1));
        if text == ['1', '0'] && !game.is_over() {
            return Err(self.fault(item.start, Cause::TenAmongMarks));
        }
        // In `(7)/9-` the marks go on after the bracket.
        if (!game.is_fresh_rack() & !game.is_fill() & (text.len() > 1)) && opener != Some(&')') {
            return Err(self.fault(item.start, Cause::ShortFrame));
        }
        if let (Some('('), [count @ '0'..='9'], Some(')')) = (opener, text, chars.get(item.end)) {
            let added =
                Written::bracketed(*count as u8 - b'0', game).add_to(&mut self.card, self.notation);
            return added.map_err(|cause| self.fault(item.start, cause));
        }
        let mut rest = item;
        if !line.has(Self::misread_by_code(self.notation)) {
            rest.start += self.card.bowl(line.codes(item));
        }
        match rest.start == rest.end {
            true => Ok(()),
            false => self.read_one_by_one(line, rest),
        }
    }

    /// The marks that are not the ball of their code in a notation.
    #[inline(always)]
    fn misread_by_code(notation: Notation) -> Kinds {
        if notation == Notation::Sheet {
            CONTEST_MARK | STRIKE_OR_SPLIT
        } else {
            SHEET_MARK
        }
    }

    #[inline(never)]
    fn read_one_by_one(&mut self, line: Items<'_>, mut rest: Item) -> Result<(), Fault> {
        while let Some(code) = line.codes(rest).next() {
            let length = self.read_mark(line.text(rest), Written::plain(code));
            rest.start += length.map_err(|cause| self.fault(rest.start, cause))?;
        }
        Ok(())
    }

    /// Reads the mark at the start of `text`, which is `plain` if it is nothing else, and gives its length.
    fn read_mark(&mut self, text: &[char], plain: Written) -> Result<usize, Cause> {
        let (written, length) = match (self.notation, text[0]) {
            (Notation::Sheet, 'P') => return Err(Cause::ContestSpare),
            (Notation::Sheet, 'S') => Written::noted(text).ok_or(Cause::ContestStrike)?,
            (Notation::Sheet, _) | (_, 'F') => Written::noted(text).unwrap_or((plain, 1)),
            // Naming the notation is how a user says that `S` is a strike beside `/`.
            (_, '/') if self.forced => (plain, 1),
            (_, c) if kinds(c) & SHEET_MARK != 0 => return Err(Cause::SheetMark),
            _ => (plain, 1),
        };
        written
            .add_to(&mut self.card, self.notation)
            .map(|()| length)
    }
}
