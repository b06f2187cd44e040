//! Fast input, output and interactive turns for contest programs.
//!
//! One [`Reader`] serves files, pipes and terminals. Every error has its line and column, nothing
//! waits for bytes beyond a token, and output is flushed before each wait. In a program, [`stdio`]
//! gives the reader.
//!
//! ```
//! let mut output = Vec::new();
//! let mut io = common::Reader::tied(&b"2  ab cd  0.5 x  42  ?"[..], &mut output);
//! let n: usize = io.read()?;
//! let rows: Vec<String> = io.read_vec(n)?;
//! let (half, letter): (f64, char) = io.read()?;
//! io.write_line((letter, &rows, half))?;
//! assert_eq!(io.ask::<i64>(("?", n))?, 42);
//!
//! let error = io.read::<u8>().unwrap_err();
//! assert_eq!(error.to_string(), r#"line 1, column 22: "?" is not a whole number"#);
//! drop(io);
//! assert_eq!(output, b"x ab cd 0.5\n? 2\n");
//! # Ok::<(), common::ReadError>(())
//! ```
//!
//! Your own types can be read too:
//!
//! ```
//! use common::{ReadError, Readable, Reader};
//! use std::io::{Read, Write};
//!
//! struct Edge(usize, usize);
//!
//! impl Readable for Edge {
//!     fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
//!         Ok(Self(io.read()?, io.read()?))
//!     }
//! }
//!
//! let edges: Vec<Edge> = Reader::new(&b"1 2  2 3"[..]).read_vec(2)?;
//! assert_eq!((edges[1].0, edges[1].1), (2, 3));
//! # Ok::<(), ReadError>(())
//! ```
//!
//! Put a [`Decoder`] in front of the reader for files that Windows tools saved.

mod io;

#[doc(hidden)]
pub mod internal;

pub use io::decoder::Decoder;
pub use io::readable::Readable;
pub use io::reader::{Reader, stdio};
pub use io::token::{LINE_LIMIT, Place, ReadError, TOKEN_LIMIT, Token, VALUE_LIMIT};
pub use io::writable::Writable;
