//! The buffer behind the macros of `fastout`.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

/// Bytes handed on in one write.
const FULL: usize = 1 << 16;

/// Whether the main thread's locals are known to be dropped when the process exits.
const FLUSHES_AT_EXIT: bool = cfg!(all(
    target_os = "linux",
    target_env = "gnu",
    not(target_feature = "crt-static")
));

static BUFFER: Mutex<String> = Mutex::new(String::new());

/// The text of one call, which is formatted before the lock is taken.
struct Scratch(Cell<String>);

impl Drop for Scratch {
    fn drop(&mut self) {
        if let Err(error) = Flush.flush() {
            eprintln!("failed printing to stdout: {error}");
        }
    }
}

thread_local! {
    static SCRATCH: Scratch = const { Scratch(Cell::new(String::new())) };
}

/// Adds `text`, and hands the buffer on if it then has at least `full` bytes.
#[inline]
fn push(text: &str, full: usize) -> io::Result<()> {
    let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
    buffer.push_str(text);
    if buffer.len() < full {
        return Ok(());
    }
    let written = io::stdout().write_all(buffer.as_bytes());
    buffer.clear();
    written
}

/// Prints `text` and perhaps a line end.
#[inline]
pub fn print(text: fmt::Arguments<'_>, ends_line: bool) {
    let buffered = |scratch: &Scratch| {
        let mut string = scratch.0.take();
        string.clear();
        fmt::write(&mut string, text).expect("a Display has failed");
        if ends_line {
            string.push('\n');
        }
        push(&string, FULL).expect("failed printing to stdout");
        scratch.0.set(string);
    };
    if !FLUSHES_AT_EXIT || SCRATCH.try_with(buffered).is_err() {
        print!("{text}{}", if ends_line { "\n" } else { "" });
    }
}

/// An output that takes nothing, and whose flush is that of the buffer and of standard output.
pub struct Flush;

impl Write for Flush {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        push("", 1)?;
        io::stdout().flush()
    }
}
