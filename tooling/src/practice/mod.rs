//! The parts of the contest practice commands that the three programs share.
//!
//! Each program supplies its own problem's solver, tests and statement, and these modules do the
//! rest:
//!
//! - `source` prints a solver, or the fast I/O, as one file to submit. It is the shortest, so start
//!   there.
//! - `judge` runs a user's solution on the tests and prints a verdict.
//! - `package` writes the problem as a package for a contest system.
//!
//! `files` writes their output files, and `os` manages processes and signals.

mod files;
pub mod judge;
mod os;
pub mod package;
pub mod source;
