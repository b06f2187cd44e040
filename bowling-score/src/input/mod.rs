//! Games out of files and arguments.

pub mod arguments;
pub mod entry;
pub mod files;
pub mod live;
pub mod preamble;
pub mod rows;
pub mod scores;
