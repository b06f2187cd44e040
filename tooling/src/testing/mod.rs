//! Helpers for the integration tests of the workspace's crates. A failed check panics.
//!
//! Start with [`Program`], which runs a binary on some input and returns an [`Outcome`] to assert
//! on. [`Backends`] compares a solver's parsers, [`Written`] checks a problem package, and
//! [`check_examples`] runs the examples in the docs.

mod backends;
mod inputs;
mod package;
mod program;
mod readme;

pub use backends::Backends;
pub use inputs::{Trickle, rounds, seeded, utf16};
pub use package::Written;
pub use program::{Build, Conversation, Outcome, Program, check_in_parallel};
pub use readme::{check_examples, words};
