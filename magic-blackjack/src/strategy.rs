//! The public [`Strategy`]. It makes the same moves as the solver, and also checks that each of the
//! opponent's cards is legal for some value that N can still have.

use crate::rules::{HIDDEN, bound_card};
use crate::solver::card::{Card, Move};
use crate::solver::plan::Phase;
use std::{error, fmt};

/// The winning strategy for one game: a state machine without I/O that takes each of the opponent's
/// cards and returns our move.
///
/// ```
/// use magic_blackjack::{Card, Strategy};
///
/// let mut strategy = Strategy::new();
/// let mut reply = |value| strategy.reply(Card::new(value).unwrap()).map(|m| m.to_string());
/// assert_eq!([5, 13, 1, 9].map(|x| reply(x).unwrap()), ["1 0", "1 1", "12 0", "5 0"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strategy {
    phase: Phase,
    sum: u16,
    /// The values that the hidden number N can still have, as a bit set: bit i stands for 600 + i.
    /// The set is only used to check the opponent's cards, and is not needed to win.
    candidates: u128,
}

impl Default for Strategy {
    fn default() -> Self {
        Self {
            phase: Phase::Probe,
            sum: 0,
            candidates: (1 << HIDDEN.len()) - 1,
        }
    }
}

impl Strategy {
    /// Creates the strategy for a new game, before the opponent's first card.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns our move in reply to the opponent's card `hers`. Takes constant time.
    ///
    /// # Errors
    /// Returns an error if the rules do not allow her that card for any value that the hidden
    /// number N can still have. The strategy is then left unchanged.
    pub fn reply(&mut self, hers: Card) -> Result<Move, ExcludedCard> {
        self.candidates = self.candidates_after(hers)?;
        let (ours, phase) = self.phase.reply(hers);
        self.phase = phase;
        self.sum += hers.value() + ours.card.value();
        Ok(ours)
    }

    /// Returns the bit set of the values that the hidden number N can still have once the opponent
    /// has played `hers`, or an error if no value is left.
    fn candidates_after(&self, hers: Card) -> Result<u128, ExcludedCard> {
        let is_forced = self.phase == Phase::TakeOver;
        if is_forced && hers != Card::ONE {
            return Err(ExcludedCard::NotForced);
        }
        let mut has_room = false;
        let mut allowed = 0;
        for (index, n) in HIDDEN.enumerate() {
            let bit = 1 << index;
            let gap = n.saturating_sub(self.sum);
            if self.candidates & bit == 0 || hers.value() > gap {
                continue;
            }
            has_room = true;
            if is_forced || bound_card(gap).is_none_or(|bound| bound == hers) {
                allowed |= bit;
            }
        }
        if !has_room {
            Err(ExcludedCard::PastN)
        } else if allowed == 0 {
            Err(ExcludedCard::NotHerRule)
        } else {
            Ok(allowed)
        }
    }
}

/// The reason why the opponent cannot have played a card under the rules of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExcludedCard {
    /// We used our one chance to choose the opponent's card, and she played a different card.
    NotForced,
    /// The opponent has broken her rule, whichever value the hidden number N has. The rule is that
    /// she must make N − S a multiple of 14 if she can, where S is the sum of the cards.
    NotHerRule,
    /// The card is certain to take the sum past the hidden number. That ends the game, so the judge
    /// should have sent `-1` instead of the card.
    PastN,
}

impl fmt::Display for ExcludedCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotForced => "the brainwash forced her to play 1",
            Self::NotHerRule => "for no possible N does it make N - S a multiple of 14",
            Self::PastN => "it takes S past every possible N, so -1 was due",
        })
    }
}

impl error::Error for ExcludedCard {}
