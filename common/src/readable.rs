//! The values that can be read.
//!
//! Each type first tries the usual case, in which a short token lies whole in the buffer. Any other
//! goes to `str::parse`, so the result is always that of `std`.

use super::digits::{WINDOW, parse_wide};
use super::floats::parse_short;
use super::reader::{Reader, Sign, is_space};
use super::token::ReadError;
use std::convert::TryFrom;
use std::io::{Read, Write};
use std::str::FromStr;

/// What [`Reader::read`] takes. Each of these is one token, which reads as `str::parse` has it:
/// an integer, a float, a `char` and a `String`. A `Vec<u8>` is a token's bytes, UTF-8 or not.
/// Tuples of up to eight and arrays are read in order.
pub trait Readable: Sized {
    /// Reads the next value.
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError>;
}

fn parse<T: FromStr>(bytes: &[u8]) -> Option<T> {
    std::str::from_utf8(bytes).ok()?.parse().ok()
}

/// Reads an integer that is long, late, oddly spaced or faulty.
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
    /// The next token as `str::parse` has it.
    #[inline(never)]
    pub(crate) fn parse_next<T: FromStr>(&mut self, wanted: &'static str) -> Result<T, ReadError> {
        let length = self.value_length()?;
        self.parse_last(length, wanted)
    }

    /// The token of this `length` that has just been read, as `str::parse` has it.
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
        // A window of a fixed size and alignment is checked without a mispredicted branch.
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

/// Covers the tuple of these, and each shorter one.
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
