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

impl Place {
    /// The place after `bytes`, the first of which is the byte before this place.
    #[inline]
    pub(crate) fn after(mut self, bytes: &[u8]) -> Self {
        let mut text = &bytes[1..];
        if let Some(last) = text.iter().rposition(|&byte| is_line_end(byte)) {
            self.line += line_ends(&bytes[..last + 2]);
            (self.column, text) = (1, &text[last + 1..]);
        }
        for these in text.chunks(192) {
            // A byte of the form 10xxxxxx continues a UTF-8 character.
            self.column += u64::from(
                these
                    .iter()
                    .map(|&byte| u8::from(byte >> 6 != 0b10))
                    .sum::<u8>(),
            );
        }
        self
    }
}

/// How many lines end in `bytes`, not counting the first of them.
#[inline]
fn line_ends(bytes: &[u8]) -> u64 {
    // Sums that fit a byte let the compiler count many bytes at once.
    let blocks = bytes[1..].chunks(224).zip(bytes.chunks(224));
    let ends = |(&byte, &before): (&u8, &u8)| {
        u8::from((byte == b'\r') | ((byte == b'\n') & (before != b'\r')))
    };
    blocks
        .map(|(these, before)| u64::from(these.iter().zip(before).map(ends).sum::<u8>()))
        .sum()
}

#[inline]
pub(crate) fn is_line_end(byte: u8) -> bool {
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

/// The number of up to 15 bytes that `text` starts with, its length, and the byte after it.
#[inline]
pub(crate) fn short_int(text: &[u8; 16]) -> Option<(i64, usize, u8)> {
    const POWERS: [i64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    // A minus sign is made a leading zero.
    let is_negative = text[0] == b'-';
    let words = u128::from_le_bytes(*text) ^ u128::from(u8::from(is_negative) * (b'-' ^ b'0'));
    let (mut size, mut length) = leading_digits(words as u64);
    if length == 8 {
        let (rest, more) = leading_digits((words >> 64) as u64);
        (size, length) = (size * POWERS.get(more)? + rest, length + more);
    }
    let number = if is_negative { -size } else { size };
    (length > usize::from(is_negative)).then(|| (number, length, text[length]))
}

/// The value and the count of the digits in the low bytes of `word`. They are taken all at once,
/// because a loop would mispredict where they end.
#[inline]
fn leading_digits(word: u64) -> (i64, usize) {
    const EACH_BYTE: u64 = u64::MAX / 0xFF;
    // A digit becomes its value. Any other byte becomes 10 or more, so adding 118 sets its top bit.
    let values = word ^ (EACH_BYTE * 0x30);
    let others = (values | values.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE * 0x80);
    let count = others.trailing_zeros() / 8;
    // With zeros in front there are 8 digits. Each step joins neighbours: into 2 digits, 4 and 8.
    let ones = values.checked_shl(64 - 8 * count).unwrap_or(0);
    let twos = (ones * 10 + (ones >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_FFFF_0000_FFFF;
    let eight = (fours & 0xFFFF) * 10_000 + (fours >> 32);
    (eight as i64, count as usize)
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
