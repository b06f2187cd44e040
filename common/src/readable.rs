//! Defines [`Readable`], and implements it for numbers, text, tuples and arrays.
//!
//! Most types first try a fast path for the usual case, a short token that is completely in the
//! buffer. Other tokens go to `str::parse`, and the result is always the same as `std`'s.

use super::digits::{WINDOW, parse_wide};
use super::floats::parse_short;
use super::reader::{Reader, Sign, is_space};
use super::token::ReadError;
use std::convert::TryFrom;
use std::io::{Read, Write};
use std::str::FromStr;

/// A type that [`Reader::read`] can read. An integer, a float, a `char` or a `String` is one token,
/// parsed as by `str::parse`. A `Vec<u8>` is a token's bytes, which need not be UTF-8. Arrays and
/// tuples of up to eight elements are read element by element.
pub trait Readable: Sized {
    /// Reads the next value of this type from `io`.
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError>;
}

fn parse<T: FromStr>(bytes: &[u8]) -> Option<T> {
    std::str::from_utf8(bytes).ok()?.parse().ok()
}

/// Reads an integer that the fast path declined, because it is long, not yet completely in the
/// buffer, unusually spaced or invalid.
#[cold]
fn read_rare_integer<T: FromStr + TryFrom<i128>, R: Read, W: Write>(
    io: &mut Reader<R, W>,
    sign: Sign,
) -> Result<T, ReadError> {
    let convert = |bytes: &[u8]| {
        let is_negative = (sign == Sign::Allowed) & (bytes[0] == b'-');
        match parse_wide(&bytes[usize::from(is_negative)..]) {
            Some(size) => T::try_from(size as i128 * (1 - 2 * i128::from(is_negative))).ok(),
            None => parse(bytes),
        }
    };
    io.value(convert, |token| token.integer_error())
}

macro_rules! read_integers {
    ($sign:expr => $($type:ty)*) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
                match io.plain_integer($sign) {
                    Some(number) => Ok(number),
                    None => read_rare_integer(io, $sign),
                }
            }
        }
    )*};
}

read_integers!(Sign::Refused => u8 u16 u32 u64 u128 usize);
read_integers!(Sign::Allowed => i8 i16 i32 i64 i128 isize);

impl<R: Read, W: Write> Reader<R, W> {
    /// Reads the next token and parses it with `str::parse`. `wanted` describes the expected value
    /// in the error message, as in "a number".
    #[inline(never)]
    pub(crate) fn parse_next<T: FromStr>(&mut self, wanted: &'static str) -> Result<T, ReadError> {
        let length = self.value_length()?;
        self.parse_last(length, wanted)
    }

    /// Parses the last `length` bytes that were consumed with `str::parse`. `wanted` describes the
    /// expected value in the error message.
    #[inline(never)]
    fn parse_last<T: FromStr>(
        &mut self,
        length: usize,
        wanted: &'static str,
    ) -> Result<T, ReadError> {
        parse(&self.buffer[self.next - length..self.next])
            .ok_or_else(|| self.token_before(length).bad_value(wanted))
    }
}

impl Readable for f32 {
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
        io.parse_next("a number")
    }
}

impl Readable for Vec<u8> {
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
        let length = io.value_length()?;
        Ok(io.buffer[io.next - length..io.next].to_vec())
    }
}

impl Readable for String {
    #[inline(always)]
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
        let length = io.value_length()?;
        // Validating UTF-8 in a slice of fixed size and alignment avoids a mispredicted branch.
        let start = io.next - length;
        let window = io
            .buffer
            .get(start / 8 * 8..)
            .and_then(|rest| std::str::from_utf8(rest.get(..WINDOW)?).ok());
        let word = window.and_then(|window| window.get(start % 8..start % 8 + length));
        match word {
            Some(word) => Ok(word.to_owned()),
            None => io.parse_last(length, "UTF-8"),
        }
    }
}

impl Readable for char {
    #[inline(always)]
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
        match io.buffer[io.next..] {
            [b' ' | b'\n', byte @ b'!'..=b'~', b' ' | b'\n', ..] => {
                io.next += 2;
                Ok(byte.into())
            }
            _ => io.parse_next("one character"),
        }
    }
}

impl Readable for f64 {
    #[inline(always)]
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
        if let Some(text) = io.window() {
            match parse_short(text) {
                Some((number, end)) if is_space(text[0]) & is_space(text[end]) => {
                    io.next += end;
                    return Ok(number);
                }
                _ => {}
            }
        }
        io.parse_next("a number")
    }
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline]
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
        let mut items = [(); N].map(|()| None);
        for item in &mut items {
            *item = Some(io.read()?);
        }
        Ok(items.map(|item| item.expect("each has been read")))
    }
}

/// Implements [`Readable`] for the tuple of the given type parameters, and for every shorter tuple.
macro_rules! read_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Readable, $($rest: Readable),*> Readable for ($first, $($rest,)*) {
            #[inline(always)]
            fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
                Ok(($first::read(io)?, $($rest::read(io)?,)*))
            }
        }
        read_tuples!($($rest)*);
    };
}

read_tuples!(A B C D E F G H);
