//! The solver's plan, with a check of each of her cards against the values that N can still have.

use crate::rules::{HIDDEN, bound_card};
use crate::solver::card::{Card, Move};
use crate::solver::plan::Phase;
use std::{error, fmt};

/// Our side of one game: a pure state machine that is given her cards and gives our moves.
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
    /// Bit i is set while N may be 600 + i. Winning does not need it, but checking her cards does.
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
    /// The strategy before her first card.
    pub fn new() -> Self {
        Self::default()
    }

    /// Our move after her card, in constant time.
    ///
    /// # Errors
    /// If no N lets her play that card. The strategy is then as it was.
    pub fn reply(&mut self, hers: Card) -> Result<Move, ExcludedCard> {
        self.candidates = self.candidates_after(hers)?;
        let (ours, phase) = self.phase.reply(hers);
        self.phase = phase;
        self.sum += hers.value() + ours.card.value();
        Ok(ours)
    }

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

/// Why the rules exclude a card of hers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExcludedCard {
    /// We forced another card on her.
    NotForced,
    /// She was not free, and for no N does the card make N − S a multiple of 14.
    NotHerRule,
    /// The card takes S past every N that is still possible, so `-1` was due.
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
