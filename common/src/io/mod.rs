//! All that the crate offers. But for the decoder, it is what `source --template` prints.

pub mod decoder;
#[clippy::msrv = "1.78"]
pub mod digits;
#[clippy::msrv = "1.78"]
pub mod readable;
#[clippy::msrv = "1.78"]
pub mod reader;
#[clippy::msrv = "1.78"]
pub mod token;
#[clippy::msrv = "1.78"]
pub mod writable;
#[clippy::msrv = "1.78"]
pub mod writer;
