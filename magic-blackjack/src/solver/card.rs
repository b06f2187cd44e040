//! The cards and the moves.

use std::fmt;

/// One more than the highest card. Any card has one partner with which it makes this sum.
pub const ROUND: u16 = 14;

/// A card worth 1 to 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    pub(crate) const ONE: Self = Self(1);
    pub(crate) const TWO: Self = Self(2);

    /// The card worth `value`, if that is from 1 to 13.
    pub fn new(value: u16) -> Option<Self> {
        (1..ROUND).contains(&value).then_some(Self(value as u8))
    }

    /// Its worth.
    pub fn value(self) -> u16 {
        u16::from(self.0)
    }

    /// The card that makes 14 with this one.
    pub fn partner(self) -> Self {
        Self(ROUND as u8 - self.0)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Our turn. It is displayed as the protocol's `a b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The card that we play.
    pub card: Card,
    /// The card that we force on her, if this is the brainwash.
    pub forced: Option<Card>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.card, self.forced.map_or(0, Card::value))
    }
}
