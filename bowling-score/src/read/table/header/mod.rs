//! Tries a row as a header. What comes of it is only a guess: the planner says whether it is one.

mod candidate;
mod numbered;
mod recognise;
mod series;

pub use candidate::{BadHeader, Candidate, ParsedHeader};
