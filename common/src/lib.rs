//! Fast input, output and interactive turns for contest programs.
//!
//! [`input!`] reads values with the same syntax as `proconio`'s macro, and the module
//! [`fastout`](mod@fastout) makes `println!` fast. Start with those two. The feature `derive` adds
//! the attributes `#[fastout]` and `#[derive_readable]`.
//!
//! Bad input causes a panic that names its line and column. Reading never waits for bytes beyond
//! the end of a token, and output is flushed before each wait, so interactive problems work too.
//!
//! ```
//! use common::marker::{Chars, Usize1};
//! use common::{input, joined};
//!
//! # let source = common::source::auto::AutoSource::from("2  ab cd  1 2");
//! input! {
//! #   from source,
//!     n: usize,
//!     rows: [Chars; n],
//!     (y, x): (Usize1, Usize1),
//! }
//! assert_eq!((rows[y][x], joined(&rows[1], "-")), ('b', "c-d".to_owned()));
//! ```
//!
//! The macros are built on [`Reader`], which works with any input and output, and returns errors
//! instead of panicking. [`stdio()`] returns a reader for the standard streams.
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

mod decoder;
#[clippy::msrv = "1.78"]
mod digits;
#[clippy::msrv = "1.78"]
mod floats;
#[clippy::msrv = "1.78"]
pub mod marker;
#[clippy::msrv = "1.78"]
mod output;
#[clippy::msrv = "1.78"]
mod readable;
#[clippy::msrv = "1.78"]
mod reader;
#[clippy::msrv = "1.78"]
mod show;
#[clippy::msrv = "1.78"]
pub mod source;
#[clippy::msrv = "1.78"]
mod stdio;
#[clippy::msrv = "1.78"]
mod token;
#[clippy::msrv = "1.78"]
mod writable;
#[clippy::msrv = "1.78"]
mod writer;

// These two have no `clippy::msrv`: with a tool attribute, their macros could not be used by path.
pub mod fastout;
mod macros;

#[doc(hidden)]
pub mod internal;

pub use self::decoder::Decoder;
pub use self::floats::{Fixed, fixed};
pub use self::readable::Readable;
pub use self::reader::Reader;
pub use self::show::{joined, text};
pub use self::stdio::{Hold, Stdio, hold_stdin, is_stdin_empty, stdio};
pub use self::token::{LINE_LIMIT, Place, ReadError, TOKEN_LIMIT, Token, VALUE_LIMIT};
pub use self::writable::Writable;

#[cfg(feature = "derive")]
pub use proconio_derive::{derive_readable, fastout};

// An exported macro is placed in the root of its crate. In the single-file template that is the
// user's crate, where a macro called `input` would clash with `use common::input`.
#[doc(inline)]
pub use crate::{__input as input, __read_value as read_value};

// `proconio` has separate macros for other ways of reading. Here they are only aliases.
pub use self::{input as input_interactive, read_value as read_value_interactive};
pub use self::{input as input_once, read_value as read_value_once};
