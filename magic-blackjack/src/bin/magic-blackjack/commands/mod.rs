//! One file for each thing that the binary does.

pub mod interactor;
pub mod judge;
pub mod play;
pub mod solve;

use crate::game::deal::{Deal, Policy, parse_card};
use magic_blackjack::Card;
use magic_blackjack::internal::bound_card;

/// The arguments that say how she plays.
#[derive(clap::Args)]
struct Opponent {
    /// What she plays when she is free
    #[arg(long, value_name = "POLICY", default_value = "random")]
    free: Policy,
    /// The seed of her random cards
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Her first card if N is a multiple of 14, in place of the policy's
    #[arg(long, value_name = "CARD", value_parser = parse_card)]
    opening: Option<Card>,
    /// Her first free cards, in place of the policy's, as in 13,11,1
    #[arg(long, value_delimiter = ',', value_parser = parse_card, conflicts_with = "opening")]
    cards: Vec<Card>,
}

impl Opponent {
    fn deal(&self, n: u16, default_seed: u64) -> Deal {
        let mut cards = self.cards.clone();
        let opens_free = bound_card(n).is_none();
        if opens_free && let Some(opening) = self.opening {
            cards.insert(0, opening);
        }
        Deal {
            n,
            policy: self.free,
            seed: self.seed.unwrap_or(default_seed),
            cards,
        }
    }
}
