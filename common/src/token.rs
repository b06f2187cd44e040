//! What the reader hands out: tokens, their places, and its errors.

use std::{error, fmt, io};

/// The most bytes that a token may have.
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
    /// does not fit `T` or whose size needs more than 64 bits.
    #[inline]
    pub fn int<T: TryFrom<i128>>(self) -> Result<T, ReadError> {
        let (sign, digits) = match self.bytes {
            [b'-', digits @ ..] => (-1, digits),
            [b'+', digits @ ..] => (1, digits),
            digits => (1, digits),
        };
        if digits.is_empty() {
            return Err(ReadError::BadToken(self.place, self.text()));
        }
        let mut size = Some(0_u64);
        for digit in digits {
            if !digit.is_ascii_digit() {
                return Err(ReadError::BadToken(self.place, self.text()));
            }
            size = size.and_then(|n| n.checked_mul(10)?.checked_add(u64::from(digit - b'0')));
        }
        size.and_then(|size| T::try_from(sign * i128::from(size)).ok())
            .ok_or_else(|| ReadError::Overflow(self.place, self.text()))
    }

    #[cold]
    fn text(self) -> String {
        String::from_utf8_lossy(self.bytes).into_owned()
    }
}

/// Why the reader could not give what was asked for.
#[derive(Debug)]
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
            | Self::LongLine(place) => Some(*place),
            Self::Io(_) => None,
        }
    }

    /// The message without its place. Control characters in it are escaped.
    pub fn reason(&self) -> String {
        match self {
            Self::End(_) => "the input ends too early".to_owned(),
            Self::BadToken(_, text) => format!("{text:?} is not a whole number"),
            Self::Overflow(_, text) => format!("the number {text} overflows"),
            Self::LongToken(_) => format!("a token is longer than {TOKEN_LIMIT} bytes"),
            Self::LongLine(_) => format!("the line is longer than {LINE_LIMIT} bytes"),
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

impl error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
