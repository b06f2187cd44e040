//! Defines [`Writable`], the values that `write_line` can print.
//!
//! Each word is written with a space after it, and the last space then becomes the line end. So no
//! word has to know whether it is the first.

use super::floats::Fixed;
use super::writer::Writer;
use std::convert::TryFrom;
use std::fmt;
use std::io::{self, Write};

/// A value that [`Reader::write_line`](crate::Reader::write_line) can print: integers, floats,
/// `char`, strings, [`Fixed`] and `format_args!`, and references, tuples of up to eight, arrays,
/// slices and vectors of those. Each element is formatted as by `Display`, so a `Vec<u8>` is
/// printed as numbers.
pub trait Writable: Words {}

impl<T: Words + ?Sized> Writable for T {}

/// The private methods behind the public trait [`Writable`], which write a value with spaces
/// between its elements. This trait is not exported, so that it can change.
pub trait Words {
    /// Writes the value, or each of its elements if it is a collection, followed by a space.
    /// Returns whether anything was written.
    fn write_words<W: Write>(&self, writer: &mut Writer<W>) -> io::Result<bool>;
}

fn write_displayed<W: Write>(value: impl fmt::Display, writer: &mut Writer<W>) -> io::Result<()> {
    write!(writer, "{value} ")
}

macro_rules! write_one_word {
    ($($type:ty),* => |$value:ident, $writer:ident| $write:expr) => {$(
        impl Words for $type {
            #[inline(always)]
            fn write_words<W: Write>(&self, $writer: &mut Writer<W>) -> io::Result<bool> {
                let $value = self;
                $write.map(|()| true)
            }
        }
    )*};
}

write_one_word!(u8, u16, u32, usize => |n, writer| writer.unsigned(*n as u64));
write_one_word!(i8, i16, i32, isize => |n, writer| writer.signed(*n as i64));
write_one_word!(u64 => |n, writer| writer.unsigned(*n));
write_one_word!(i64 => |n, writer| writer.signed(*n));
write_one_word!(i128, u128 => |n, writer| match i64::try_from(*n) {
    Ok(n) => writer.signed(n),
    Err(_) => write_displayed(n, writer),
});
write_one_word!(f32, f64, char, Fixed, fmt::Arguments<'_> => |value, writer| write_displayed(value, writer));
write_one_word!(str, String => |text, writer| writer.write_all(text.as_bytes()).and_then(|()| writer.write_all(b" ")));

impl<T: Words + ?Sized> Words for &T {
    #[inline(always)]
    fn write_words<W: Write>(&self, writer: &mut Writer<W>) -> io::Result<bool> {
        T::write_words(self, writer)
    }
}

impl<T: Words> Words for [T] {
    fn write_words<W: Write>(&self, writer: &mut Writer<W>) -> io::Result<bool> {
        let mut has_word = false;
        for item in self {
            has_word |= item.write_words(writer)?;
        }
        Ok(has_word)
    }
}

impl<T: Words, const N: usize> Words for [T; N] {
    fn write_words<W: Write>(&self, writer: &mut Writer<W>) -> io::Result<bool> {
        self[..].write_words(writer)
    }
}

impl<T: Words> Words for Vec<T> {
    fn write_words<W: Write>(&self, writer: &mut Writer<W>) -> io::Result<bool> {
        self[..].write_words(writer)
    }
}

/// Implements [`Words`] for the tuple of the given type parameters, and for every shorter tuple.
macro_rules! write_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Words, $($rest: Words),*> Words for ($first, $($rest,)*) {
            #[inline(always)]
            #[allow(non_snake_case)]
            fn write_words<W: Write>(&self, writer: &mut Writer<W>) -> io::Result<bool> {
                let ($first, $($rest,)*) = self;
                let wrote = [$first.write_words(writer)?, $($rest.write_words(writer)?),*];
                Ok(wrote.contains(&true))
            }
        }
        write_tuples!($($rest)*);
    };
}

write_tuples!(A B C D E F G H);
