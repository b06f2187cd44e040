//! One file for each thing that the binary does.

pub mod card;
pub mod score;
pub mod stats;
