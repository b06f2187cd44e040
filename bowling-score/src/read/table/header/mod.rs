//! Tries to parse a row as a header row, the row that has a table's column titles.
//!
//! The input is the row's text and the user's `--column` and `--where` flags. The output is a
//! [`Candidate`], which gives the role of each column, or a [`BadHeader`], which says why the
//! titles cannot be used. A candidate is only a guess: [`plan`](crate::read::plan) decides whether
//! the row really is a header row.
//!
//! Start reading at [`Candidate::starting`], and then go on to `recognise.rs`. `numbered.rs` finds
//! columns of balls or frames, and `series.rs` groups columns of scores.

mod candidate;
mod numbered;
mod recognise;
mod series;

pub use candidate::{BadHeader, Candidate, ParsedHeader};
