//! Command-line support that the three binaries share: streams, messages and exit codes.
//!
//! A binary parses its arguments with [`parse`], opens its input with [`open`], and passes its
//! final `Result` to [`exit`], which prints any error and chooses the exit code. Start reading at
//! [`exit`], and then at [`Message`], the type of every note, warning and error.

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

/// An error in the command-line arguments. The program exits with code 2, as for `clap`'s errors.
#[derive(Debug)]
pub struct UsageError(Box<Message>);

impl UsageError {
    pub fn new(text: impl Display) -> Self {
        Self(Box::new(Message::error(text)))
    }

    /// Adds advice below the error, usually about what to type instead.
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

/// An error that makes the program exit with the given code and print nothing more, because the
/// reason needs no message or has already been reported.
#[derive(Debug)]
pub struct SilentExit(pub u8);

impl Display for SilentExit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "exit code {}", self.0)
    }
}

impl std::error::Error for SilentExit {}

/// Returns whether the program was started without arguments, as a contest judge starts it. The
/// caller can then skip argument parsing.
pub fn no_arguments() -> bool {
    std::env::args_os().len() <= 1
}

/// Parses the command line, or prints `clap`'s error or help and exits. Control characters in any
/// argument that the error quotes are escaped.
pub fn parse<P: clap::Parser>(arguments: &[OsString]) -> P {
    P::try_parse_from(arguments).unwrap_or_else(|error| {
        let escaped = arguments.iter().map(printable_os);
        let error = P::try_parse_from(escaped).err().unwrap_or(error);
        // `clap`'s own `exit` would ignore a failure to write the help.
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

/// Writes a plain line, such as a prompt, to standard error. Unlike `eprintln!`, this does not
/// panic if standard error is closed.
pub fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Flushes standard output, prints the error in `outcome` if there is one, and returns the exit
/// code. A closed output pipe counts as success.
pub fn exit(outcome: anyhow::Result<()>) -> ExitCode {
    // After a partial write `std` buffers the rest, and would ignore a failure to flush it at exit.
    let Err(error) = outcome.and_then(|()| Ok(Output.flush()?)) else {
        return ExitCode::SUCCESS;
    };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    if let Some(SilentExit(code)) = error.downcast_ref() {
        return ExitCode::from(*code);
    }
    Message::from_error(&error).tell();
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}

/// Returns whether `error` was caused by a broken pipe, which means that nobody reads the output
/// any more.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    io_failures(error).any(|failure| failure.kind() == io::ErrorKind::BrokenPipe)
}

/// Returns the I/O errors in the chain of causes of `error`.
fn io_failures(error: &anyhow::Error) -> impl Iterator<Item = &io::Error> {
    error
        .chain()
        .filter_map(|cause| match cause.downcast_ref() {
            Some(ReadError::Io(failure)) => Some(failure),
            _ => cause.downcast_ref::<io::Error>(),
        })
}
