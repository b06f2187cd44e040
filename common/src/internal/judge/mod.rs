//! What the three local judges share: running a solution, and finding its first and smallest
//! failure.

mod capture;
mod file_test;
mod orphans;
mod process;
mod report;
mod search;

pub use capture::Capture;
pub use file_test::{FileTest, write_tests};
pub use process::{Ending, Run, Solution};
pub use report::{Failure, Verdict};

use crate::internal::cli::{self, SilentExit};
use anyhow::Result;
use std::ffi::OsString;
use std::time::Duration;

/// One run of a solution.
pub trait Test: Sized + Sync {
    /// The limit for a run, unless the user sets another.
    const TIME_LIMIT: Duration;

    /// Runs `solution`, and says how it fails, if it does.
    fn run(&self, solution: &Solution) -> Result<Option<Failure>>;

    /// Smaller tests to try when this one fails, the most promising first.
    fn simpler(&self) -> Vec<Self>;
}

/// The arguments that every judge takes.
#[derive(clap::Args)]
pub struct Options {
    /// The limit for each run, in place of the contest's
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The solution and its arguments. It runs with your rights: this is no sandbox
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Options {
    /// Runs `tests` up to the first failure, and prints the verdict.
    pub fn judge<T: Test>(self, tests: &[T]) -> Result<()> {
        process::watch_over_solutions()?;
        let limit = self.time_limit.unwrap_or(T::TIME_LIMIT);
        let solution = Solution {
            command: self.command,
            limit,
        };
        let Some((index, failure)) = search::first_failure(tests, &solution)? else {
            return cli::print(&format!("AC: all {} runs passed\n", tests.len()));
        };
        let failure = search::smallest(&tests[index], failure, &solution)?;
        match cli::print(&format!(
            "Run {} of {} failed.\n\n{failure}\n",
            index + 1,
            tests.len()
        )) {
            Err(error) if !cli::is_closed_pipe(&error) => Err(error),
            _ => Err(SilentExit(1).into()),
        }
    }
}

/// Reads a time limit for `clap`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("a limit is from 0.001 to 86400 seconds")
}
