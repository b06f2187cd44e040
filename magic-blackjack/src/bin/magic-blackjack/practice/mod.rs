//! Tools for contestants and coaches who practise this problem. The solver does not depend on them.
//!
//! - `files.rs` embeds the solver's source code, which `source` prints as one file.
//! - `judge/` takes a user's solution, plays games against it and returns a verdict. Start there.
//! - `package/` writes the problem as a folder that a contest system can import.

pub mod files;
pub mod judge;
pub mod package;
