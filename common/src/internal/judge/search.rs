//! Finds the first test that fails, and then the smallest form of it.

use super::{Failure, Solution, Test, Verdict};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// More runs at once would slow each other down enough to matter against the limit.
const MAX_WORKERS: usize = 8;

/// How long the search for a smaller failure goes on.
const SHRINK_TIME: Duration = Duration::from_secs(10);

/// The failure with the lowest index. Tests start in order and each that starts is finished, so
/// it is the same one however the runs overlap.
pub fn first_failure<T: Test>(
    tests: &[T],
    solution: &Solution,
) -> Result<Option<(usize, Failure)>> {
    // The bar draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(tests.len() as u64).with_finish(ProgressFinish::AndClear);
    let (next, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
    let work = || {
        while !stop.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            if let Some(outcome) = tests.get(index)?.run(solution).transpose() {
                stop.store(true, Relaxed);
                return Some((index, outcome));
            }
            bar.inc(1);
        }
        None
    };
    let workers = thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_WORKERS));
    let first = thread::scope(|scope| {
        let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        let join = |worker: thread::ScopedJoinHandle<_>| {
            worker
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        workers
            .into_iter()
            .filter_map(join)
            .min_by_key(|&(index, _)| index)
    });
    first
        .map(|(index, outcome)| Ok((index, outcome?)))
        .transpose()
}

/// Follows simpler tests for as long as they get the same verdict and time remains.
pub fn smallest<T: Test>(test: &T, mut failure: Failure, solution: &Solution) -> Result<Failure> {
    let deadline = Instant::now() + SHRINK_TIME;
    let mut candidates = test.simpler().into_iter();
    while let Some(candidate) = candidates.next() {
        let left = deadline.saturating_duration_since(Instant::now());
        // A run that is stopped before its limit does not show that it would pass that limit.
        if left.is_zero() || (failure.verdict == Verdict::TimeLimit && left < solution.limit) {
            break;
        }
        let (command, limit) = (solution.command.clone(), solution.limit.min(left));
        if let Some(smaller) = candidate.run(&Solution { command, limit })?
            && smaller.verdict == failure.verdict
        {
            (failure, candidates) = (smaller, candidate.simpler().into_iter());
        }
    }
    Ok(failure)
}
