//! The output buffer behind the `print!` and `println!` macros of `fastout`.
//!
//! All threads share the buffer, so their text stays in order. Text may stay in the buffer only if
//! a destructor is sure to write it out: that of a [`Buffer`], or of a thread-local value.
//!
//! Code that needs both locks takes standard output's first, and the buffer's second. Flushing an
//! empty buffer does not lock standard output, because another thread may be holding that lock.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The size, in bytes, at which the print buffer is written to standard output.
const FULL: usize = 1 << 16;

/// Whether this platform is known to drop the main thread's thread-local values at exit. If so, the
/// print buffer is flushed at exit even without a [`Buffer`] guard.
const FLUSHES_AT_EXIT: bool = cfg!(all(
    target_os = "linux",
    target_env = "gnu",
    not(target_feature = "crt-static")
));

struct Pending {
    text: String,
    /// The number of [`Buffer`] guards that currently exist.
    guards: usize,
}

#[inline]
fn pending() -> MutexGuard<'static, Pending> {
    static PENDING: Mutex<Pending> = Mutex::new(Pending {
        text: String::new(),
        guards: 0,
    });
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A thread's reusable string, in which one `print!` call is formatted before the shared buffer is
/// locked. Its destructor flushes the shared buffer when the thread ends.
struct Scratch(Cell<String>);

impl Drop for Scratch {
    fn drop(&mut self) {
        write_out_or_abort();
    }
}

thread_local! {
    static SCRATCH: Scratch = const { Scratch(Cell::new(String::new())) };
}

/// Makes sure that the print buffer is flushed when the current thread ends or exits the process.
#[inline]
pub(crate) fn flush_at_thread_end() {
    let _ = SCRATCH.try_with(|_| ());
}

fn write_out() -> io::Result<()> {
    if pending().text.is_empty() {
        return Ok(());
    }
    let mut stdout = io::stdout().lock();
    let mut pending = pending();
    let written = stdout.write_all(pending.text.as_bytes());
    pending.text.clear();
    written.and_then(|()| stdout.flush())
}

/// Prints a write error to standard error. This is used where a panic would abort the process
/// without showing the cause.
fn report(error: &io::Error) {
    let _ = writeln!(io::stderr(), "failed printing to stdout: {error}");
}

/// Flushes the print buffer from a thread that is ending, and therefore must not panic. If writing
/// fails, aborts the process, so that lost output does not look like success.
fn write_out_or_abort() {
    if let Err(error) = write_out() {
        report(&error);
        std::process::abort();
    }
}

/// Panics if `outcome` is a write error, as `println!` does. If the thread is already panicking,
/// only prints the error, so that this is safe to call from a destructor.
pub(crate) fn expect_written(outcome: io::Result<()>) {
    match outcome {
        Ok(()) => {}
        Err(error) if std::thread::panicking() => report(&error),
        Err(error) => panic!("failed printing to stdout: {}", error),
    }
}

#[inline]
fn append(text: &str) {
    let mut pending = pending();
    if !FLUSHES_AT_EXIT && pending.guards == 0 && pending.text.is_empty() {
        drop(pending);
        return print!("{text}");
    }
    pending.text.push_str(text);
    if pending.text.len() >= FULL {
        drop(pending);
        flush();
    }
}

/// Appends `text` and then `end` (a newline, or nothing) to the buffered standard output.
#[inline]
pub fn print(text: fmt::Arguments<'_>, end: &str) {
    let buffered = SCRATCH.try_with(|scratch| {
        let mut string = scratch.0.take();
        string.clear();
        fmt::write(&mut string, text).expect("a Display has failed");
        string.push_str(end);
        append(&string);
        scratch.0.set(string);
    });
    // The thread is ending, and will not flush again.
    if buffered.is_err() {
        write_out_or_abort();
        print!("{text}{end}");
    }
}

/// Writes all buffered text to standard output. Call this before `process::exit`, and before
/// printing through `std`'s own macros or `stdout()`.
///
/// # Panics
/// If standard output fails, as `println!` does.
pub fn flush() {
    write_out()
        .and_then(|()| io::stdout().flush())
        .expect("failed printing to stdout");
}

/// A guard that keeps `fastout`'s `print!` and `println!` buffered on every platform until it is
/// dropped. It is created by [`buffer`].
#[must_use = "the buffer lasts only as long as this value"]
pub struct Buffer(());

/// Turns on output buffering for all threads. The buffer is flushed when the returned guard is
/// dropped, even during a panic. If that write fails, the drop panics as `println!` would.
///
/// ```
/// use common::fastout::{self, println};
///
/// let _buffer = fastout::buffer();
/// (1..=3).for_each(|line| println!("{}", line));
/// ```
pub fn buffer() -> Buffer {
    flush_at_thread_end();
    pending().guards += 1;
    Buffer(())
}

impl Drop for Buffer {
    fn drop(&mut self) {
        pending().guards -= 1;
        expect_written(write_out());
    }
}

/// A writer that discards its bytes, and whose `flush` flushes the print buffer. The reader behind
/// `input!` uses it as its output, so that printed text is sent before each wait for input.
pub struct Flush;

impl Write for Flush {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        write_out()?;
        // A prompt may still be in `std`'s own buffer. Only the main thread flushes that, since it
        // may be holding the lock on standard output while it waits for another thread.
        if std::thread::current().name() == Some("main") {
            io::stdout().flush()?;
        }
        Ok(())
    }
}
