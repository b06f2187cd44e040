//! The `interactor` subcommand, which plays the opponent's side on standard input and output.

use super::Opponent;
use crate::game::deal::{Deal, parse_n};
use crate::practice::judge::play;
use anyhow::Result;
use std::io::{self, IsTerminal};
use tooling::cli::{self, SilentExit};
use tooling::practice::judge::{LimitOptions, Peer, Test};

/// The arguments of the `interactor` subcommand.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oj test-reactive -c ./solution 'magic-blackjack interactor --n 644'"
)]
pub struct Interactor {
    /// The hidden number, from 600 to 670
    #[arg(long, value_parser = parse_n)]
    n: u16,
    #[command(flatten)]
    opponent: Opponent,
    #[command(flatten)]
    limits: LimitOptions,
}

impl Interactor {
    /// Plays one game as the opponent, and reports the player's verdict on standard error.
    pub fn run(self) -> Result<()> {
        if io::stdin().is_terminal() {
            cli::tell("A program should answer here with `a b`. To play in person, use `play`.");
        }
        let deal = self.opponent.deal(self.n, 0);
        let Err(failure) = play(&deal, &mut Peer::new(self.limits.or(Deal::LIMITS)))? else {
            cli::tell(format_args!("AC: the player won with N = {}", self.n));
            return Ok(());
        };
        let replay = format!("magic-blackjack judge --replay={deal} -- SOLUTION");
        cli::tell(failure.show("To repeat this run", &replay));
        Err(SilentExit(1).into())
    }
}
