//! One game as a test. `judge` and `interactor` both get their verdict here.

mod causes;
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

/// What a report asks when a reply does not come. The judge cannot tell the two cases apart.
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

    fn probe(&self, solution: Solution<'_>, failure: &mut Failure) -> Result<()> {
        if let Some(fact) = causes::find(solution)? {
            failure.reason += &format!("; {fact}");
        }
        Ok(())
    }
}

struct Contestant<'a, W>(&'a mut W);

/// Why a contestant has not answered.
enum NoReply {
    Ended(Ending),
    JudgeFailed(anyhow::Error),
}

impl<W: Watched> Player for Contestant<'_, W> {
    type NoReply = NoReply;

    fn tell(&mut self, number: i64) -> Result<(), NoReply> {
        self.0
            .send(&number.to_string())
            .map_err(NoReply::JudgeFailed)
    }

    fn hear(&mut self) -> Result<Vec<u8>, NoReply> {
        let word = self.0.word().map_err(NoReply::JudgeFailed)?;
        word.map_err(NoReply::Ended)
    }
}

/// Plays `deal` against `solution`. If that wins, gives the game.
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
            &transcript::decisive(&table),
        )),
    })
}

/// The failure of a player whose move after `hers` has at most its `first` number. `rest` is what came
/// without whitespace after it.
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

/// A player that has won must exit, and say nothing more. It may have crashed or written before `-1`
/// reached it, so the report dates those only from its last move.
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
