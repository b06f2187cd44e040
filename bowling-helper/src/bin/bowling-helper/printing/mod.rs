//! How results are shown.

pub mod scoreboard;
