//! How results are shown.

pub mod scoreboard;
pub mod words;
