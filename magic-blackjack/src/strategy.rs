//! The mod-14 strategy with one brainwash.
//!
//! Whoever leaves N − S a multiple of 14 wins, by answering each card with its partner until S
//! is N. She knows N and takes that position whenever she can. We make her show it to us, and
//! then steal it:
//!
//! 1. Her first card x means N ≡ x (mod 14), or that N ≡ 0 and she was free. We answer with a
//!    card that does not make 14 with x. In neither case is she free then, so after her second
//!    card S ≡ N.
//! 2. We play 1, force a 1 on her, and play 12. That is 14 in all, so S ≡ N after *our* card.
//! 3. We answer each card with its partner, land on N, and her next card goes over.
//!
//! The first two steps take at most 42 points, far below the least N.

use crate::{Card, HIDDEN, Move};
use std::{error, fmt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Probe,
    Brainwash,
    TakeOver,
    Mirror,
}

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
        let (phase, candidates) = (Phase::Probe, (1 << HIDDEN.len()) - 1);
        Self {
            phase,
            sum: 0,
            candidates,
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
        let (card, forced, phase) = match self.phase {
            Phase::Probe if hers.partner() == Card::ONE => (Card::TWO, None, Phase::Brainwash),
            Phase::Probe => (Card::ONE, None, Phase::Brainwash),
            Phase::Brainwash => (Card::ONE, Some(Card::ONE), Phase::TakeOver),
            Phase::TakeOver => (Card::TWO.partner(), None, Phase::Mirror),
            Phase::Mirror => (hers.partner(), None, Phase::Mirror),
        };
        self.sum += hers.value() + card.value();
        self.phase = phase;
        Ok(Move { card, forced })
    }

    /// Why the next move will be what it is.
    #[doc(hidden)]
    pub fn reason(&self) -> &'static str {
        match self.phase {
            Phase::Probe => "not 14 with hers, so she is bound",
            Phase::Brainwash => "now S ≡ N: play 1 and force a 1",
            Phase::TakeOver => "1 + 1 + 12 = 14: S ≡ N is ours",
            Phase::Mirror => "14 with hers keeps S ≡ N",
        }
    }

    fn candidates_after(&self, hers: Card) -> Result<u128, ExcludedCard> {
        let is_forced = self.phase == Phase::TakeOver;
        if is_forced && hers != Card::ONE {
            return Err(ExcludedCard::NotForced);
        }
        let (mut fitting, mut allowed) = (0, 0);
        let mut rest = self.candidates;
        while rest != 0 {
            let (bit, n) = (rest & rest.wrapping_neg(), rest.trailing_zeros() as u16);
            let gap = (HIDDEN.start() + n).saturating_sub(self.sum);
            if hers.value() <= gap {
                fitting |= bit;
                if is_forced || Card::bound(gap).unwrap_or(hers) == hers {
                    allowed |= bit;
                }
            }
            rest ^= bit;
        }
        match (fitting, allowed) {
            (0, _) => Err(ExcludedCard::PastN),
            (_, 0) => Err(ExcludedCard::NotHerRule),
            _ => Ok(allowed),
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
