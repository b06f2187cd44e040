//! One file for each thing that the binary does.

pub mod card;
mod rows;
pub mod score;
pub mod stats;
