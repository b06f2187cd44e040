//! The types that the reader returns: tokens, their positions in the input, and errors.

use std::convert::TryFrom;
use std::error::Error;
use std::fmt;
use std::io;

/// The maximum length, in bytes, of one token that is read as a value: 64 MiB.
pub const VALUE_LIMIT: usize = 64 << 20;

/// The maximum length, in bytes, of a token read by [`Reader::token`](crate::Reader::token) or
/// [`Reader::int`](crate::Reader::int).
pub const TOKEN_LIMIT: usize = 64;

/// The maximum length, in bytes, of a line read by [`Reader::line`](crate::Reader::line).
pub const LINE_LIMIT: usize = 4096;

/// A position in the input, as a line and a column. Both start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line number, starting at 1. LF, CRLF and CR each end a line.
    pub line: u64,
    /// The column number, starting at 1. It counts UTF-8 characters, not bytes.
    pub column: u64,
}

impl Place {
    /// Returns the position reached by advancing over `bytes[1..]`. `bytes[0]` must be the byte
    /// just before this position, so that a CRLF that is split there counts as one line ending.
    #[inline]
    #[doc(hidden)]
    pub fn after(mut self, bytes: &[u8]) -> Self {
        let mut text = &bytes[1..];
        if let Some(last) = text.iter().rposition(|&byte| is_line_end(byte)) {
            self.line += line_ends(&bytes[..last + 2]);
            self.column = 1;
            text = &text[last + 1..];
        }
        self.column += characters(text);
        self
    }
}

/// The number of bytes per block when characters or lines are counted. A block's count fits in a
/// `u8`, which lets the compiler vectorise the loop.
const BLOCK: usize = 224;

/// Returns how many UTF-8 characters start in `bytes`. Continuation bytes (`10xxxxxx`) do not
/// count.
#[inline]
fn characters(bytes: &[u8]) -> u64 {
    let starts = |byte: &u8| u8::from(byte >> 6 != 0b10);
    bytes
        .chunks(BLOCK)
        .map(|block| u64::from(block.iter().map(starts).sum::<u8>()))
        .sum()
}

/// Returns the number of line endings in `bytes[1..]`. The first byte only shows whether an LF
/// after it is the second half of a CRLF.
#[inline]
fn line_ends(bytes: &[u8]) -> u64 {
    let blocks = bytes[1..].chunks(BLOCK).zip(bytes.chunks(BLOCK));
    let ends = |(&byte, &before): (&u8, &u8)| {
        u8::from((byte == b'\r') | ((byte == b'\n') & (before != b'\r')))
    };
    blocks
        .map(|(these, before)| u64::from(these.iter().zip(before).map(ends).sum::<u8>()))
        .sum()
}

/// Returns whether `byte` is a line feed or a carriage return.
#[inline]
pub fn is_line_end(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A word or a line of the input, borrowed from the reader's buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// The token's bytes, which need not be valid UTF-8.
    pub bytes: &'a [u8],
    /// The line and column of the token's first byte.
    pub place: Place,
}

impl Token<'_> {
    /// Parses the token as a decimal integer with an optional sign.
    ///
    /// # Errors
    /// [`ReadError::BadToken`] for any other text, and [`ReadError::Overflow`] for a number that
    /// does not fit `T` or an `i128`.
    #[inline]
    pub fn int<T: TryFrom<i128>>(self) -> Result<T, ReadError> {
        let number = std::str::from_utf8(self.bytes)
            .ok()
            .and_then(|text| text.parse::<i128>().ok());
        number
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| self.integer_error())
    }

    /// Builds the error for a token that could not be read as an integer: an overflow if it is a
    /// well-formed number, and otherwise a bad token.
    #[cold]
    pub(crate) fn integer_error(self) -> ReadError {
        let digits = match self.bytes {
            [b'-' | b'+', digits @ ..] => digits,
            digits => digits,
        };
        if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) {
            ReadError::Overflow(self.place, self.text())
        } else {
            ReadError::BadToken(self.place, self.text())
        }
    }

    /// Builds the error that says that this token is not the `wanted` kind of value, such as "a
    /// number".
    #[cold]
    pub(crate) fn bad_value(self, wanted: &'static str) -> ReadError {
        ReadError::BadValue(self.place, self.text(), wanted)
    }

    /// Returns the token's text for an error message. A token longer than [`LINE_LIMIT`] is
    /// shortened.
    pub(crate) fn text(self) -> String {
        if self.bytes.len() > LINE_LIMIT {
            format!("{}…", String::from_utf8_lossy(&self.bytes[..TOKEN_LIMIT]))
        } else {
            String::from_utf8_lossy(self.bytes).into_owned()
        }
    }
}

/// An error from reading or parsing the input.
#[non_exhaustive]
pub enum ReadError {
    /// The input ended at this position, where a token was expected.
    End(Place),
    /// The token with this position and text is not an integer.
    BadToken(Place, String),
    /// The number with this position and text does not fit the requested type.
    Overflow(Place, String),
    /// The token that starts here is longer than [`TOKEN_LIMIT`].
    LongToken(Place),
    /// The line that starts here is longer than [`LINE_LIMIT`].
    LongLine(Place),
    /// A token could not be parsed as the requested type. The fields are its position, its text,
    /// and a description of what was expected.
    BadValue(Place, String, &'static str),
    /// The value that starts here is longer than [`VALUE_LIMIT`].
    LongValue(Place),
    /// Reading the input or flushing the output failed.
    Io(io::Error),
}

impl ReadError {
    /// Returns the line and column of the error, or `None` for an I/O error.
    pub fn place(&self) -> Option<Place> {
        match self {
            Self::End(place)
            | Self::BadToken(place, _)
            | Self::Overflow(place, _)
            | Self::LongToken(place)
            | Self::BadValue(place, ..)
            | Self::LongValue(place)
            | Self::LongLine(place) => Some(*place),
            Self::Io(_) => None,
        }
    }

    /// Returns the error message without the line and column. Control characters in it are escaped.
    pub fn reason(&self) -> String {
        match self {
            Self::End(_) => "the input ends too early".to_owned(),
            Self::BadToken(_, text) => format!("{text:?} is not a whole number"),
            Self::Overflow(_, text) if text.starts_with('-') => {
                format!("the number {text} is negative, and too low for its type")
            }
            Self::Overflow(_, text) => format!("the number {text} overflows"),
            Self::LongToken(_) => format!("a token is longer than {TOKEN_LIMIT} bytes"),
            Self::LongLine(_) => format!("the line is longer than {LINE_LIMIT} bytes"),
            Self::BadValue(_, text, wanted) => format!("{text:?} is not {wanted}"),
            Self::LongValue(_) => format!("a value is longer than {VALUE_LIMIT} bytes"),
            Self::Io(error) => error.to_string(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.reason())
    }
}

/// Shows the same sentence as `Display`, since that is how `main` and `unwrap` show an error.
impl fmt::Debug for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Converts a read error to an I/O error, so that `?` works in a function that returns
/// `io::Result`.
impl From<ReadError> for io::Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => error,
            error => Self::new(io::ErrorKind::InvalidData, error),
        }
    }
}
