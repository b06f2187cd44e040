//! All that the crate offers. But for the decoder, it is what `source --template` prints.

pub mod decoder;
#[clippy::msrv = "1.78"]
pub mod digits;
#[clippy::msrv = "1.78"]
pub mod floats;
#[clippy::msrv = "1.78"]
pub mod marker;
#[clippy::msrv = "1.78"]
pub mod output;
#[clippy::msrv = "1.78"]
pub mod readable;
#[clippy::msrv = "1.78"]
pub mod reader;
#[clippy::msrv = "1.78"]
pub mod show;
#[clippy::msrv = "1.78"]
pub mod source;
#[clippy::msrv = "1.78"]
pub mod stdio;
#[clippy::msrv = "1.78"]
pub mod token;
#[clippy::msrv = "1.78"]
pub mod writable;
#[clippy::msrv = "1.78"]
pub mod writer;

// An attribute of a tool would keep the macros of these from being named by a path.
pub mod fastout;
pub mod macros;
