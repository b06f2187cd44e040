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
    /// A token as a `Vec<char>`.
    Chars: Vec<char> = |io| io.value(chars, |token| token.bad_value("UTF-8"));
    /// A token as a `Vec<u8>`.
    Bytes: Vec<u8> = |io| io.read();
    /// A token of digits as a `Vec<u8>` of their values.
    Digits: Vec<u8> = |io| io.value(digits, |token| token.bad_value("digits"));
    /// A line as a `String`, as [`Reader::read_line`] has it.
    Line: String = |io| io.read_line();
    /// A `usize` less one.
    Usize1: usize = |io| io.read::<usize>().and_then(|n| n.checked_sub(1).ok_or_else(|| too_low(io)));
    /// An `isize` less one.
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

/// The error for the number that has just been read.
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
