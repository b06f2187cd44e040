//! The buffer behind the macros of `fastout`.
//!
//! All threads share it, so their text keeps its order. Text may wait in it only if something is sure
//! to write it out: a [`Buffer`] that is dropped, or a thread-local value that is. Whoever needs both
//! standard output and the buffer locks them in that order, and an empty buffer takes no lock of
//! standard output, which the program may be holding in another thread.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The buffer is written out when it has this many bytes.
const FULL: usize = 1 << 16;

/// Whether the main thread's locals are known to be dropped when the process exits.
const FLUSHES_AT_EXIT: bool = cfg!(all(
    target_os = "linux",
    target_env = "gnu",
    not(target_feature = "crt-static")
));

struct Pending {
    text: String,
    /// How many [`Buffer`]s live.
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

/// Room for the text of one call, which is formatted before the lock is taken. When its thread ends,
/// it writes the buffer out.
struct Scratch(Cell<String>);

impl Drop for Scratch {
    fn drop(&mut self) {
        write_out_or_abort();
    }
}

thread_local! {
    static SCRATCH: Scratch = const { Scratch(Cell::new(String::new())) };
}

/// Has this thread write the buffer out when it ends or exits the process.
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

/// Tells of a failure where a panic would abort the process without a word on its cause.
fn report(error: &io::Error) {
    let _ = writeln!(io::stderr(), "failed printing to stdout: {error}");
}

/// For a thread that is ending, and so cannot panic. Lost output must not pass for success.
fn write_out_or_abort() {
    if let Err(error) = write_out() {
        report(&error);
        std::process::abort();
    }
}

/// For a destructor: a failure is a panic, as in `println!`, unless there is one already.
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

/// Prints `text` and then `end`.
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

/// Writes out all that has been printed. Call it before `process::exit`, and before `std` writes.
///
/// # Panics
/// If standard output fails, as `println!` does.
pub fn flush() {
    write_out()
        .and_then(|()| io::stdout().flush())
        .expect("failed printing to stdout");
}

/// Gives the macros their buffer on every system, until it is dropped. [`buffer`] makes one.
#[must_use = "the buffer lasts only as long as this value"]
pub struct Buffer(());

/// Turns the buffer on for all threads. It is written out when the result is dropped, in a panic too.
/// If that fails, the drop panics as `println!` would.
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

/// The output that `input!` is tied to. It takes nothing, and flushes what was printed before a wait.
pub struct Flush;

impl Write for Flush {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        write_out()?;
        // A prompt may be waiting in `std`'s own buffer. Another thread must leave it there: the main
        // one may be holding standard output, and waiting for this one.
        if std::thread::current().name() == Some("main") {
            io::stdout().flush()?;
        }
        Ok(())
    }
}
