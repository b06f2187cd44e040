//! This problem's part of the practice commands `source`, `judge`, `tests` and `package`.
//!
//! The commands themselves are in the `tooling` crate. This folder supplies them with the solver's
//! source ([`files`]), the test cases ([`judge`]), and the statement and example solutions
//! ([`package`]). Start at [`judge`].

pub mod files;
pub mod judge;
pub mod limit;
pub mod package;
