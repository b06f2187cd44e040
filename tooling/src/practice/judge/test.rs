//! The trait that a problem's test cases implement, so that the judge can run and shrink them.

use super::limits::Limits;
use super::report::Failure;
use super::run::Solution;
use anyhow::Result;
use std::fmt::Display;
use std::str::FromStr;

/// A test case for one run of a solution. Its `Display` and `FromStr` forms are the value of
/// `--replay`, and the parse error describes the expected format.
pub trait Test: Clone + Sync + Display + FromStr<Err = &'static str> {
    /// The time and memory limits that the original contest set for this problem.
    const LIMITS: Limits;

    /// What a passing run records about the solution's behaviour, which the judge can use to choose
    /// further tests.
    type Trace: Send;

    /// Runs `solution` on this test. The inner `Err` is a failure of the solution, and the outer
    /// `Err` is a failure of the judge itself.
    fn run(&self, solution: Solution<'_>) -> Result<Result<Self::Trace, Failure>>;

    /// Returns smaller tests to try when this one fails, the most promising first.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Returns a description of a known mistake that would explain all of the solution's outputs so
    /// far, if there is one.
    fn diagnose(_: &Evidence<Self>) -> Option<&'static str> {
        None
    }

    /// Investigates a failure of this test by running `solution` again with one thing changed.
    /// Returns a sentence for the report if that reveals anything. The default returns `None`.
    fn probe(&self, _solution: Solution<'_>) -> Result<Option<String>> {
        Ok(None)
    }
}

/// The results of a solution's runs so far, from which the judge tries to identify its mistake.
pub struct Evidence<T> {
    pub passed: Vec<T>,
    /// The tests that the solution failed, each with the output that it wrote.
    pub wrong: Vec<(T, Vec<u8>)>,
}
