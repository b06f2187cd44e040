//! One file for each thing that the binary does.

pub mod need;
pub mod solve;
