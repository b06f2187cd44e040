//! What the reader hands out: tokens, their places, and its errors.

use std::convert::TryFrom;
use std::error::Error;
use std::fmt;
use std::io;

/// The most bytes that a value may have: 64 MiB.
pub const VALUE_LIMIT: usize = 64 << 20;

/// The most bytes that [`Reader::token`](crate::Reader::token) and [`Reader::int`](crate::Reader::int) take.
pub const TOKEN_LIMIT: usize = 64;

/// The most bytes that a line may have, where input is read by lines.
pub const LINE_LIMIT: usize = 4096;

/// A place in the input. Both counts start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// LF, CRLF and CR each end a line.
    pub line: u64,
    /// Columns count UTF-8 characters, not bytes.
    pub column: u64,
}

impl Place {
    /// The place after `bytes`, the first of which is the byte before this place.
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

/// The sums below are over so few bytes that they fit one, which lets the compiler count many at once.
const BLOCK: usize = 224;

/// How many UTF-8 characters start in `bytes`. A byte of the form 10xxxxxx only continues one.
#[inline]
fn characters(bytes: &[u8]) -> u64 {
    let starts = |byte: &u8| u8::from(byte >> 6 != 0b10);
    bytes
        .chunks(BLOCK)
        .map(|block| u64::from(block.iter().map(starts).sum::<u8>()))
        .sum()
}

/// How many lines end in `bytes`, not counting the first of them.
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
    /// The bytes, which need not be UTF-8.
    pub bytes: &'a [u8],
    /// Where the first byte stands.
    pub place: Place,
}

impl Token<'_> {
    /// Reads the token as decimal digits with an optional sign.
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

    /// Why the token is not the integer that was wanted.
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

    /// The error that it is not what was `wanted`.
    #[cold]
    pub(crate) fn bad_value(self, wanted: &'static str) -> ReadError {
        ReadError::BadValue(self.place, self.text(), wanted)
    }

    /// The token as an error shows it. One that is longer than a line is cut.
    pub(crate) fn text(self) -> String {
        if self.bytes.len() > LINE_LIMIT {
            format!("{}…", String::from_utf8_lossy(&self.bytes[..TOKEN_LIMIT]))
        } else {
            String::from_utf8_lossy(self.bytes).into_owned()
        }
    }
}

/// Why the reader could not give what was asked for.
#[non_exhaustive]
pub enum ReadError {
    /// The input ended where a token was wanted.
    End(Place),
    /// This token is not a whole number.
    BadToken(Place, String),
    /// This number does not fit the type that was asked for.
    Overflow(Place, String),
    /// The token that starts here is longer than [`TOKEN_LIMIT`].
    LongToken(Place),
    /// The line that starts here is longer than [`LINE_LIMIT`].
    LongLine(Place),
    /// This token is not what was wanted, which is named last.
    BadValue(Place, String, &'static str),
    /// The value that starts here is longer than [`VALUE_LIMIT`].
    LongValue(Place),
    /// Reading the input or flushing the output failed.
    Io(io::Error),
}

impl ReadError {
    /// Where in the input the fault lies. An I/O failure has no place.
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

    /// The message without its place. Control characters in it are escaped.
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

/// So that `?` works in a function that returns `io::Result`.
impl From<ReadError> for io::Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => error,
            error => Self::new(io::ErrorKind::InvalidData, error),
        }
    }
}
