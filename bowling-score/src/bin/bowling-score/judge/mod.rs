//! The local judge's tests: one game to a run, as on the real judge.

mod explain;
mod rounds;

pub use rounds::tests;

use anyhow::Result;
use bowling_score::Scorecard;
use bowling_score::internal::{contest_marks, random};
use common::internal::judge::{Failure, FileTest, Solution, Test};
use std::time::Duration;

/// A finished game to score.
pub struct Round(Scorecard);

impl FileTest for Round {
    fn input(&self) -> String {
        format!("{}\n", contest_marks(&self.0))
    }

    fn expected(&self) -> String {
        format!("{}\n", self.0.game().score())
    }

    fn explain(&self, given: &[&str]) -> String {
        explain::reason(&self.0, given)
    }
}

impl Test for Round {
    const TIME_LIMIT: Duration = Duration::from_secs(1);

    fn run(&self, solution: &Solution) -> Result<Option<Failure>> {
        let failure = self.check(solution)?;
        Ok(failure.map(|failure| failure.show("Frame by frame", &explain::working(&self.0))))
    }

    fn simpler(&self) -> Vec<Self> {
        random::each_frame_missed(&self.0).map(Self).collect()
    }
}
