//! Tests that are one input and one right output.

use super::lines::significant_lines;
use super::report::{Failure, Verdict};
use super::run::{Run, Solution};
use super::watched::Watched;

use anyhow::{Context, Result};
use std::io::{Seek, Write};

/// A test with one right output.
pub trait FileTest {
    /// Whether a line of the output may have blanks at its end.
    const ALLOWS_TRAILING_BLANKS: bool;

    /// The solution's standard input.
    fn input(&self) -> String;

    /// The right output.
    fn expected(&self) -> String;

    /// Why `given`, the output's lines, is wrong. It is never the right output.
    fn explain(&self, given: &[&str]) -> String;

    /// Runs `solution` on the input.
    fn check(&self, solution: Solution<'_>) -> Result<Result<(), Failure>> {
        let input = self.input();
        let expected = self.expected();
        // A file and not a pipe, as on a judge, where a solution may map its input or seek in it.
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
