//! The trait that a problem's test cases implement, so that the judge can run and shrink them.

use super::limits::Limits;
use super::report::Failure;
use super::run::Solution;
use anyhow::Result;
use std::fmt::Display;
use std::str::FromStr;

/// One run of a solution. As text it is what `--replay` takes, and the error says what that is.
pub trait Test: Clone + Sync + Display + FromStr<Err = &'static str> {
    /// The contest's limits.
    const LIMITS: Limits;

    /// What a run that passed has shown.
    type Trace: Send;

    /// Runs `solution`.
    fn run(&self, solution: Solution<'_>) -> Result<Result<Self::Trace, Failure>>;

    /// Smaller tests to try when this one fails, the most promising first.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Returns a mistake that would give every output in the evidence, if one is known.
    fn diagnose(_: &Evidence<Self>) -> Option<&'static str> {
        None
    }

    /// Runs `solution` again with one thing changed, and adds what that run shows to this test's `failure`.
    fn probe(&self, _solution: Solution<'_>, _failure: &mut Failure) -> Result<()> {
        Ok(())
    }
}

/// What a solution has done so far.
pub struct Evidence<T> {
    pub passed: Vec<T>,
    /// The tests that got a wrong answer, each with that output.
    pub wrong: Vec<(T, Vec<u8>)>,
}
