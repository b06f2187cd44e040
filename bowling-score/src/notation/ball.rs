//! Reads one written ball, and adds it to a card.

use super::Notation;
use super::fault::Cause;
use crate::card::{Note, Scorecard};
use crate::notation::lexer::Lexer;
use crate::notation::lexer::characters::circled;
use crate::solver::game::PINS;
use crate::solver::mark::Mark;

/// A split leaves at least two pins.
const SPLIT_COUNTS: std::ops::RangeInclusive<u8> = 1..=8;

/// A mark, and what is noted with it.
#[derive(Clone, Copy, PartialEq)]
pub struct Written {
    pub mark: Mark,
    note: Option<Note>,
    /// A count in brackets is a split where one can stand.
    is_bracketed: bool,
}

impl Written {
    /// The ball that `text` starts with, and how many characters it takes. `S` before a digit is a
    /// split, and otherwise a strike.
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

    /// The ball that all of `text` is. Here `10` is ten pins.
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

    /// Adds the ball to `card`. A mended mark would be written in `notation`.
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

/// What a table's cell for one ball holds.
#[derive(Clone, Copy, PartialEq)]
pub enum BallCell {
    Empty,
    Ball(Written),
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
            [count @ '0'..='9', 'S'] => Written::whole(&['S', count]),
            ref text => Written::whole(text),
        };
        match written {
            Some(written) => Self::Ball(written.in_brackets(items.is_bracketed(item))),
            None => Self::Other,
        }
    }

    /// Whether it is a ball with this `mark`.
    pub fn is(self, mark: Mark) -> bool {
        matches!(self, Self::Ball(written) if written.mark == mark)
    }
}
