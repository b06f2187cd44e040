//! The steps of the strategy, as a state machine.

use super::card::{Card, Move};

/// The step of the winning strategy that our next move belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Turn 1: play a card that lets the opponent make N − S a multiple of 14, as she then must. N
    /// is the hidden number, and S is the sum of the cards.
    Probe,
    /// Turn 2: play a 1, and use our one chance to pick the opponent's card, making her play 1 too.
    Brainwash,
    /// Turn 3: play 12. Both sides have just played a 1, so these three cards add up to 14.
    TakeOver,
    /// From turn 4 on: answer the opponent's card x with 14 − x, so that each round adds 14.
    Mirror,
}

impl Phase {
    /// Returns our move in reply to the opponent's card `hers`, and the phase of our next turn.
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
