//! Standard input, which either `input!` or one `stdio()` at a time reads.

use super::output::{Flush, flush_at_thread_end};
use super::reader::Reader;
use super::source::Source;
use std::cell::Cell;
use std::io::{self, Read};
use std::marker::PhantomData;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// The type of [`stdio`], for `fn solve(io: &mut Stdio)`.
pub type Stdio = Reader<io::StdinLock<'static>, io::StdoutLock<'static>>;

/// The reader that `input!` shares between threads.
static SHARED: OnceLock<Mutex<Reader<Unclaimed, Flush>>> = OnceLock::new();

thread_local! {
    /// Whether this thread has a [`Stdio`].
    static IS_CLAIMED: Cell<bool> = const { Cell::new(false) };
    /// The lock of `SHARED`, while a [`Hold`] lives.
    static HELD: Cell<Option<Lock>> = const { Cell::new(None) };
}

/// Marks this thread as the holder of the standard streams, until it is dropped.
pub struct Claim;

impl Drop for Claim {
    fn drop(&mut self) {
        IS_CLAIMED.set(false);
    }
}

/// A reader of standard input that is tied to standard output. It holds the locks of both, so other
/// threads wait for either until it is dropped.
///
/// # Panics
/// If this thread has one already, or `input!` has read ahead. Dropping it panics, as `println!` would, if
/// the rest of its output cannot be written and no call has returned such a failure.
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

/// Standard input, which is locked only for each read.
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
    // This may be the main thread, which is to outlive those that print.
    flush_at_thread_end();
    let shared = SHARED.get_or_init(|| Mutex::new(Reader::tied(Unclaimed, Flush)));
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps `input!` to one thread until it is dropped. [`hold_stdin`] makes one.
#[must_use]
pub struct Hold {
    /// Whether this one took the lock, and so gives it back.
    is_outermost: bool,
    _stays_in_its_thread: PhantomData<Lock>,
}

/// Spares each `input!` of this thread a lock, which counts in a loop of millions. Another thread's
/// `input!` waits until the result is dropped. A second call does no harm.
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

/// The source of one `input!`. It takes the lock when it first needs it.
#[derive(Default)]
pub struct Shared {
    lock: Option<Lock>,
    /// Whether the lock is that of a [`Hold`], and must be put back.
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
            // The cell is empty, and without code to drop what it holds this is inlined.
            std::mem::forget(HELD.replace(Some(lock)));
        }
    }

    fn next_token_unwrap(&mut self) -> &str {
        self.reader().next_token_unwrap()
    }
}

/// Whether standard input has nothing but whitespace left for `input!`.
pub fn is_stdin_empty() -> bool {
    let mut source = Shared::default();
    let is_empty = source.is_empty();
    source.release();
    is_empty
}
