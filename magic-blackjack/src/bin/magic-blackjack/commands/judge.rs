//! `judge`: plays against anyone's solution.

use crate::opponent::{Deal, Policy, Table};
use crate::referee::{NoReply, Player, referee, with_game};
use anyhow::Result;
use clap::ValueEnum;
use common::internal::cli::quoted;
use common::internal::judge::{Ending, Failure, Options, Run, Solution, Test, Verdict};
use magic_blackjack::internal::{ROUND, bound_card};
use magic_blackjack::{Card, HIDDEN};
use std::process::Stdio;
use std::time::Duration;

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  magic-blackjack judge -- python3 solution.py")]
pub struct Judge {
    #[command(flatten)]
    options: Options,
}

impl Judge {
    /// Judges the solution.
    pub fn run(self) -> Result<()> {
        self.options.judge(&deals())
    }
}

/// Every N with every policy, and with every opening where she is free. The least N comes first.
fn deals() -> Vec<Deal> {
    let mut deals = Vec::new();
    for n in HIDDEN {
        let openings = match bound_card(n) {
            Some(_) => vec![None],
            None => (1..ROUND).map(Card::new).collect(),
        };
        for opening in openings {
            for &policy in Policy::value_variants() {
                let seed = deals.len() as u64;
                deals.push(Deal {
                    n,
                    policy,
                    seed,
                    opening,
                });
            }
        }
    }
    deals
}

impl Player for Run {
    fn tell(&mut self, number: i64) -> Result<()> {
        self.send(number);
        Ok(())
    }

    fn hear(&mut self) -> Result<Result<Vec<u8>, NoReply>> {
        Ok(self.line()?.map_err(|ending| match ending {
            Ending::TimedOut(_) => NoReply::Late(self.output().to_vec()),
            _ => ending.failure().map_or(NoReply::Left, NoReply::Failed),
        }))
    }
}

impl Test for Deal {
    const TIME_LIMIT: Duration = Duration::from_secs(2);

    fn run(&self, solution: &Solution) -> Result<Option<Failure>> {
        let (mut table, mut run) = (Table::new(*self), Run::start(solution, Stdio::piped())?);
        let failure = match referee(&mut table, &mut run)? {
            None => after_the_end(&mut run)?,
            lost => lost,
        };
        let replayable = |failure: Failure| failure.show("To play it again", &self.replay());
        Ok(failure.map(|failure| run.with_errors(replayable(with_game(failure, &table)))))
    }

    /// The deals run from the least N up, so the first to fail is the smallest.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }
}

impl Deal {
    fn replay(&self) -> String {
        let Self {
            n,
            policy,
            seed,
            opening,
        } = self;
        let policy = format!("{policy:?}").to_lowercase();
        let opening = opening
            .map(|card| format!(" --opening {card}"))
            .unwrap_or_default();
        format!("magic-blackjack interactor --n {n} --free {policy} --seed {seed}{opening}")
    }
}

/// A player that has won must exit, and say nothing more.
fn after_the_end(run: &mut Run) -> Result<Option<Failure>> {
    let (verdict, cause) = match run.finish()? {
        Ending::TimedOut(_) => (Verdict::TimeLimit, "it is still running".to_owned()),
        Ending::Exited(status) if !status.success() => {
            (Verdict::RuntimeError, format!("it crashed with {status}"))
        }
        _ if run.output().trim_ascii().is_empty() => return Ok(None),
        _ => (
            Verdict::WrongAnswer,
            format!("it wrote {}", quoted(run.output())),
        ),
    };
    let reason = format!("the game was won, but after -1 {cause}: exit at once, with code 0");
    Ok(Some(Failure::new(verdict, reason)))
}
