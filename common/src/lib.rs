//! Fast token input, buffered output and interactive turns for contest programs.
//!
//! One [`Reader`] serves files, pipes and terminals. Put a [`Decoder`] in front of it for files
//! that Windows tools saved.
//!
//! ```
//! use common::Reader;
//!
//! let mut answers = Vec::new();
//! let mut reader = Reader::tied(&b"20 22\n"[..], &mut answers);
//! let sum = reader.int::<i32>()? + reader.int::<i32>()?;
//! reader.reply(sum)?;
//! drop(reader);
//! assert_eq!(answers, b"42\n");
//! # Ok::<(), common::ReadError>(())
//! ```

#[clippy::msrv = "1.78"]
mod reader;
#[clippy::msrv = "1.78"]
mod token;

mod decoder;
mod route;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "judge")]
#[doc(hidden)]
pub mod judge;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;
#[doc(hidden)]
pub mod text;

pub use decoder::Decoder;
pub use reader::Reader;
#[doc(hidden)]
pub use route::Route;
pub use token::{LINE_LIMIT, Place, ReadError, TOKEN_LIMIT, Token};
