//! Manages access to standard input, which is read either by `input!` or by one `stdio()` reader at
//! a time.

use super::output::{Flush, flush_at_thread_end};
use super::reader::Reader;
use super::source::Source;
use std::cell::Cell;
use std::io::{self, Read};
use std::marker::PhantomData;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// The reader that [`stdio`] returns, named for use in signatures like `fn solve(io: &mut Stdio)`.
pub type Stdio = Reader<io::StdinLock<'static>, io::StdoutLock<'static>>;

/// The reader of standard input that all `input!` calls share, in every thread.
static SHARED: OnceLock<Mutex<Reader<Unclaimed, Flush>>> = OnceLock::new();

thread_local! {
    /// Whether this thread currently owns a reader returned by [`stdio`].
    static IS_CLAIMED: Cell<bool> = const { Cell::new(false) };
    /// The lock on the reader that `input!` uses, kept here between calls while this thread has a
    /// [`Hold`] guard.
    static HELD: Cell<Option<Lock>> = const { Cell::new(None) };
}

/// A guard that records, until it is dropped, that this thread owns the reader returned by
/// [`stdio`].
pub struct Claim;

impl Drop for Claim {
    fn drop(&mut self) {
        IS_CLAIMED.set(false);
    }
}

/// Returns a reader of standard input that also buffers standard output, and flushes it before each
/// wait for input. The reader locks both streams, so other threads that use either one block until
/// it is dropped.
///
/// # Panics
/// Panics if this thread already has such a reader, or if `input!` has read from standard input.
/// Dropping the reader panics, as `println!` would, if its remaining output cannot be written and
/// no earlier call has returned a write error.
#[track_caller]
pub fn stdio() -> Stdio {
    assert!(
        SHARED.get().is_none(),
        "stdio() after input!, which has read ahead"
    );
    assert!(
        !IS_CLAIMED.replace(true),
        "a second stdio() would wait for ever: pass the first on"
    );
    let mut reader = Reader::tied(io::stdin().lock(), io::stdout().lock());
    reader.claim = Some(Claim);
    reader.output.panics_on_drop = true;
    reader
}

/// A reader of standard input that locks it only during each read. It panics instead of deadlocking
/// if this thread already holds the lock through [`stdio`].
pub struct Unclaimed;

impl Read for Unclaimed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(
            !IS_CLAIMED.get(),
            "input! would wait for stdio() for ever: add `from &mut io,`"
        );
        io::stdin().read(buffer)
    }
}

type Lock = MutexGuard<'static, Reader<Unclaimed, Flush>>;

fn lock() -> Lock {
    // This may be the main thread, which must flush at exit what other threads have printed.
    flush_at_thread_end();
    let shared = SHARED.get_or_init(|| Mutex::new(Reader::tied(Unclaimed, Flush)));
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A guard that reserves `input!` for the current thread until it is dropped. It is created by
/// [`hold_stdin`].
#[must_use]
pub struct Hold {
    /// Whether this guard acquired the lock, and must therefore release it. False for a nested
    /// guard.
    is_outermost: bool,
    _stays_in_its_thread: PhantomData<Lock>,
}

/// Locks the reader behind `input!` once for this thread, so that each call need not lock it again.
/// That matters in a loop of millions of calls. `input!` in another thread blocks until the
/// returned guard is dropped. Nested calls are harmless.
pub fn hold_stdin() -> Hold {
    let held = HELD.take();
    let hold = Hold {
        is_outermost: held.is_none(),
        _stays_in_its_thread: PhantomData,
    };
    HELD.set(Some(held.unwrap_or_else(lock)));
    hold
}

impl Drop for Hold {
    fn drop(&mut self) {
        if self.is_outermost {
            HELD.take();
        }
    }
}

/// The input source that one `input!` call uses for standard input. It locks the shared reader on
/// first use.
#[derive(Default)]
pub struct Shared {
    lock: Option<Lock>,
    /// Whether the lock was borrowed from a [`Hold`] guard, and must be handed back instead of
    /// released.
    is_held: bool,
}

impl Source<io::Empty> for Shared {
    type Input = Unclaimed;
    type Output = Flush;

    #[inline(always)]
    fn reader(&mut self) -> &mut Reader<Unclaimed, Flush> {
        let is_held = &mut self.is_held;
        self.lock.get_or_insert_with(|| {
            let held = HELD.take();
            *is_held = held.is_some();
            held.unwrap_or_else(lock)
        })
    }

    #[inline(always)]
    fn release(&mut self) {
        let Some(lock) = self.lock.take() else {
            return;
        };
        if self.is_held {
            // The cell is empty, so nothing leaks. Leaving out the drop code lets this be inlined.
            std::mem::forget(HELD.replace(Some(lock)));
        }
    }

    fn next_token_unwrap(&mut self) -> &str {
        self.reader().next_token_unwrap()
    }
}

/// Returns whether only whitespace is left on standard input for `input!` to read.
pub fn is_stdin_empty() -> bool {
    let mut source = Shared::default();
    let is_empty = source.is_empty();
    source.release();
    is_empty
}
