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

mod io;

#[doc(hidden)]
pub mod internal;

pub use io::decoder::Decoder;
pub use io::reader::Reader;
pub use io::token::{LINE_LIMIT, Place, ReadError, TOKEN_LIMIT, Token};
