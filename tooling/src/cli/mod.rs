//! The command-line edge that the binaries share: streams, messages and exit codes.

mod diagnostic;
mod display;
mod guard;
mod message;
mod sample;
mod shell;
mod streams;

pub use display::{
    SCREEN, align, clip, columns, counted, json_text, lines, printable, printable_os, quoted,
    range, spaced, width, write_json,
};
pub use guard::{text_cell, unguarded};
pub use message::{Document, Hint, Message, Places, Severity};
pub use sample::Sample;
pub use shell::SHELL;
pub use streams::{
    Input, Output, ZIP_START, is_input_piped, is_output_failure, open, print, refuse_workbook,
    starts_workbook, with_reader,
};

use common::ReadError;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::ExitCode;

/// A call that cannot be carried out as it was typed. It exits with 2, as `clap`'s errors do.
#[derive(Debug)]
pub struct UsageError(Box<Message>);

impl UsageError {
    pub fn new(text: impl Display) -> Self {
        Self(Box::new(Message::error(text)))
    }

    /// Adds what to type instead.
    pub fn with_hint(self, hint: impl Into<Hint>) -> Self {
        Self(Box::new(self.0.with_hint(hint)))
    }
}

impl Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for UsageError {}

/// An end that the program has explained already. It exits with this code.
#[derive(Debug)]
pub struct SilentExit(pub u8);

impl Display for SilentExit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "exit code {}", self.0)
    }
}

impl std::error::Error for SilentExit {}

/// Whether the program was called as a judge calls it, so that it can skip argument parsing.
pub fn no_arguments() -> bool {
    std::env::args_os().len() <= 1
}

/// Parses `arguments`, or exits with `clap`'s message, in which they stand escaped.
pub fn parse<P: clap::Parser>(arguments: &[OsString]) -> P {
    P::try_parse_from(arguments).unwrap_or_else(|error| {
        let escaped = arguments.iter().map(printable_os);
        let error = P::try_parse_from(escaped).err().unwrap_or(error);
        // `clap` would drop a failure to write the help.
        if let Err(failure) = error.print().and_then(|()| io::stdout().flush())
            && !error.use_stderr()
            && failure.kind() != io::ErrorKind::BrokenPipe
        {
            Message::error(streams::unwritable(failure)).tell();
            std::process::exit(1);
        }
        std::process::exit(error.exit_code())
    })
}

/// Writes a line that is no [`Message`], such as a prompt, to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Reports how the program ended, and gives its exit code.
pub fn exit(outcome: anyhow::Result<()>) -> ExitCode {
    // After a write that was taken only in part, `std` holds the rest, and would drop a failure at exit.
    let Err(error) = outcome.and_then(|()| Ok(Output.flush()?)) else {
        return ExitCode::SUCCESS;
    };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    if let Some(SilentExit(code)) = error.downcast_ref() {
        return ExitCode::from(*code);
    }
    Message::of_error(&error).tell();
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}

/// Whether the only fault is that nobody reads the output any more.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    io_failures(error).any(|failure| failure.kind() == io::ErrorKind::BrokenPipe)
}

/// The failures of a stream among the causes of `error`.
fn io_failures(error: &anyhow::Error) -> impl Iterator<Item = &io::Error> {
    error
        .chain()
        .filter_map(|cause| match cause.downcast_ref() {
            Some(ReadError::Io(failure)) => Some(failure),
            _ => cause.downcast_ref::<io::Error>(),
        })
}
