//! Marks, which write a ball as a strike, a spare or a number of pins.

use super::game::{Game, IllegalBall, PINS};
use std::error::Error;
use std::fmt;

/// One ball as a scorer writes it: a strike, a spare or a number of pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// All ten pins with the first ball at a rack.
    Strike,
    /// All the remaining pins with the second ball at a rack.
    Spare,
    /// A ball written as the number of pins that it knocked down.
    Count(u8),
}

impl Mark {
    /// Bowls this mark as the next ball of `game`, and returns its pins and the game after it.
    #[inline]
    pub(crate) fn bowl(self, game: Game) -> Result<(u8, Game), BadMark> {
        let pins = match self {
            Self::Count(pins) => pins,
            Self::Strike | Self::Spare => game.standing(),
        };
        let next = game.roll(pins).map_err(BadMark::Illegal)?;
        // Ten pins with the last fill ball score the same under either mark, so `S-S` is accepted.
        let either = game.is_fill() && pins == PINS;
        match (self, game.is_fresh_rack()) {
            (Self::Strike, false) if !either => Err(BadMark::StrikeOnSecondBall),
            (Self::Spare, true) => Err(BadMark::SpareOnFirstBall),
            _ => Ok((pins, next)),
        }
    }
}

/// The reason why a mark (a strike, a spare or a pin count) cannot be the next ball of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadMark {
    /// The ball breaks the rules: the game is over, or too few pins are standing.
    Illegal(IllegalBall),
    /// A strike is marked on the second ball at a rack, where only a spare is possible.
    StrikeOnSecondBall,
    /// A spare is marked on the first ball at a rack, where only a strike is possible.
    SpareOnFirstBall,
}

impl fmt::Display for BadMark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal(ball) => ball.fmt(f),
            Self::StrikeOnSecondBall => f.write_str("a strike mark on a second ball"),
            Self::SpareOnFirstBall => f.write_str("a spare mark on the first ball at a rack"),
        }
    }
}

impl Error for BadMark {}
