//! What the three programs share of their commands for practice.

mod files;
pub mod judge;
mod os;
pub mod package;
pub mod source;
