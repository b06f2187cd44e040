//! Wraps the program's input and output so that each I/O error says which stream failed.

use super::{Message, io_failures, is_closed_pipe, printable_os, tell};
use anyhow::{Result, bail};
use common::Reader;
use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

/// An open file or standard input, whose read errors include its name.
pub struct Input {
    source: Box<dyn Read>,
    name: String,
}

/// Opens `file`, or standard input if `file` is `None` or `-`. If standard input is used and is a
/// terminal, first prints the prompt `what_to_type` to standard error.
pub fn open(file: Option<&Path>, what_to_type: &str) -> io::Result<Input> {
    let Some(path) = file.filter(|path| path.as_os_str() != "-") else {
        if io::stdin().is_terminal() && !what_to_type.is_empty() {
            tell(what_to_type);
        }
        let source = Box::new(io::stdin().lock());
        let name = "the input".to_owned();
        return Ok(Input { source, name });
    };
    let name = printable_os(path);
    let source = Box::new(File::open(path).map_err(|error| failed("open", &name, error))?);
    Ok(Input { source, name })
}

/// Returns whether standard input is a pipe or a non-empty file, without reading from it.
pub fn is_input_piped() -> bool {
    #[cfg(unix)]
    return std::fs::metadata("/dev/stdin").is_ok_and(|input| {
        std::os::unix::fs::FileTypeExt::is_fifo(&input.file_type()) || input.len() > 0
    });
    #[cfg(not(unix))]
    return !io::stdin().is_terminal();
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer);
        count.map_err(|error| failed("read", &self.name, error))
    }
}

/// A writer to standard output whose errors start with "cannot write the output".
pub struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes).map_err(unwritable)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().map_err(unwritable)
    }
}

/// Writes `text` to standard output and flushes it. Unlike `print!`, this returns an error instead
/// of panicking.
pub fn print(text: &str) -> Result<()> {
    Output.write_all(text.as_bytes())?;
    Ok(Output.flush()?)
}

/// Calls `work` with a [`Reader`] that reads `input` and buffers `output`. The output is flushed
/// afterwards even if `work` fails, so that no answer is lost.
pub fn with_reader<R: Read, W: Write, T>(
    input: R,
    output: W,
    work: impl FnOnce(&mut Reader<R, W>) -> Result<T>,
) -> Result<T> {
    let mut reader = Reader::tied(input, output);
    let outcome = work(&mut reader);
    match reader.output().flush().map_err(anyhow::Error::from) {
        // A failure to write the answers matters more than an input error that came after them.
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => outcome,
    }
}

/// Returns whether `error` is a failure to write to standard output, after which there is no point
/// in continuing.
pub fn is_output_failure(error: &anyhow::Error) -> bool {
    io_failures(error).any(|failure| {
        failure
            .get_ref()
            .is_some_and(|cause| cause.is::<Unwritable>())
    })
}

/// Wraps an I/O error to mark it as a failure to write to standard output.
#[derive(Debug)]
struct Unwritable(io::Error);

impl fmt::Display for Unwritable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write the output: {}", self.0)
    }
}

impl std::error::Error for Unwritable {}

pub(super) fn unwritable(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), Unwritable(error))
}

fn failed(verb: &str, name: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot {verb} {name}: {error}"))
}

/// The first bytes of a ZIP archive, and therefore of `.xlsx`, `.xlsb` and `.ods` files.
pub const ZIP_START: &[u8] = b"PK\x03\x04";
const XLS_START: &[u8] = b"\xD0\xCF\x11\xE0";
const WORKBOOK_STARTS: [&[u8]; 2] = [ZIP_START, XLS_START];

/// Returns whether `bytes`, the start of a file, has the signature of a spreadsheet workbook.
pub fn starts_workbook(bytes: &[u8]) -> bool {
    WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start))
}

/// Returns an error with the advice `hint` if the unread input starts with the signature of a
/// spreadsheet workbook. Waits for another byte only while the bytes so far match a signature.
pub fn refuse_workbook(reader: &mut Reader<impl Read, impl Write>, hint: &str) -> Result<()> {
    'starts: for start in WORKBOOK_STARTS {
        for (offset, &byte) in start.iter().enumerate() {
            if reader.peek(offset)? != Some(byte) {
                continue 'starts;
            }
        }
        bail!(Message::error("this is a workbook, not text").with_hint(hint));
    }
    Ok(())
}
