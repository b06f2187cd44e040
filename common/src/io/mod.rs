//! All that the crate offers.

pub mod decoder;
#[clippy::msrv = "1.78"]
pub mod reader;
#[clippy::msrv = "1.78"]
pub mod token;
