//! The local judge. It takes a running solution and the setup of a game, plays that game, and
//! returns either the won game or a failure with its verdict and explanation.
//!
//! Start with [`play`], which both `judge` and `interactor` use. `search.rs` decides which games
//! `judge` plays.

mod early_output;
mod search;

pub use search::search;

use crate::game::deal::Deal;
use crate::game::opponent::Table;
use crate::game::referee::{Loss, Player, referee};
use crate::game::transcript;
use anyhow::Result;
use magic_blackjack::Card;
use std::process::Stdio;
use std::time::Duration;
use tooling::cli::quoted;
use tooling::practice::judge::{Ending, Failure, Limits, Run, Solution, Test, Verdict, Watched};

/// The question that a failure report asks when the solution does not reply. The judge cannot tell
/// a missing flush from a program that is waiting for input, so it names both.
const SILENCE_QUESTION: &str = "was the output flushed, or is the program waiting for more input?";

impl Test for Deal {
    const LIMITS: Limits = Limits {
        time: Duration::from_secs(2),
        megabytes: 256,
    };

    type Trace = Table;

    fn run(&self, solution: Solution<'_>) -> Result<Result<Table, Failure>> {
        let mut run = Run::start(solution, Stdio::piped())?;
        Ok(play(self, &mut run)?.map_err(|failure| run.with_errors(failure)))
    }

    fn probe(&self, solution: Solution<'_>) -> Result<Option<String>> {
        early_output::find(solution)
    }
}

/// Adapts a running solution to the referee's [`Player`] trait.
struct Contestant<'a, W>(&'a mut W);

/// The reason why no reply came from the solution: either the solution exited or was stopped, or
/// the judge itself had an error.
enum NoReply {
    Ended(Ending),
    JudgeFailed(anyhow::Error),
}

impl<W: Watched> Player for Contestant<'_, W> {
    type NoReply = NoReply;

    fn send(&mut self, number: i64) -> Result<(), NoReply> {
        self.0
            .send(&number.to_string())
            .map_err(NoReply::JudgeFailed)
    }

    fn read_word(&mut self) -> Result<Vec<u8>, NoReply> {
        let word = self.0.word().map_err(NoReply::JudgeFailed)?;
        word.map_err(NoReply::Ended)
    }
}

/// Plays the game that `deal` sets up against `solution`. The inner result is the finished game if
/// the solution wins, and its failure otherwise. The outer error means that the judge itself
/// failed.
pub fn play(deal: &Deal, solution: &mut impl Watched) -> Result<Result<Table, Failure>> {
    let mut table = Table::new(deal.n);
    let failure = match referee(&mut table, deal.chooser(), &mut Contestant(solution)) {
        Ok(()) => after_the_end(solution.finish()?, solution.output().bytes()),
        Err(Loss::Rule(reason)) => Some(Failure::new(Verdict::WrongAnswer, reason)),
        Err(Loss::Unanswered(_, _, NoReply::JudgeFailed(error))) => return Err(error),
        Err(Loss::Unanswered(hers, first, NoReply::Ended(ending))) => {
            Some(unanswered(hers, first, ending, solution.output().bytes()))
        }
    };
    Ok(match failure {
        None => Ok(table),
        Some(failure) => Err(failure.show(
            &format!("The game, with N = {}", deal.n),
            &transcript::decisive_turns(&table),
        )),
    })
}

/// Builds the verdict and the explanation for a solution that did not send both numbers of its move
/// after the opponent's card `hers`. `first` is the first number if that arrived, and `ending` is
/// how the run ended. `rest` is any unfinished word at the end of the solution's output.
fn unanswered(hers: Card, first: Option<i64>, ending: Ending, rest: &[u8]) -> Failure {
    let is_waiting = matches!(ending, Ending::Idle(_) | Ending::Silent);
    if !is_waiting && let Some(failure) = ending.failure() {
        return failure;
    }
    let (verdict, cause) = match (first, rest.trim_ascii()) {
        _ if ending == Ending::Left => (
            Verdict::WrongAnswer,
            "it stopped before -1, by a crash or an exit".to_owned(),
        ),
        _ if !is_waiting => (Verdict::WrongAnswer, "it stopped before -1".to_owned()),
        (Some(first), []) => (
            Verdict::WrongAnswer,
            format!("\"{first}\" is not two numbers, a and b"),
        ),
        (None, []) if ending == Ending::Silent => (
            Verdict::TimeLimit,
            format!("it may have crashed; if not, {SILENCE_QUESTION}"),
        ),
        (None, []) => (Verdict::TimeLimit, SILENCE_QUESTION.to_owned()),
        (first, rest) => {
            let first = first.map(|first| format!("{first} ")).unwrap_or_default();
            let start = [first.as_bytes(), rest].concat();
            (
                Verdict::TimeLimit,
                format!("{} has no line end", quoted(start)),
            )
        }
    };
    Failure::new(verdict, format!("no answer after her card {hers}: {cause}"))
}

/// Checks that a solution that has won the game exits cleanly and writes nothing more. Returns the
/// failure if it does not. `rest` is its output after its last move.
///
/// The report says only that the problem came "after its last move", because the judge cannot tell
/// whether the solution had already read the final `-1`.
fn after_the_end(ending: Ending, rest: &[u8]) -> Option<Failure> {
    let (verdict, cause) = match (ending, ending.failure()) {
        (Ending::OutOfTime(_) | Ending::OutOfMemory { .. }, failure) => return failure,
        (Ending::Idle(_), _) => (
            Verdict::TimeLimit,
            "after -1 it is still running".to_owned(),
        ),
        (Ending::Exited(_), Some(crash)) => (
            crash.verdict,
            format!("after its last move {}", crash.reason),
        ),
        _ if rest.trim_ascii().is_empty() => return None,
        _ => (
            Verdict::WrongAnswer,
            format!("after its last move it wrote {}", quoted(rest)),
        ),
    };
    Some(Failure::new(
        verdict,
        format!("the game was won, but {cause}; at -1 it must exit at once, with code 0"),
    ))
}
