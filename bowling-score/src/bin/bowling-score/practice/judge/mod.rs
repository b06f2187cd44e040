//! The local judge's tests for bowling-score. As on the real judge, each run of a solution scores
//! one game.
//!
//! This folder supplies the games, and turns a solution's wrong output into an explanation. Start
//! reading at [`Round`], which is one test. `rounds.rs` chooses the games, `explain.rs` describes a
//! wrong answer, and `mistakes.rs` looks for a common bug that would cause it.

mod explain;
mod mistakes;
mod rounds;

pub use rounds::samples;

use anyhow::Result;
use bowling_score::internal::{contest_marks, random};
use bowling_score::{Notation, Scorecard};
use std::fmt;
use std::str::FromStr;
use std::time::Duration;
use tooling::practice::judge::{Evidence, Failure, FileTest, Limits, Solution, Test};

/// One test of the local judge: a finished game that the solution must score.
#[derive(Clone)]
pub struct Round(Scorecard);

impl FileTest for Round {
    const ALLOWS_TRAILING_BLANKS: bool = true;

    fn input(&self) -> String {
        format!("{self}\n")
    }

    fn expected(&self) -> String {
        format!("{}\n", self.0.game().score())
    }

    fn explain(&self, given: &[&str]) -> String {
        explain::reason(&self.0, given)
    }
}

impl Test for Round {
    const LIMITS: Limits = Limits {
        time: Duration::from_secs(1),
        megabytes: 256,
    };

    type Trace = ();

    fn run(&self, solution: Solution<'_>) -> Result<Result<(), Failure>> {
        let outcome = self.check(solution)?;
        Ok(outcome
            .map_err(|failure| failure.show("Frame by frame", &explain::frame_by_frame(&self.0))))
    }

    fn simpler(&self) -> Vec<Self> {
        random::each_frame_missed(&self.0).map(Self).collect()
    }

    fn diagnose(evidence: &Evidence<Self>) -> Option<&'static str> {
        let right = evidence
            .passed
            .iter()
            .map(|round| Some((&round.0, round.0.game().score().into())));
        let wrong = evidence.wrong.iter().map(|(round, output)| {
            let score = str::from_utf8(output).ok()?.trim().parse().ok()?;
            (score != i32::from(round.0.game().score())).then_some((&round.0, score))
        });
        mistakes::find_mistake(&right.chain(wrong).collect::<Option<Vec<_>>>()?)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&contest_marks(&self.0))
    }
}

impl FromStr for Round {
    type Err = &'static str;

    fn from_str(marks: &str) -> Result<Self, Self::Err> {
        let card = Scorecard::parse(marks, Some(Notation::Contest)).ok();
        card.filter(|card| card.game().is_over())
            .map(Self)
            .ok_or("a finished game in the contest's marks")
    }
}
