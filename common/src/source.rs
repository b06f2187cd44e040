//! The input sources for `input! { from source, … }`, and the traits for reading your own types.
//! Both use `proconio`'s names. A [`Reader`] is a source too.

use super::macros::or_panic;
use super::output::{Flush, flush_at_thread_end};
use super::reader::Reader;
use std::io::{self, BufRead, Read, Write};
use std::str::FromStr;

/// A source of whitespace-separated tokens for `input!`. This trait is not meant to be implemented
/// outside this crate.
pub trait Source<R: BufRead> {
    #[doc(hidden)]
    type Input: Read;
    #[doc(hidden)]
    type Output: Write;
    #[doc(hidden)]
    fn reader(&mut self) -> &mut Reader<Self::Input, Self::Output>;

    /// Releases any lock on standard input. `input!` calls this before it runs the user's code,
    /// which may itself read input.
    #[doc(hidden)]
    fn release(&mut self) {}

    /// Returns whether only whitespace is left in the input.
    fn is_empty(&mut self) -> bool {
        or_panic(self.reader().is_at_end())
    }

    /// Reads the next whitespace-separated token, or returns `None` at the end of the input.
    fn next_token(&mut self) -> Option<&str> {
        (!self.is_empty()).then(move || self.next_token_unwrap())
    }

    /// Reads the next whitespace-separated token. Panics at the end of the input.
    fn next_token_unwrap(&mut self) -> &str;
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    type Input = S::Input;
    type Output = S::Output;

    #[inline(always)]
    fn reader(&mut self) -> &mut Reader<S::Input, S::Output> {
        S::reader(self)
    }

    fn release(&mut self) {
        S::release(self);
    }

    fn next_token_unwrap(&mut self) -> &str {
        S::next_token_unwrap(self)
    }
}

impl<R: Read, W: Write> Source<io::Empty> for Reader<R, W> {
    type Input = R;
    type Output = W;

    #[inline(always)]
    fn reader(&mut self) -> &mut Self {
        self
    }

    fn next_token_unwrap(&mut self) -> &str {
        let length = or_panic(self.value_length());
        let token = self.token_before(length);
        or_panic(std::str::from_utf8(token.bytes).map_err(|_| token.bad_value("UTF-8")))
    }
}

/// A source for `input!` that reads from any reader as the data arrives, and flushes standard
/// output before each wait.
pub struct Stream<R>(Reader<R, Flush>);

impl<R: BufRead> Stream<R> {
    /// Creates a source that reads its tokens from `input`.
    pub fn new(input: R) -> Self {
        flush_at_thread_end();
        Self(Reader::tied(input, Flush))
    }
}

impl<'a> From<&'a str> for Stream<io::BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        Self::new(io::BufReader::new(text.as_bytes()))
    }
}

impl<R: BufRead> Source<R> for Stream<R> {
    type Input = R;
    type Output = Flush;

    #[inline(always)]
    fn reader(&mut self) -> &mut Reader<R, Flush> {
        &mut self.0
    }

    fn next_token_unwrap(&mut self) -> &str {
        self.0.next_token_unwrap()
    }
}

/// Provides [`Stream`] under `proconio`'s name `AutoSource`.
pub mod auto {
    pub use super::Stream as AutoSource;
}

/// Provides [`Stream`] under `proconio`'s name `LineSource`.
pub mod line {
    pub use super::Stream as LineSource;
}

/// Provides [`Stream`] under `proconio`'s name `OnceSource`.
pub mod once {
    pub use super::Stream as OnceSource;
}

/// A type that `input!` can read. Every type that implements `FromStr` implements this trait.
pub trait Readable {
    /// The type of the value that reading produces.
    type Output;

    /// Reads one value from `source`. Panics on bad input.
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: FromStr> Readable for T {
    type Output = T;

    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        or_panic(source.reader().parse_next(std::any::type_name::<T>()))
    }
}

/// A value that describes how to read something, for formats that depend on values known only at
/// run time, as in `input! { graph: with Graph(n, m) }`.
pub trait RuntimeReadable {
    /// The type of the value that reading produces.
    type Output;

    /// Reads one value from `source`. Panics on bad input.
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
}
