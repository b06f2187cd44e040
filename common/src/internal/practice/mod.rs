//! What the three programs share of their commands for practice.

mod files;
pub mod judge;
pub mod package;
pub mod source;
