//! Finds the cause of a failure that lies in taking turns, by runs that differ in one thing.

use crate::game::deal::Deal;
use crate::game::opponent::Table;
use anyhow::Result;
use common::internal::practice::judge::{Failure, Run, Solution, Verdict, Watched};
use magic_blackjack::internal::GAME_OVER;
use std::process::Stdio;
use std::time::Duration;

/// How long a solution may wait in silence in these runs. The time that it takes to start does not count.
const PATIENCE: Duration = Duration::from_millis(300);

/// Adds the cause to the `failure` of `solution` in a `deal`, if further runs show one.
pub fn name(deal: &Deal, solution: Solution<'_>, failure: &mut Failure) -> Result<()> {
    if Run::start(solution, Stdio::piped())?.speaks_within(PATIENCE)? {
        failure.reason += "; it moves before she has, but her card comes first";
    } else if failure.verdict == Verdict::TimeLimit && waits_for_the_end(deal, solution)? {
        failure.reason = "no answer: it reads to the end of its input before it answers, \
            but she waits for each move"
            .to_owned();
    }
    Ok(())
}

/// Whether `solution` answers a game of one turn only once its input is closed. One that merely lacks a
/// flush answers in both runs, since it exits at `-1`.
fn waits_for_the_end(deal: &Deal, solution: Solution<'_>) -> Result<bool> {
    let hers = Table::new(deal.n).her_turn(deal.chooser());
    let start = || -> Result<Run> {
        let mut run = Run::start(solution, Stdio::piped())?;
        run.send(&format!("{hers}\n{GAME_OVER}"))?;
        Ok(run)
    };
    if start()?.speaks_within(PATIENCE)? {
        return Ok(false);
    }
    let mut closed = start()?;
    closed.close_input();
    closed.speaks_within(PATIENCE)
}
