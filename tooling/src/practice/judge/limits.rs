//! Defines the time and memory limits for a solution, and checks a running solution against them.

use super::report::{Failure, Verdict};
use crate::practice::os::{self, Usage};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// How often a running solution is measured.
const INTERVAL: Duration = Duration::from_millis(25);

/// The longest expected time between two checks of a running solution. A longer gap means that the
/// judge itself was suspended, so the excess is not held against the solution.
const MAX_INTERVAL: Duration = Duration::from_millis(200);

/// How long a solution may stay idle while the judge is waiting for its reply.
const MAX_SILENCE: Duration = Duration::from_secs(4);

/// The CPU time and memory that a solution may use on one test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// The maximum CPU time for one run of a solution.
    pub time: Duration,
    /// The maximum resident memory, in units of 2²⁰ bytes as in contests.
    pub megabytes: u32,
}

impl Limits {
    /// Returns the total time that a solution may spend sleeping or blocked: twice the CPU time
    /// limit plus one second. This stops a solution that hangs without using the CPU.
    pub fn backstop(self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }

    /// Returns which limit `usage` exceeds, memory or CPU time, or `None` if it is within both.
    pub(super) fn check(self, usage: Usage) -> Option<Ending> {
        if usage.memory > u64::from(self.megabytes) << 20 {
            return Some(Ending::OutOfMemory {
                used: usage.memory.div_ceil(1 << 20),
                limit: self.megabytes,
            });
        }
        (usage.cpu > self.time).then_some(Ending::OutOfTime(self.time))
    }
}

/// The command-line options that override the contest's time and memory limits.
#[derive(clap::Args)]
pub struct LimitOptions {
    /// The CPU time limit for each run, instead of the contest's
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory limit for each run, instead of the contest's
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
}

impl LimitOptions {
    /// Returns the limits that the user gave on the command line, falling back on those of
    /// `contest`.
    pub fn or(&self, contest: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(contest.time),
            megabytes: self.memory_limit.unwrap_or(contest.megabytes),
        }
    }

    /// Returns the limit options that the user gave as command-line arguments, such as
    /// `--time-limit=2`.
    pub(super) fn words(&self) -> impl Iterator<Item = String> {
        let time = self
            .time_limit
            .map(|time| format!("--time-limit={}", time.as_secs_f64()));
        let memory = self
            .memory_limit
            .map(|megabytes| format!("--memory-limit={megabytes}"));
        time.into_iter().chain(memory)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("a limit is from 0.001 to 86400 seconds"),
    }
}

/// The reason why a run of a solution ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The solution exited with this status.
    Exited(ExitStatus),
    /// The solution has stopped, but its exit status is unknown, as when another program started
    /// it.
    Left,
    /// The solution used more CPU time than this limit.
    OutOfTime(Duration),
    /// The solution spent more than this much time sleeping or blocked.
    Idle(Duration),
    /// The solution has not replied for too long, and the judge cannot tell whether it is still
    /// running.
    Silent,
    /// The solution used more memory than the limit. Both values are in megabytes.
    OutOfMemory { used: u64, limit: u32 },
    /// The solution wrote far more output than any correct answer has.
    Flooded,
}

impl Ending {
    /// Returns the failure if the solution crashed or exceeded a limit. Returns `None` if it ended
    /// in any other way, in which case its output decides the verdict.
    pub fn failure(self) -> Option<Failure> {
        let (verdict, reason) = match self {
            Self::Exited(status) if !status.success() => {
                (Verdict::RuntimeError, format!("it crashed with {status}"))
            }
            Self::Exited(_) | Self::Left | Self::Silent => return None,
            Self::OutOfTime(limit) => (
                Verdict::TimeLimit,
                format!("still running after {limit:?} of CPU time"),
            ),
            Self::Idle(time) => (
                Verdict::TimeLimit,
                format!("still running after {time:?} of sleeping or waiting"),
            ),
            Self::OutOfMemory { used, limit } => (
                Verdict::RuntimeError,
                format!("it used {used} MB of memory, and the limit is {limit} MB"),
            ),
            Self::Flooded => (Verdict::WrongAnswer, "it floods standard output".to_owned()),
        };
        let mut failure = Failure::new(verdict, reason);
        failure.is_out_of_memory = matches!(self, Self::OutOfMemory { .. });
        Some(failure)
    }
}

/// Checks a running solution against its limits on CPU time, memory and idle time. Time spent
/// waiting for a free processor counts towards none of them.
pub struct Meter {
    pub limits: Limits,
    process: Option<u32>,
    last: Instant,
    idle: Duration,
    /// The solution's total idle time at the moment when the judge last asked it for a reply.
    asked_at: Option<Duration>,
    /// How long the solution may stay idle after the judge has asked it for a reply.
    pub max_silence: Duration,
    /// Whether the latest measurement found no live process, because it has exited or cannot be
    /// inspected.
    pub is_gone: bool,
}

impl Meter {
    /// Starts measuring the time and memory of the solution whose process has the given ID. If
    /// `process` is `None`, the solution cannot be inspected, and is assumed to be waiting and not
    /// computing the whole time.
    pub fn new(limits: Limits, process: Option<u32>) -> Self {
        Self {
            limits,
            process,
            last: Instant::now(),
            idle: Duration::ZERO,
            asked_at: None,
            max_silence: MAX_SILENCE,
            is_gone: false,
        }
    }

    /// Records that the judge now expects a reply, which starts the limit on how long the solution
    /// may stay silent.
    pub fn ask(&mut self) {
        self.asked_at = Some(self.idle);
    }

    /// Measures the solution if a measurement is due, and returns the limit that it has exceeded,
    /// if any.
    pub fn check(&mut self) -> Option<Ending> {
        let interval = self.last.elapsed();
        if interval < INTERVAL {
            return None;
        }
        let usage = self.process.and_then(os::sample);
        self.last = Instant::now();
        self.is_gone = usage.is_none();
        if !usage.is_some_and(|usage| usage.is_busy) {
            self.idle += interval.min(MAX_INTERVAL);
        }
        if let Some(ending) = usage.and_then(|usage| self.limits.check(usage)) {
            return Some(ending);
        }
        if self.idle > self.limits.backstop() {
            return Some(Ending::Idle(self.limits.backstop()));
        }
        let silence = self.idle - self.asked_at?;
        (silence > self.max_silence).then_some(Ending::Idle(self.max_silence))
    }
}
