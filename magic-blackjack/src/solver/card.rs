//! The types for a card and for our move.

use std::fmt;

/// The sum that we make in each round, by answering the opponent's card x with 14 − x.
pub const ROUND: u16 = 14;

/// A card worth 1 to 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    pub(crate) const ONE: Self = Self(1);
    pub(crate) const TWO: Self = Self(2);

    /// Returns the card worth `value`, or `None` unless `value` is from 1 to 13.
    pub fn new(value: u16) -> Option<Self> {
        (1..ROUND).contains(&value).then_some(Self(value as u8))
    }

    /// Returns the card's value, from 1 to 13.
    pub fn value(self) -> u16 {
        u16::from(self.0)
    }

    /// Returns the card that adds up to 14 with this card. For example, the partner of 5 is 9.
    pub fn partner(self) -> Self {
        Self(ROUND as u8 - self.0)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What we play in one turn. It is displayed as `a b`: our card, and the forced card or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The card that we play.
    pub card: Card,
    /// The card that we make the opponent play next, if any. We may do this once in a game.
    pub forced: Option<Card>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.card, self.forced.map_or(0, Card::value))
    }
}
