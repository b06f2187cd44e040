//! The local judge's tests: one game to a run, as on the real judge.

mod explain;
mod games;

pub use games::tests;

use crate::Scorecard;
use anyhow::Result;
use common::judge::{Batch, Failure, Solution, Test};
use std::time::Duration;

/// A finished game to score.
pub struct Round(Scorecard);

impl Batch for Round {
    fn input(&self) -> String {
        format!("{}\n", self.0.contest_marks())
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
        self.0.each_frame_missed().map(Self).collect()
    }
}
