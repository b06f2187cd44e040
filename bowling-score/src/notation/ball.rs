//! Reads one written ball, and adds it to a card.

use super::Notation;
use super::fault::Cause;
use crate::lexer::characters::circled;
use crate::positions::{Code, refusal};
use crate::scorecard::{Note, Scorecard};
use crate::solver::game::Game;

/// A split leaves at least two pins.
const SPLIT_COUNTS: std::ops::RangeInclusive<u8> = 1..=8;

/// A mark, and what is noted with it.
#[derive(Clone, Copy, PartialEq)]
pub struct Written {
    pub code: Code,
    pub note: Option<Note>,
}

impl Written {
    pub const MISS: Self = Self::plain(0);

    pub const fn plain(code: Code) -> Self {
        Self { code, note: None }
    }

    pub fn split(count: u8) -> Self {
        Self {
            code: count,
            note: Some(Note::Split),
        }
    }

    /// A count in brackets, which is a split where one can stand as the next ball of `game`.
    pub fn bracketed(count: u8, game: Game) -> Self {
        match game.is_fresh_rack() && SPLIT_COUNTS.contains(&count) {
            true => Self::split(count),
            false => Self::plain(count),
        }
    }

    /// The foul or the split that `text` starts with, and how many characters it takes.
    pub fn noted(text: &[char]) -> Option<(Self, usize)> {
        match *text {
            ['F', ..] => Some((
                Self {
                    code: 0,
                    note: Some(Note::Foul),
                },
                1,
            )),
            ['S', count @ '0'..='9', ..] => Some((Self::split(count as u8 - b'0'), 2)),
            [c, ..] => Some((Self::split(circled(c)?), 1)),
            [] => None,
        }
    }

    /// Refuses a split that cannot be the next ball of `game`.
    pub fn check_split(self, game: Game) -> Result<(), Cause> {
        match self.note {
            Some(Note::Split) if !game.is_fresh_rack() => Err(Cause::SplitOnSecondBall),
            Some(Note::Split) if !SPLIT_COUNTS.contains(&self.code) => Err(Cause::ImpossibleSplit),
            _ => Ok(()),
        }
    }

    /// Why it cannot be the next ball of `game`. A mended mark would be written in `notation`.
    #[cold]
    pub fn refusal(self, game: Game, notation: Notation) -> Cause {
        refusal(game, self.code).map_or(Cause::NoMark, |bad| Cause::Mark(bad, notation))
    }

    /// Adds the ball to `card`.
    #[inline(always)]
    pub fn add_to(self, card: &mut Scorecard, notation: Notation) -> Result<(), Cause> {
        if self.note.is_some() {
            self.check_split(card.game())?;
        }
        if card.bowl([self.code]) == 0 {
            return Err(self.refusal(card.game(), notation));
        }
        if self.note.is_some() {
            let last = card.pins().len() - 1;
            card.annotate(last, self.note);
        }
        Ok(())
    }
}
