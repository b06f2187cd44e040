//! Tools for practising the contest problem: the solver as one file, the local judge, and the
//! problem package.
//!
//! The `tooling` crate implements these commands. This folder supplies what is specific to
//! bowling-score: the solver's source (`files.rs`), the tests (`judge/`) and the package's contents
//! (`package/`). Start reading at `judge/mod.rs`.

pub mod files;
pub mod judge;
pub mod package;
