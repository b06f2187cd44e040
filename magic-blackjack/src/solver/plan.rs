//! The three steps, as a state machine.

use super::card::{Card, Move};

/// What our next move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Leave her bound, so that her next card makes S ≡ N.
    Probe,
    /// Play 1 and force a 1.
    Brainwash,
    /// Make those two cards up to 14.
    TakeOver,
    /// Keep S ≡ N.
    Mirror,
}

impl Phase {
    /// Our move after her card, and the phase after it.
    pub fn reply(self, hers: Card) -> (Move, Self) {
        let (card, forced, next) = match self {
            Self::Probe if hers.partner() == Card::ONE => (Card::TWO, None, Self::Brainwash),
            Self::Probe => (Card::ONE, None, Self::Brainwash),
            Self::Brainwash => (Card::ONE, Some(Card::ONE), Self::TakeOver),
            Self::TakeOver => (Card::TWO.partner(), None, Self::Mirror),
            Self::Mirror => (hers.partner(), None, Self::Mirror),
        };
        (Move { card, forced }, next)
    }
}
