//! Games out of files and arguments.

pub mod arguments;
pub mod entries;
pub mod scores;
