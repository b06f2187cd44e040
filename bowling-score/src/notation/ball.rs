//! Parses one written ball, and adds it to a scorecard.

use super::Notation;
use super::fault::Cause;
use crate::card::{Note, Scorecard};
use crate::notation::lexer::Lexer;
use crate::notation::lexer::characters::circled;
use crate::solver::game::PINS;
use crate::solver::mark::Mark;

/// The first-ball pin counts that can leave a split. At least one pin must fall, and at least two
/// must remain.
const SPLIT_COUNTS: std::ops::RangeInclusive<u8> = 1..=8;

/// One ball as it was written: its mark, and whether it was noted as a split or a foul. It has not
/// yet been checked against a game.
#[derive(Clone, Copy, PartialEq)]
pub struct WrittenBall {
    pub mark: Mark,
    note: Option<Note>,
    /// Whether the ball was written in parentheses, like `(8)`. This marks a split wherever a split
    /// is possible.
    is_bracketed: bool,
}

impl WrittenBall {
    /// Parses the first ball of `text`, and returns it with the number of characters that it uses.
    /// `S` means a split if a digit follows it, and otherwise a strike.
    #[inline(always)]
    pub fn first_of(text: &[char]) -> Option<(Self, usize)> {
        let count = |digit| Mark::Count(digit as u8 - b'0');
        let (mark, note, length) = match *text {
            ['S', digit @ '0'..='9', ..] => (count(digit), Some(Note::Split), 2),
            [digit @ '0'..='9', ..] => (count(digit), None, 1),
            ['X' | 'S', ..] => (Mark::Strike, None, 1),
            ['/' | 'P', ..] => (Mark::Spare, None, 1),
            ['-' | 'G', ..] => (Mark::Count(0), None, 1),
            ['F', ..] => (Mark::Count(0), Some(Note::Foul), 1),
            _ => (Mark::Count(circled(*text.first()?)?), Some(Note::Split), 1),
        };
        Some((
            Self {
                note,
                ..Self::plain(mark)
            },
            length,
        ))
    }

    /// Parses all of `text` as exactly one ball. Here `10` means ten pins, and not a 1 and a 0.
    pub fn whole(text: &[char]) -> Option<Self> {
        match (text, Self::first_of(text)?) {
            (['1', '0'], _) => Some(Self::plain(Mark::Count(PINS))),
            (_, (written, length)) => (length == text.len()).then_some(written),
        }
    }

    pub fn plain(mark: Mark) -> Self {
        Self {
            mark,
            note: None,
            is_bracketed: false,
        }
    }

    pub fn in_brackets(self, is_bracketed: bool) -> Self {
        Self {
            is_bracketed,
            ..self
        }
    }

    /// Adds this ball to `card`, or returns why it is not legal there. `notation` is used only to
    /// word the error's hint.
    #[inline(always)]
    pub fn add_to(self, card: &mut Scorecard, notation: Notation) -> Result<(), Cause> {
        let is_first = card.game().is_fresh_rack();
        let fits_split = matches!(self.mark, Mark::Count(pins) if SPLIT_COUNTS.contains(&pins));
        let note = match self.note {
            Some(Note::Split) if !is_first => return Err(Cause::SplitOnSecondBall),
            Some(Note::Split) if !fits_split => return Err(Cause::ImpossibleSplit),
            None if self.is_bracketed && is_first && fits_split => Some(Note::Split),
            note => note,
        };
        card.bowl(self.mark, note)
            .map_err(|bad| Cause::Mark(bad, notation))
    }
}

/// The parsed contents of a table cell that is meant to contain one ball.
#[derive(Clone, Copy, PartialEq)]
pub enum BallCell {
    Empty,
    Ball(WrittenBall),
    Other,
}

impl BallCell {
    pub fn of(text: &[u8]) -> Self {
        let lexer = Lexer::of(text);
        let items = lexer.items();
        let Some(item) = items.item(0) else {
            return Self::Empty;
        };
        let written = match *items.text(item) {
            _ if items.count() > 1 => None,
            [count @ '0'..='9', 'S'] => WrittenBall::whole(&['S', count]),
            ref text => WrittenBall::whole(text),
        };
        match written {
            Some(written) => Self::Ball(written.in_brackets(items.is_bracketed(item))),
            None => Self::Other,
        }
    }

    /// Returns whether this cell contains a ball with the given `mark`.
    pub fn is(self, mark: Mark) -> bool {
        matches!(self, Self::Ball(written) if written.mark == mark)
    }
}
