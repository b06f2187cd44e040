//! Defines [`Reader`], which reads tokens from a stream and also buffers the program's output.
//!
//! The reader asks for more input only when the current token may be incomplete, and it flushes the
//! output first. So the same code suits a file, where it makes a few large system calls, and an
//! interactive judge, where waiting with an unsent answer would deadlock.

use super::digits::{WINDOW, parse_digits, word_length};
use super::readable::Readable;
use super::stdio::Claim;
use super::token::{LINE_LIMIT, Place, ReadError, TOKEN_LIMIT, Token, VALUE_LIMIT, is_line_end};
use super::writable::Writable;
use super::writer::Writer;
use std::convert::TryFrom;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::sync::{Mutex, PoisonError};

/// The number of bytes requested in one read: enough to make system calls rare, and few enough to
/// stay in the processor's cache.
const CHUNK: usize = 1 << 17;

/// The number of already-read bytes kept in the buffer, so that an error can show the start of its
/// line.
pub(crate) const HISTORY: usize = 256;

/// A buffered reader of values, tokens and lines, which can also write lines to a buffered output.
/// Its memory use grows only when a single value is very long.
pub struct Reader<R, W: Write = io::Sink> {
    input: R,
    pub(crate) output: Writer<W>,
    /// The input buffer, in which `buffer[next..end]` is unread. A zero byte follows as a sentinel,
    /// so that scanning loops need not check for the end.
    pub(crate) buffer: Vec<u8>,
    pub(crate) next: usize,
    pub(crate) end: usize,
    ended: bool,
    /// A cache of the most recently computed line and column, which are only computed on demand.
    /// The mutex lets `place(&self)` update the cache while the reader stays `Sync`.
    pub(crate) counted: Mutex<Counted>,
    /// The guard that marks the standard streams as in use. Only the reader returned by `stdio()`
    /// has one.
    pub(crate) claim: Option<Claim>,
}

/// A cached line and column, with the offset in the input buffer that they belong to.
pub(crate) struct Counted {
    pub offset: usize,
    pub place: Place,
}

impl Counted {
    /// Counts lines and columns from the cached offset up to `offset`, and returns the position
    /// there.
    #[inline]
    fn advance(&mut self, offset: usize, buffer: &[u8]) -> Place {
        self.place = self.place.after(&buffer[self.offset - 1..offset]);
        self.offset = offset;
        self.place
    }
}

/// Whether a number may start with `-`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sign {
    Allowed,
    Refused,
}

impl<R: Read> Reader<R> {
    /// Creates a reader of `input`. To also write buffered output, use [`Reader::tied`] instead.
    pub fn new(input: R) -> Self {
        Self::tied(input, io::sink())
    }
}

impl<R: Read, W: Write> Reader<R, W> {
    /// Creates a reader of `input` that also buffers `output`, and flushes it before each wait for
    /// input.
    pub fn tied(input: R, output: W) -> Self {
        let mut buffer = vec![0; HISTORY + LINE_LIMIT + CHUNK];
        buffer[HISTORY - 1] = b'\n'; // The history starts at a line's start.
        Self {
            input,
            output: Writer::new(output),
            buffer,
            next: HISTORY,
            end: HISTORY,
            ended: false,
            counted: Mutex::new(Counted {
                offset: HISTORY,
                place: Place { line: 1, column: 1 },
            }),
            claim: None,
        }
    }

    /// Returns the buffered output. Dropping the reader writes any remaining bytes, but only an
    /// explicit flush can return a write error.
    pub fn output(&mut self) -> &mut impl Write {
        &mut self.output
    }

    /// Skips whitespace, and reads the next value of type `T`.
    ///
    /// # Errors
    /// Fails if the input ends or cannot be read, or if a token is not a valid `T` or is longer
    /// than [`VALUE_LIMIT`].
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> Result<T, ReadError> {
        T::read(self)
    }

    /// Reads the next `count` values into a vector. The vector grows as they arrive, so a wrong
    /// `count` cannot exhaust the memory.
    ///
    /// # Errors
    /// Fails in the same cases as [`Reader::read`].
    pub fn read_vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>, ReadError> {
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(self.read()?);
        }
        Ok(values)
    }

    /// Writes `values` separated by spaces, followed by a newline.
    #[inline(always)]
    pub fn write_line(&mut self, values: impl Writable) -> io::Result<()> {
        if !values.write_words(&mut self.output)? {
            return self.output.write_all(b"\n");
        }
        self.output.end_line();
        Ok(())
    }

    /// Writes a line, flushes it, and reads the reply.
    ///
    /// # Errors
    /// Fails in the same cases as [`Reader::read`].
    pub fn ask<T: Readable>(&mut self, question: impl Writable) -> Result<T, ReadError> {
        self.write_line(question)?;
        self.output.flush()?;
        self.read()
    }

    /// Takes a turn in an interactive problem: writes one line and flushes it.
    pub fn reply(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")?;
        self.output.flush()
    }

    /// Returns the line and column of the next unread byte.
    pub fn place(&self) -> Place {
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        counted.advance(self.next, &self.buffer)
    }

    /// Returns the line and column of the next unread byte. Unlike [`Reader::place`], this needs no
    /// lock, because it has `&mut self`.
    #[inline]
    fn own_place(&mut self) -> Place {
        let counted = self
            .counted
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        counted.advance(self.next, &self.buffer)
    }

    /// Reads the next token, which is a run of bytes delimited by ASCII whitespace.
    ///
    /// # Errors
    /// [`ReadError::End`], [`ReadError::LongToken`] or [`ReadError::Io`].
    #[inline]
    pub fn token(&mut self) -> Result<Token<'_>, ReadError> {
        let length = self.word(TOKEN_LIMIT, ReadError::LongToken)?;
        Ok(self.token_before(length))
    }

    /// Reads the next token, of up to [`VALUE_LIMIT`] bytes, and converts it with `convert`. If
    /// that returns `None`, calls `error` to build the error. The line and column are computed only
    /// then.
    #[inline(always)]
    pub(crate) fn value<T>(
        &mut self,
        convert: impl FnOnce(&[u8]) -> Option<T>,
        error: impl FnOnce(Token<'_>) -> ReadError,
    ) -> Result<T, ReadError> {
        let length = self.value_length()?;
        convert(&self.buffer[self.next - length..self.next])
            .ok_or_else(|| error(self.token_before(length)))
    }

    /// Consumes the next token, and returns its length in bytes.
    #[inline(always)]
    pub(crate) fn value_length(&mut self) -> Result<usize, ReadError> {
        while is_space(self.buffer[self.next]) {
            self.next += 1;
        }
        let length = word_length(&self.buffer[self.next..]);
        if length > VALUE_LIMIT || !is_space(self.buffer[self.next + length]) {
            return self.word(VALUE_LIMIT, ReadError::LongValue);
        }
        self.next += length;
        Ok(length)
    }

    /// Consumes the next token and returns its length, waiting for more input if it is incomplete.
    /// A token longer than `limit` produces the error that `too_long` builds.
    fn word(&mut self, limit: usize, too_long: fn(Place) -> ReadError) -> Result<usize, ReadError> {
        self.skip_spaces()?;
        let length = self
            .length_until(limit, is_space)?
            .ok_or_else(|| too_long(self.own_place()))?;
        self.next += length;
        Ok(length)
    }

    /// Returns the last `length` bytes that were consumed, as a token with its line and column.
    pub(crate) fn token_before(&mut self, length: usize) -> Token<'_> {
        self.next -= length;
        let place = self.own_place();
        self.next += length;
        let bytes = &self.buffer[self.next - length..self.next];
        Token { bytes, place }
    }

    /// Returns whether only whitespace is left in the input, without consuming that whitespace.
    ///
    /// # Errors
    /// Fails if the input cannot be read.
    pub fn is_at_end(&mut self) -> io::Result<bool> {
        let spaces = self.length_until(usize::MAX, |byte| !is_space(byte))?;
        Ok(spaces == Some(self.end - self.next))
    }

    /// Reads the next line, of any length, and returns it without its line ending.
    ///
    /// If a token has just been read, this returns the rest of that token's line, without leading
    /// spaces and tabs. If nothing is left on that line, it returns the following line instead.
    ///
    /// # Errors
    /// Fails if the input ends or cannot be read, or if the line is not valid UTF-8.
    pub fn read_line(&mut self) -> Result<String, ReadError> {
        if !is_line_end(self.buffer[self.next - 1]) {
            let blanks = self.length_until(usize::MAX, |byte| !matches!(byte, b' ' | b'\t'))?;
            self.next += blanks.unwrap_or(0);
            self.next += usize::from(self.peek(0)?.is_some_and(is_line_end));
        }
        match self.line_up_to(usize::MAX)? {
            Some(line) => {
                String::from_utf8(line.bytes.to_vec()).map_err(|_| line.bad_value("UTF-8"))
            }
            None => Err(ReadError::End(self.own_place())),
        }
    }

    /// Reads the next token as an integer.
    ///
    /// # Errors
    /// Fails in the same cases as [`Reader::token`] or [`Token::int`].
    #[inline]
    pub fn int<T: TryFrom<i128>>(&mut self) -> Result<T, ReadError> {
        match self.plain_integer(Sign::Allowed) {
            Some(number) => Ok(number),
            None => self.token()?.int(),
        }
    }

    /// Skips to the byte just before the next token, and returns `N` bytes of the buffer from
    /// there. Returns `None` if no token has started to arrive, or the buffer has fewer than `N`
    /// bytes left.
    #[inline(always)]
    pub(crate) fn window<const N: usize>(&mut self) -> Option<&[u8; N]> {
        while self.buffer.get(self.next..)?.first_chunk::<N>()?[1] <= b' ' {
            if !is_space(self.buffer[self.next]) {
                return None;
            }
            self.next += 1;
        }
        self.buffer.get(self.next..)?.first_chunk()
    }

    /// Reads an integer by the fast path for the common case: it has at most 19 digits, fits `T`,
    /// and is completely in the buffer with whitespace on both sides. Otherwise returns `None` and
    /// leaves the token unread.
    #[inline(always)]
    pub(crate) fn plain_integer<T: TryFrom<i128>>(&mut self, sign: Sign) -> Option<T> {
        let text = self.window()?;
        // When most numbers have one digit, a well-predicted branch beats any arithmetic. The digit
        // and the whitespace after it are tested together, because a branch on the first byte alone
        // would depend on the unpredictable sign.
        let before = |end: u8| {
            u16::from_le_bytes([text[1], text[2]]).wrapping_sub(u16::from_le_bytes([b'0', end]))
        };
        let digit = before(b' ').min(before(b'\n'));
        if digit <= 9 && is_space(text[0]) {
            let digit = T::try_from(digit.into()).ok()?;
            self.next += 2;
            return Some(digit);
        }
        let is_negative = (sign == Sign::Allowed) & (text[1] == b'-');
        let (size, end) = parse_digits(text, 1 + usize::from(is_negative))?;
        if !(is_space(text[0]) & is_space(text[end])) {
            return None;
        }
        // The sign is unpredictable, so negate without a branch: with a mask of all ones,
        // `(size ^ mask) - mask` flips the bits and adds 1.
        let mask = -i64::from(is_negative);
        let number = match i64::try_from(size) {
            Ok(size) => T::try_from(((size ^ mask) - mask).into()).ok()?,
            Err(_) if is_negative => return None,
            Err(_) => T::try_from(size.into()).ok()?,
        };
        self.next += end;
        Some(number)
    }

    /// Reads the rest of the current line, and returns it without its line ending. Returns `None`
    /// at the end of the input.
    ///
    /// # Errors
    /// [`ReadError::LongLine`] or [`ReadError::Io`].
    pub fn line(&mut self) -> Result<Option<Token<'_>>, ReadError> {
        self.line_up_to(LINE_LIMIT)
    }

    fn line_up_to(&mut self, limit: usize) -> Result<Option<Token<'_>>, ReadError> {
        if self.peek(0)?.is_none() {
            return Ok(None);
        }
        if self.splits_crlf() {
            self.next += 1;
            return self.line_up_to(limit);
        }
        let place = self.own_place();
        let Some(length) = self.length_until(limit, is_line_end)? else {
            return Err(ReadError::LongLine(place));
        };
        let start = self.next;
        if start + length == self.end {
            self.next += length;
        } else {
            self.next += length + 1;
            // Skip the LF of a CRLF if it is already in the buffer, but do not wait for it.
            self.next += usize::from(self.splits_crlf());
        }
        let bytes = &self.buffer[start..start + length];
        Ok(Some(Token { bytes, place }))
    }

    /// Skips whitespace up to the start of the next token. Fails if the input ends first.
    #[inline]
    fn skip_spaces(&mut self) -> Result<(), ReadError> {
        loop {
            match self.peek(0)? {
                Some(byte) if is_space(byte) => self.next += 1,
                Some(_) => return Ok(()),
                None => return Err(ReadError::End(self.own_place())),
            }
        }
    }

    /// Returns whether the read position is between the CR and the LF of a CRLF line ending.
    fn splits_crlf(&self) -> bool {
        self.buffer[self.next - 1..self.end].starts_with(b"\r\n")
    }

    /// Returns the number of unread bytes before the first one for which `stop` is true, or before
    /// the end of the input, reading more as needed. Returns `None` if that number exceeds `limit`.
    #[inline]
    pub(crate) fn length_until(
        &mut self,
        limit: usize,
        stop: impl Fn(u8) -> bool,
    ) -> io::Result<Option<usize>> {
        let mut length = 0;
        loop {
            let fresh = &self.buffer[self.next + length..self.end];
            let found = fresh.iter().position(|&byte| stop(byte));
            length += found.unwrap_or(fresh.len());
            if length > limit {
                return Ok(None);
            }
            if found.is_some() || !self.fill()? {
                return Ok(Some(length));
            }
        }
    }

    /// Flushes the output, waits for more input, and appends it to the unread bytes. Returns
    /// `false` at the end of the input.
    #[cold]
    #[doc(hidden)]
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        self.output.flush()?;
        if self.next > HISTORY {
            self.counted = Mutex::new(Counted {
                offset: HISTORY,
                place: self.own_place(),
            });
            self.buffer.copy_within(self.next - HISTORY..self.end, 0);
            self.end -= self.next - HISTORY;
            self.next = HISTORY;
        }
        if self.buffer.len() < self.end + CHUNK + WINDOW {
            self.buffer.resize(self.end + CHUNK + WINDOW, 0);
        }
        self.buffer[self.end] = 0;
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..][..CHUNK]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                count => break count?,
            }
        };
        self.end += count;
        self.ended = count == 0;
        self.buffer[self.end] = 0;
        Ok(!self.ended)
    }

    /// Returns the byte `offset` places ahead without consuming it, waiting for it if necessary.
    /// Returns `None` if the input ends first.
    #[inline]
    #[doc(hidden)]
    pub fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.next + offset >= self.end {
            if !self.fill()? {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer[self.next + offset]))
    }
}

/// Returns whether `byte` is whitespace as C's `scanf` defines it: a space, or a byte from tab to
/// carriage return.
#[inline(always)]
pub fn is_space(byte: u8) -> bool {
    static SPACES: [bool; 256] = {
        let mut spaces = [false; 256];
        let mut byte = b'\t';
        while byte <= b'\r' {
            spaces[byte as usize] = true;
            byte += 1;
        }
        spaces[b' ' as usize] = true;
        spaces
    };
    SPACES[usize::from(byte)]
}
