//! The commands that read games: scoring (the default), `card` and `stats`.
//!
//! Each command is a struct of parsed arguments with a `run` method, which reads the input through
//! the library and prints to standard output. Start reading at `score.rs`, the shortest. `rows.rs`
//! is the part of `stats` that implements `--rows`.

pub mod card;
mod rows;
pub mod score;
pub mod stats;
