//! Runs a solution so that it cannot hang the judge, fill its memory or outlive it.

use super::capture::each_chunk;
use super::{Capture, Failure, Verdict, orphans};
use crate::internal::cli::{SilentExit, UsageError, printable};
use anyhow::{Context, Result, bail};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// How often a wait looks for an exit, the limit and Ctrl-C. Output ends a wait at once.
const TICK: Duration = Duration::from_millis(5);

/// The same once the output has closed, when an exit is about to follow.
const SHORT_TICK: Duration = Duration::from_micros(200);

/// How long a dead solution's pipes may stay open. Only a process that got away can hold them.
const GRACE: Duration = Duration::from_secs(1);

/// How much of the end of standard error is kept.
const ERROR_TAIL: usize = 1500;

/// What a shell reports after Ctrl-C.
const INTERRUPTED_CODE: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C and termination end each run in order, and adopts what solutions leave behind.
pub fn watch_over_solutions() -> Result<()> {
    orphans::adopt();
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).context("cannot catch Ctrl-C")
}

/// Someone's program.
pub struct Solution {
    pub(super) command: Vec<OsString>,
    pub(super) limit: Duration,
}

/// Why a run is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The solution exited.
    Exited(ExitStatus),
    /// It was still running at this limit.
    TimedOut(Duration),
    /// It wrote far more than any answer.
    Flooded,
}

impl Ending {
    /// The failure that this is in itself, whatever the output was.
    pub fn failure(self) -> Option<Failure> {
        let (verdict, reason) = match self {
            Self::Exited(status) if status.success() => return None,
            Self::Exited(status) => (Verdict::RuntimeError, format!("it crashed with {status}")),
            Self::TimedOut(limit) => (Verdict::TimeLimit, format!("still running after {limit:?}")),
            Self::Flooded => (Verdict::WrongAnswer, "it floods standard output".to_owned()),
        };
        Some(Failure::new(verdict, reason))
    }
}

/// A running solution. Dropping it kills the solution and all that it started.
pub struct Run {
    child: Box<dyn ChildWrapper>,
    output: Capture,
    errors: Receiver<Vec<u8>>,
    started: Instant,
    limit: Duration,
    killed: bool,
}

impl Run {
    /// Starts `solution` in a process group of its own.
    pub fn start(solution: &Solution, input: Stdio) -> Result<Self> {
        let (program, arguments) = solution.command.split_first().context("no command")?;
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(input);
            command.stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = orphans::enrol(|| command.spawn()).map_err(|error| {
            UsageError(format!(
                "cannot start {}: {error}",
                printable(program.as_encoded_bytes())
            ))
        })?;
        let pipes = child.stdout().take().zip(child.stderr().take());
        let (output, errors) = pipes.context("the solution has no pipes")?;
        Ok(Self {
            child,
            output: Capture::new(output),
            errors: tail_of(errors),
            started: Instant::now(),
            limit: solution.limit,
            killed: false,
        })
    }

    /// Writes a line to a piped input. A solution that has stopped reading shows by its silence.
    pub fn send(&mut self, line: impl std::fmt::Display) {
        if let Some(input) = self.child.stdin() {
            let _ = input.write_all(format!("{line}\n").as_bytes());
        }
    }

    /// The next line that is not blank, or why none will come.
    pub fn line(&mut self) -> Result<Result<Vec<u8>, Ending>> {
        loop {
            if let Some(line) = self.output.take_line() {
                return Ok(Ok(line));
            }
            if let Some(ending) = self.tick()? {
                return Ok(self.output.take_line().ok_or(ending));
            }
        }
    }

    /// Waits for the run to be over. A piped input stays open, as it does on a judge.
    pub fn finish(&mut self) -> Result<Ending> {
        loop {
            if let Some(ending) = self.tick()? {
                return Ok(ending);
            }
        }
    }

    /// The output that has not been taken as lines.
    pub fn output(&self) -> &[u8] {
        self.output.bytes()
    }

    /// Ends the run, and adds the end of its standard error to `failure`.
    pub fn with_errors(mut self, failure: Failure) -> Failure {
        self.kill();
        match self.errors.recv_timeout(GRACE) {
            Ok(errors) if !errors.is_empty() => failure.quote("Standard error", &errors),
            _ => failure,
        }
    }

    /// Waits a moment for output.
    fn tick(&mut self) -> Result<Option<Ending>> {
        if INTERRUPTED.load(Relaxed) {
            bail!(SilentExit(INTERRUPTED_CODE));
        }
        // The group's own `try_wait` can lose the leader's status while other members live.
        let status = self.child.inner_mut().try_wait()?;
        if status.is_some() {
            self.kill();
            let deadline = Instant::now() + GRACE;
            while !self.output.is_closed() && !self.output.is_flooded() && Instant::now() < deadline
            {
                self.output.wait(TICK);
            }
        }
        if self.output.is_flooded() {
            return Ok(Some(Ending::Flooded));
        }
        match status {
            Some(status) => return Ok(Some(Ending::Exited(status))),
            None if self.started.elapsed() > self.limit => {
                return Ok(Some(Ending::TimedOut(self.limit)));
            }
            None if self.output.is_closed() => thread::sleep(SHORT_TICK),
            None => self.output.wait(TICK),
        }
        Ok(None)
    }

    fn kill(&mut self) {
        if !std::mem::replace(&mut self.killed, true) {
            // Each of these fails only if there is nothing left to kill or to wait for.
            let _ = self.child.start_kill();
            let _ = self.child.inner_mut().start_kill();
            let _ = self.child.wait();
            orphans::sweep_after(self.child.id());
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Drains `stream` on a thread, and sends its last bytes when it ends.
fn tail_of(stream: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut tail = Vec::new();
        each_chunk(stream, |chunk| {
            tail.extend(chunk);
            tail.drain(..tail.len().saturating_sub(ERROR_TAIL));
            true
        });
        sender.send(tail)
    });
    receiver
}
