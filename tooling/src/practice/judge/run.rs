//! Runs a solution so that it cannot hang the judge, fill its memory or outlive it.

use super::capture::{Capture, TICK};
use super::error_output::{last_line, tail_of};
use super::limits::{Ending, Limits, Meter};
use super::report::{Failure, Verdict};
use super::watched::Watched;
use crate::cli::{SHELL, UsageError, printable_os};
use crate::practice::os::{self, Process};
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::Duration;

/// How long to sleep between checks for the solution's exit after it has closed its output. This is
/// shorter than [`TICK`], because the exit usually follows at once.
const SHORT_TICK: Duration = Duration::from_micros(200);

/// How long to wait for a solution's pipes to close after it has exited. Only a child process that
/// escaped being killed can keep them open.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(1);

/// Environment variables that are removed before a solution starts, because they could change the
/// verdict and no contest sets them.
const WITHHELD_VARIABLES: [&str; 14] = [
    // These turn buffering off, and so hide a missing flush. `stdbuf` sets the second.
    "PYTHONUNBUFFERED",
    "_STDBUF_O",
    // These change Python's limits and checks, its memory, its output, or how it ends.
    "PYTHONINTMAXSTRDIGITS",
    "PYTHONOPTIMIZE",
    "PYTHONWARNINGS",
    "PYTHONDEVMODE",
    "PYTHONMALLOC",
    "PYTHONTRACEMALLOC",
    "PYTHONIOENCODING",
    "PYTHONINSPECT",
    // These size a heap or a stack.
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "RUST_MIN_STACK",
];

/// The command that runs a user's solution, and the limits to judge it under.
#[derive(Clone, Copy)]
pub struct Solution<'a> {
    pub(super) command: &'a [OsString],
    pub limits: Limits,
}

/// A running solution that the judge started. Dropping it kills the solution and every process that
/// the solution started.
pub struct Run {
    state: State,
    input: Option<ChildStdin>,
    output: Capture,
    errors: Receiver<Vec<u8>>,
    meter: Meter,
}

enum State {
    Running(Process),
    Ended(Ending),
}

impl Run {
    /// Starts `solution` with `input` as its standard input, and begins capturing its output.
    pub fn start(solution: Solution<'_>, input: Stdio) -> Result<Self> {
        let (program, arguments) = solution.command.split_first().context("no command")?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        for variable in WITHHELD_VARIABLES {
            command.env_remove(variable);
        }
        let mut process =
            Process::spawn(command).map_err(|error| cannot_start(program.as_ref(), &error))?;
        let (input, output, errors) = process.take_pipes();
        let (output, errors) = output.zip(errors).context("the solution has no pipes")?;
        let meter = Meter::new(solution.limits, Some(process.id()));
        Ok(Self {
            state: State::Running(process),
            input,
            output: Capture::new(output),
            errors: tail_of(errors),
            meter,
        })
    }

    /// Waits until the solution ends or has been idle for `patience`, and returns its unconsumed
    /// output.
    pub fn output_until_idle(&mut self, patience: Duration) -> Result<&[u8]> {
        self.meter.max_silence = patience;
        self.meter.ask();
        self.finish()?;
        Ok(self.output.bytes())
    }

    /// Stops the solution, and adds the last lines of its standard error to the report `failure`.
    pub fn with_errors(mut self, mut failure: Failure) -> Failure {
        let _ = self.end();
        let errors = self.errors.recv_timeout(DRAIN_TIMEOUT).unwrap_or_default();
        if errors.is_empty() {
            return failure;
        }
        if failure.verdict == Verdict::RuntimeError && !failure.is_out_of_memory {
            failure.crash_message = last_line(&errors);
        }
        failure.quote_end("Standard error", &errors)
    }

    fn end(&mut self) -> Result<Ending> {
        let ending = match std::mem::replace(&mut self.state, State::Ended(Ending::Left)) {
            State::Running(process) => {
                let (status, usage) = process.end().context("cannot wait for the solution")?;
                self.meter
                    .limits
                    .check(usage)
                    .unwrap_or(Ending::Exited(status))
            }
            State::Ended(ending) => ending,
        };
        self.state = State::Ended(ending);
        Ok(ending)
    }
}

impl Watched for Run {
    fn send(&mut self, line: &str) -> Result<()> {
        if let Some(input) = &mut self.input {
            let _ = input.write_all(format!("{line}\n").as_bytes());
        }
        self.meter.ask();
        Ok(())
    }

    fn output(&mut self) -> &mut Capture {
        &mut self.output
    }

    fn tick(&mut self) -> Result<Option<Ending>> {
        os::check_interrupt()?;
        let has_exited = match &mut self.state {
            State::Running(process) => process.has_exited()?,
            State::Ended(_) => true,
        };
        let ending = if has_exited {
            let ending = self.end()?;
            self.output.drain(DRAIN_TIMEOUT);
            Some(ending)
        } else {
            if self.output.is_closed() {
                thread::sleep(SHORT_TICK);
            } else {
                self.output.wait(TICK);
            }
            self.meter.check()
        };
        Ok(if self.output.is_flooded() {
            Some(Ending::Flooded)
        } else {
            ending
        })
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Builds the error for a solution that could not be started. If `program` is an existing file, the
/// error suggests how to run it.
fn cannot_start(program: &Path, error: &io::Error) -> UsageError {
    let name = printable_os(program);
    if !program.is_file() {
        return UsageError::new(format!("cannot start {name}: {error}"));
    }
    let command = |path: &Path| {
        let word = SHELL.quote(path.as_os_str().as_encoded_bytes());
        word.unwrap_or_else(|| "FILE".to_owned())
    };
    let is_looked_up =
        error.kind() == io::ErrorKind::NotFound && program.parent() == Some("".as_ref());
    let hint = match program.extension().and_then(OsStr::to_str) {
        Some("py") => format!("type `-- python3 {}`", command(program)),
        None if is_looked_up => format!("type `-- {}`", command(&Path::new(".").join(program))),
        _ => "compile it and name the result, as in `-- ./solution`, or name its interpreter before it".to_owned(),
    };
    let cause = if error.kind() == io::ErrorKind::NotFound {
        "it is a file, but no command".to_owned()
    } else {
        error.to_string()
    };
    UsageError::new(format!("cannot start {name}: {cause}")).with_hint(hint)
}
