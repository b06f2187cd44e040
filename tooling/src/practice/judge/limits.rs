//! The limits on a run, and the meter that holds a solution to them.

use super::report::{Failure, Verdict};
use crate::practice::os::{self, Usage};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// How often a running solution is measured.
const INTERVAL: Duration = Duration::from_millis(25);

/// The most that one interval counts as idle. A longer one means that the judge itself was stopped.
const MAX_INTERVAL: Duration = Duration::from_millis(200);

/// How long a solution may be idle while it owes a reply.
const MAX_SILENCE: Duration = Duration::from_secs(4);

/// What a run may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident memory, in units of 2²⁰ bytes as in contests.
    pub megabytes: u32,
}

impl Limits {
    /// How long a solution may sleep or wait in all.
    pub fn backstop(self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }

    /// The limit that `usage` is past, if any.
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

/// The options that change the contest's limits.
#[derive(clap::Args)]
pub struct LimitOptions {
    /// The CPU time for each run, in place of the contest's
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory for each run, in place of the contest's
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
}

impl LimitOptions {
    /// The limits of the `contest`, with those that the user has changed.
    pub fn or(&self, contest: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(contest.time),
            megabytes: self.memory_limit.unwrap_or(contest.megabytes),
        }
    }

    /// The options as they were given.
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

/// Why a run is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The solution exited.
    Exited(ExitStatus),
    /// It has stopped, and its exit code is not ours to know.
    Left,
    /// It used more CPU time than this.
    OutOfTime(Duration),
    /// It slept or waited for this long.
    Idle(Duration),
    /// It has said nothing for too long, and may or may not be running.
    Silent,
    /// It used more memory than the limit. Both are in megabytes.
    OutOfMemory { used: u64, limit: u32 },
    /// It wrote far more than any answer.
    Flooded,
}

impl Ending {
    /// The failure that this is in itself, whatever the output was.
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

/// Measures a running solution. Time in which it waits for a processor counts for nothing.
pub struct Meter {
    pub limits: Limits,
    process: Option<u32>,
    last: Instant,
    idle: Duration,
    /// The idle time at which a reply became due.
    asked_at: Option<Duration>,
    /// How long it may be idle from then on.
    pub max_silence: Duration,
    /// Whether the process could not be measured the last time.
    pub is_gone: bool,
}

impl Meter {
    /// Where there is no `process` to measure, all time counts as idle.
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

    /// Notes that a reply is due from now on.
    pub fn ask(&mut self) {
        self.asked_at = Some(self.idle);
    }

    /// The limit that the solution has passed, if any.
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
