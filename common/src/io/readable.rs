//! The values that can be read.

use super::reader::Reader;
use super::token::{ReadError, Token};
use std::io::{Read, Write};
use std::str::FromStr;

/// What [`Reader::read`] takes. Each of these is one token, which reads as `str::parse` has it:
/// an integer, a float, a `char` and a `String`. A `Vec<u8>` is a token's bytes, UTF-8 or not.
/// Tuples of up to eight and arrays are read in order.
pub trait Readable: Sized {
    /// Reads the next value.
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError>;
}

fn parse<T: FromStr>(token: Token<'_>) -> Option<T> {
    std::str::from_utf8(token.bytes).ok()?.parse().ok()
}

/// Reads an integer that is long, late, oddly spaced or faulty.
#[cold]
fn read_rare_integer<T: FromStr, R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<T, ReadError> {
    let token = io.value()?;
    parse(token).ok_or_else(|| token.integer_error())
}

macro_rules! read_integers {
    ($($type:ty)*) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
                match io.plain_integer(Self::MIN != 0) {
                    Some(number) => Ok(number),
                    None => read_rare_integer(io),
                }
            }
        }
    )*};
}

read_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! read_by_parsing {
    ($($type:ty: $wanted:expr),*) => {$(
        impl Readable for $type {
            fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
                let token = io.value()?;
                parse(token).ok_or_else(|| ReadError::BadValue(token.place, token.text(), $wanted))
            }
        }
    )*};
}

read_by_parsing!(f32: "a number", f64: "a number", char: "one character", String: "UTF-8");

impl Readable for Vec<u8> {
    fn read<R: Read, W: Write>(io: &mut Reader<R, W>) -> Result<Self, ReadError> {
        Ok(io.value()?.bytes.to_vec())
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
