//! Runs a test that consists of one fixed input and one correct output.

use super::lines::significant_lines;
use super::report::{Failure, Verdict};
use super::run::{Run, Solution};
use super::watched::Watched;

use anyhow::{Context, Result};
use std::io::{Seek, Write};

/// A test case with a fixed input and exactly one correct output.
pub trait FileTest {
    /// Whether a line of the solution's output may have trailing whitespace.
    const ALLOWS_TRAILING_BLANKS: bool;

    /// Returns the text to give the solution as its standard input.
    fn input(&self) -> String;

    /// Returns the correct output for this test case.
    fn expected(&self) -> String;

    /// Returns an explanation of why `given`, the lines of a solution's output, is wrong. It is
    /// called only for output that differs from the expected output.
    fn explain(&self, given: &[&str]) -> String;

    /// Runs `solution` on this test's input and compares its output. The inner `Err` is a failure
    /// of the solution, and the outer `Err` is a failure of the judge itself.
    fn check(&self, solution: Solution<'_>) -> Result<Result<(), Failure>> {
        let input = self.input();
        let expected = self.expected();
        // Use a file, as contest judges do, because a solution may memory-map its input or seek in
        // it.
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut run = Run::start(solution, file.into())?;
        let ending = run.finish()?;

        let output = String::from_utf8_lossy(run.output().bytes()).into_owned();
        let expected: Vec<_> = expected.lines().collect();
        let given = significant_lines(&output, Self::ALLOWS_TRAILING_BLANKS);
        let failure = match ending.failure() {
            Some(failure) => failure,
            None if given == expected => return Ok(Ok(())),
            None => Failure::new(Verdict::WrongAnswer, self.explain(&given)),
        };
        let mut failure = failure
            .quote("Smallest failing input found", input.as_bytes())
            .compare(&expected, &given);
        failure.output = output.into_bytes();
        Ok(Err(run.with_errors(failure)))
    }
}
