//! Support code that the workspace's three programs share, apart from their fast I/O. None of it is
//! a public interface, and any of it may change.
//!
//! - `cli` turns errors into messages and exit codes, and opens input and output. Start reading
//!   there.
//! - `practice` implements the commands `source`, `judge`, `tests` and `package`.
//! - `backend` chooses between a solver's general reader and its fast paths.
//! - `encoding` parses the value of `--encoding`.
//! - `testing`, behind the feature of that name, runs the programs in tests.
//!
//! A contestant needs none of this: the fast I/O is the crate `common`.

mod backend;
#[doc(hidden)]
pub mod cli;
mod encoding;
#[doc(hidden)]
pub mod practice;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;

#[doc(hidden)]
pub use {
    backend::{Attempt, Backend, FastPath},
    encoding::Encoding,
};
