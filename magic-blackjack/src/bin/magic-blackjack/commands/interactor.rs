//! `interactor`: the opponent on standard input and output.

use super::Opponent;
use crate::opponent::{Deal, Table};
use crate::referee::{NoReply, Player, referee, with_game};
use anyhow::Result;
use common::internal::cli::{self, SilentExit};
use common::internal::judge::{self, Capture, Ending, Test};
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
            moves: Capture::new(io::stdin()),
            deadline,
        };
        let Some(failure) = referee(&mut table, &mut player)? else {
            cli::note(format_args!("AC: the player won with N = {}", self.n));
            return Ok(());
        };
        cli::note(with_game(failure, &table));
        Err(SilentExit(1).into())
    }
}

/// The player at the other end of standard input and output.
struct Peer {
    moves: Capture,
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

    fn hear(&mut self) -> Result<Result<Vec<u8>, NoReply>> {
        loop {
            if let Some(line) = self.moves.take_line() {
                return Ok(Ok(line));
            }
            let left = self.deadline.saturating_duration_since(Instant::now());
            let flood = Ending::Flooded
                .failure()
                .filter(|_| self.moves.is_flooded());
            match flood {
                Some(failure) => return Ok(Err(NoReply::Failed(failure))),
                None if self.moves.is_closed() => return Ok(Err(NoReply::Left)),
                None if left.is_zero() => {
                    return Ok(Err(NoReply::Late(self.moves.bytes().to_vec())));
                }
                None => self.moves.wait(left),
            }
        }
    }
}
