//! The subcommands, one in each file. Each takes its parsed arguments, plays on standard input and
//! output or against a child process, and returns any error to `main`.
//!
//! Start with `solve.rs`, which runs when there is no subcommand. This file has the options that
//! `play` and `interactor` share. `source` and `package` get their content from `practice/`.

pub mod interactor;
pub mod judge;
pub mod play;
pub mod solve;

use crate::game::deal::{Deal, Policy, parse_card};
use magic_blackjack::Card;
use magic_blackjack::internal::bound_card;

/// The command-line options that decide which cards the simulated opponent plays.
#[derive(clap::Args)]
struct Opponent {
    /// How the opponent picks a card when the rules leave her a free choice
    #[arg(long, value_name = "POLICY", default_value = "random")]
    free: Policy,
    /// The seed for the opponent's random cards
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The opponent's first card if N is a multiple of 14; overrides --free
    #[arg(long, value_name = "CARD", value_parser = parse_card)]
    opening: Option<Card>,
    /// The first cards that the opponent plays when she may choose, such as 13,11,1; overrides
    /// --free
    #[arg(long, value_delimiter = ',', value_parser = parse_card, conflicts_with = "opening")]
    cards: Vec<Card>,
}

impl Opponent {
    /// Returns the game setup that these options describe, with `n` as the hidden number.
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
