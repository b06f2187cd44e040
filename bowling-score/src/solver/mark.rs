//! Marks: a ball written as what it did to the rack.

use super::game::{Game, IllegalBall, PINS};
use std::error::Error;
use std::fmt;

/// One ball, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// All ten pins with the first ball at a rack.
    Strike,
    /// The rest of the pins with the second.
    Spare,
    /// A count of pins.
    Count(u8),
}

impl Mark {
    /// Bowls the mark as the next ball of `game`. Gives its pins and the game after it.
    #[inline]
    pub(crate) fn bowl(self, game: Game) -> Result<(u8, Game), BadMark> {
        let pins = match self {
            Self::Count(pins) => pins,
            Self::Strike | Self::Spare => game.standing(),
        };
        let next = game.roll(pins).map_err(BadMark::Illegal)?;
        // Ten pins with the last fill ball score the same under either mark, so `S-S` may stand.
        let either = game.is_fill() && pins == PINS;
        match (self, game.is_fresh_rack()) {
            (Self::Strike, false) if !either => Err(BadMark::StrikeOnSecondBall),
            (Self::Spare, true) => Err(BadMark::SpareOnFirstBall),
            _ => Ok((pins, next)),
        }
    }
}

/// Why a mark cannot be the next ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadMark {
    /// The rules refuse the ball.
    Illegal(IllegalBall),
    /// A strike needs a fresh rack.
    StrikeOnSecondBall,
    /// A spare needs a ball before it.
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
