//! Runs tests until one fails, searches for a smaller test that fails the same way, and reports it.

use super::jvm;
use super::report::{Failure, Verdict};
use super::run::Solution;
use super::test::{Evidence, Test};
use crate::cli::{self, SilentExit, counted};
use anyhow::{Error, Result};
use indicatif::{ProgressBar, ProgressFinish};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// The maximum number of tests that run in parallel. More would gain little.
const MAX_WORKERS: usize = 8;

/// The time allowed for searching for a smaller failing test after a test has failed.
const SHRINK_TIME: Duration = Duration::from_secs(10);

/// Selects which test the judge reports after a failure: the original or a smaller one.
#[derive(Clone, Copy, PartialEq)]
pub enum Reported {
    /// Shrinks the failing test as far as possible without changing the verdict, and reports the
    /// result.
    Smallest,
    /// Report the failing test unchanged, because the user asked for it with `--replay`.
    Original,
}

/// Runs batches of tests on one solution, and remembers the results so far.
pub struct Session<'a, T> {
    solution: Solution<'a>,
    reported: Reported,
    replay_command: &'a dyn Fn(&T) -> String,
    evidence: Evidence<T>,
}

impl<'a, T: Test> Session<'a, T> {
    pub(super) fn new(
        solution: Solution<'a>,
        reported: Reported,
        replay_command: &'a dyn Fn(&T) -> String,
    ) -> Self {
        Self {
            solution,
            reported,
            replay_command,
            evidence: Evidence {
                passed: Vec::new(),
                wrong: Vec::new(),
            },
        }
    }

    /// Returns how many tests the solution has passed so far.
    pub fn count(&self) -> usize {
        self.evidence.passed.len()
    }

    /// Runs `tests`, and returns what each recorded about the solution (its [`Test::Trace`]). At
    /// the first failure, prints the report and returns an error that exits with code 1.
    pub fn run(&mut self, tests: &[T]) -> Result<Vec<T::Trace>> {
        let total = self.count() + tests.len();
        let mut traces = Vec::new();
        for (test, outcome) in tests.iter().zip(run_in_parallel(tests, self.solution)) {
            match outcome? {
                Ok(trace) => traces.push(trace),
                Err(failure) => return Err(self.report(test.clone(), failure, total)?),
            }
            self.evidence.passed.push(test.clone());
        }
        Ok(traces)
    }

    fn report(&mut self, test: T, failure: Failure, total: usize) -> Result<Error> {
        let number = self.count() + 1;
        let (test, mut failure) = self.smallest(test, failure)?;
        if failure.verdict == Verdict::WrongAnswer
            && let Some(mistake) = T::diagnose(&self.evidence)
        {
            let runs = counted((self.count() + self.evidence.wrong.len()) as u64, "run");
            failure.reason += &format!("; in {runs} it answered as if {mistake}");
        }
        if let Some(fact) = test.probe(self.solution)? {
            failure.reason += &format!("; {fact}");
        }
        if failure.is_out_of_memory
            && let Some(option) = jvm::passing_heap_option(&test, self.solution)?
        {
            failure.reason += &format!("; it passes this run with `java {option}`");
        }
        let failure = failure.show("To repeat this run", &(self.replay_command)(&test));
        match cli::print(&format!("Run {number} of {total} failed.\n\n{failure}\n")) {
            Err(error) if !cli::is_closed_pipe(&error) => Err(error),
            _ => Ok(SilentExit(1).into()),
        }
    }

    /// Shrinks a failing test: keeps replacing it with a simpler test that gets the same verdict,
    /// until none does or time runs out. Returns the final test and its failure.
    fn smallest(&mut self, mut test: T, mut failure: Failure) -> Result<(T, Failure)> {
        self.evidence
            .wrong
            .push((test.clone(), failure.output.clone()));
        if self.reported == Reported::Original {
            return Ok((test, failure));
        }
        let deadline = Instant::now() + SHRINK_TIME;
        let mut candidates = test.simpler().into_iter();
        while let Some(candidate) = candidates.next() {
            let left = deadline.saturating_duration_since(Instant::now());
            let limits = self.solution.limits;
            // A run that is cut short cannot show that the solution would exceed the full time
            // limit.
            if left.is_zero() || (failure.verdict == Verdict::TimeLimit && left < limits.backstop())
            {
                break;
            }
            let mut hurried = self.solution;
            hurried.limits.time = limits.time.min(left);
            match candidate.run(hurried)? {
                Ok(_) => self.evidence.passed.push(candidate),
                Err(smaller) if smaller.verdict == failure.verdict => {
                    self.evidence
                        .wrong
                        .push((candidate.clone(), smaller.output.clone()));
                    candidates = candidate.simpler().into_iter();
                    test = candidate;
                    failure = smaller;
                }
                Err(_) => {}
            }
        }
        Ok((test, failure))
    }
}

/// Runs `tests` on several threads, and returns their outcomes in order, at least up to the first
/// failure. Tests start in order and every started test finishes, so the first failure does not
/// depend on timing.
fn run_in_parallel<T: Test>(
    tests: &[T],
    solution: Solution<'_>,
) -> impl Iterator<Item = Result<Result<T::Trace, Failure>>> + use<T> {
    // The bar draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(tests.len() as u64).with_finish(ProgressFinish::AndClear);
    let next = AtomicUsize::new(0);
    let stop = AtomicBool::new(false);
    let work = || {
        let mut outcomes = Vec::new();
        while !stop.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            let Some(test) = tests.get(index) else { break };
            let outcome = test.run(solution);
            stop.fetch_or(!matches!(outcome, Ok(Ok(_))), Relaxed);
            bar.inc(1);
            outcomes.push((index, outcome));
        }
        outcomes
    };
    let count = thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_WORKERS));
    let mut outcomes = Vec::new();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(work)).collect();
        for worker in workers {
            outcomes.extend(
                worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
    });
    outcomes.sort_by_key(|&(index, _)| index);
    outcomes.into_iter().map(|(_, outcome)| outcome)
}
