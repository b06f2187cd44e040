//! Types that tell `input!` how to read a value.

use super::macros::or_panic;
use super::reader::{Reader, is_space};
use super::source::{Readable, Source};
use super::token::ReadError;
use std::io::{BufRead, Read, Write};

macro_rules! markers {
    ($($(#[$doc:meta])* $name:ident: $type:ty = |$io:ident| $read:expr;)*) => {$(
        $(#[$doc])*
        pub enum $name {}

        impl Readable for $name {
            type Output = $type;

            #[inline]
            #[track_caller]
            fn read<R: BufRead, S: Source<R>>(source: &mut S) -> $type {
                let $io = source.reader();
                or_panic($read)
            }
        }
    )*};
}

markers! {
    /// Tells `input!` to read a token as a `Vec<char>`.
    Chars: Vec<char> = |io| io.value(chars, |token| token.bad_value("UTF-8"));
    /// Tells `input!` to read a token as a `Vec<u8>` of its bytes.
    Bytes: Vec<u8> = |io| io.read();
    /// Tells `input!` to read a token of digits as a `Vec<u8>` of their values: `305` is
    /// `[3, 0, 5]`.
    Digits: Vec<u8> = |io| io.value(digits, |token| token.bad_value("digits"));
    /// Tells `input!` to read a line as a `String`, in the same way as [`Reader::read_line`].
    Line: String = |io| io.read_line();
    /// Tells `input!` to read a `usize` and subtract 1, which makes a 1-based index 0-based.
    Usize1: usize = |io| io.read::<usize>().and_then(|n| n.checked_sub(1).ok_or_else(|| too_low(io)));
    /// Tells `input!` to read an `isize` and subtract 1, which makes a 1-based index 0-based.
    Isize1: isize = |io| io.read::<isize>().and_then(|n| n.checked_sub(1).ok_or_else(|| too_low(io)));
}

fn chars(bytes: &[u8]) -> Option<Vec<char>> {
    if bytes.is_ascii() {
        Some(bytes.iter().map(|&byte| byte.into()).collect())
    } else {
        Some(std::str::from_utf8(bytes).ok()?.chars().collect())
    }
}

fn digits(bytes: &[u8]) -> Option<Vec<u8>> {
    bytes
        .iter()
        .all(u8::is_ascii_digit)
        .then(|| bytes.iter().map(|digit| digit - b'0').collect())
}

/// Builds the error for a `Usize1` or `Isize1` that has just been read and is too small to subtract
/// 1 from.
#[cold]
fn too_low<R: Read, W: Write>(io: &mut Reader<R, W>) -> ReadError {
    let length = io.buffer[..io.next]
        .iter()
        .rev()
        .take_while(|&&byte| !is_space(byte))
        .count();
    io.token_before(length)
        .bad_value("a number that counts from 1")
}
