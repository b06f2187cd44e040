//! What the workspace's three programs share besides their I/O. None of it is a public interface, and any of it may change.
//!
//! - `cli` has the messages, streams and exit codes of a command line.
//! - `practice` has the commands `source`, `judge` and `package`.
//! - `testing`, with the feature of that name, runs the programs in tests.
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
