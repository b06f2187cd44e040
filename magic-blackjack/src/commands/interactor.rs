//! `interactor`: the opponent on standard input and output.

use super::Opponent;
use crate::referee::{Player, Silence, referee, with_game};
use crate::table::{Deal, Table};
use anyhow::Result;
use common::cli::{self, Explained};
use common::judge::{self, Ending, Listener, Test};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

/// The arguments.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  oj test-reactive -c ./solution 'magic-blackjack interactor --n 644'"
)]
pub struct Interactor {
    /// The hidden number, from 600 to 670
    #[arg(long, value_parser = super::hidden)]
    n: u16,
    #[command(flatten)]
    opponent: Opponent,
    /// The limit for the whole game, in place of the judge's 2
    #[arg(long, value_name = "SECONDS", value_parser = judge::seconds)]
    time_limit: Option<Duration>,
}

impl Interactor {
    /// Plays one game.
    pub fn run(self) -> Result<()> {
        if io::stdin().is_terminal() {
            cli::note("A program should answer here with `a b`. To play in person, use `play`.");
        }
        let mut table = Table::new(self.opponent.deal(self.n, 0));
        let deadline = Instant::now() + self.time_limit.unwrap_or(Deal::TIME_LIMIT);
        let mut player = Peer {
            moves: Listener::new(io::stdin()),
            deadline,
        };
        let Some(failure) = referee(&mut table, &mut player)? else {
            cli::note(format_args!("AC: the player won with N = {}", self.n));
            return Ok(());
        };
        cli::note(with_game(failure, &table));
        Err(Explained(1).into())
    }
}

/// The player at the other end of standard input and output.
struct Peer {
    moves: Listener,
    deadline: Instant,
}

impl Player for Peer {
    fn tell(&mut self, number: i64) -> Result<()> {
        match cli::print(&format!("{number}\n")) {
            // A player that has left must not pass for one that won.
            Err(error) if cli::is_closed_pipe(&error) => Ok(()),
            outcome => outcome,
        }
    }

    fn hear(&mut self) -> Result<Result<Vec<u8>, Silence>> {
        loop {
            if let Some(line) = self.moves.take_line() {
                return Ok(Ok(line));
            }
            let left = self.deadline.saturating_duration_since(Instant::now());
            let flood = Ending::Flooded
                .failure()
                .filter(|_| self.moves.is_flooded());
            match flood {
                Some(failure) => return Ok(Err(Silence::Failed(failure))),
                None if self.moves.is_closed() => return Ok(Err(Silence::Left)),
                None if left.is_zero() => {
                    return Ok(Err(Silence::Late(self.moves.heard().to_vec())));
                }
                None => self.moves.listen(left),
            }
        }
    }
}
