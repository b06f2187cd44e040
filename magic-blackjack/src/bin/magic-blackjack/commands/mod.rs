//! One file for each thing that the binary does.

pub mod interactor;
pub mod judge;
pub mod play;
pub mod solve;
pub mod source;

use crate::opponent::{Deal, Policy};
use magic_blackjack::{Card, HIDDEN};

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
    #[arg(long, value_name = "CARD", value_parser = card)]
    opening: Option<Card>,
}

impl Opponent {
    fn deal(&self, n: u16, default_seed: u64) -> Deal {
        let seed = self.seed.unwrap_or(default_seed);
        Deal {
            n,
            policy: self.free,
            seed,
            opening: self.opening,
        }
    }
}

fn hidden(text: &str) -> Result<u16, &'static str> {
    text.parse()
        .ok()
        .filter(|n| HIDDEN.contains(n))
        .ok_or("N is from 600 to 670")
}

fn card(text: &str) -> Result<Card, &'static str> {
    text.parse()
        .ok()
        .and_then(Card::new)
        .ok_or("a card is from 1 to 13")
}
