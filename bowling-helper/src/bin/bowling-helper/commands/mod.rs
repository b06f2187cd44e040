//! One file for each thing that the binary does.

pub mod matchup;
pub mod need;
mod pairs;
pub mod solve;
