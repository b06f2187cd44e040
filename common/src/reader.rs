//! A streaming reader that is tied to a buffered output.
//!
//! The reader asks for more input only when the token in hand may be incomplete, and it flushes
//! the output first. So one loop is right for a file, where it makes few large system calls, and
//! for an interactive judge, where waiting with an unsent answer would deadlock.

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

/// Bytes asked for in one read: enough to make system calls rare, and few enough to stay in cache.
const CHUNK: usize = 1 << 17;

/// Bytes kept behind the cursor, so that an error can show the start of its line.
pub(crate) const HISTORY: usize = 256;

/// Reads values, tokens or lines, and writes lines. Its memory grows only for a long value.
pub struct Reader<R, W: Write = io::Sink> {
    input: R,
    pub(crate) output: Writer<W>,
    /// `buffer[next..end]` is unread. A zero follows, so that no scan needs to watch for the end.
    pub(crate) buffer: Vec<u8>,
    pub(crate) next: usize,
    pub(crate) end: usize,
    ended: bool,
    /// Lines are counted only on demand. The lock lets `place` keep its result, and the reader
    /// stay `Sync`.
    pub(crate) counted: Mutex<Counted>,
    /// Set in the reader that holds the standard streams.
    pub(crate) claim: Option<Claim>,
}

/// The last offset in the buffer whose place has been worked out.
pub(crate) struct Counted {
    pub offset: usize,
    pub place: Place,
}

impl Counted {
    /// Moves on to `offset`, and gives the place there.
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
    /// A reader with no output.
    pub fn new(input: R) -> Self {
        Self::tied(input, io::sink())
    }
}

impl<R: Read, W: Write> Reader<R, W> {
    /// A reader that buffers `output`, and flushes it before each wait for input.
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

    /// The buffered output. A drop writes what is left, but only a flush can report a failure.
    pub fn output(&mut self) -> &mut impl Write {
        &mut self.output
    }

    /// The next value. Whitespace before it is passed over.
    ///
    /// # Errors
    /// If the input ends or fails, or a token is not of its type or is longer than [`VALUE_LIMIT`].
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> Result<T, ReadError> {
        T::read(self)
    }

    /// The next `count` values. The vector grows only as they arrive.
    ///
    /// # Errors
    /// Fails where [`Reader::read`] does.
    pub fn read_vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>, ReadError> {
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(self.read()?);
        }
        Ok(values)
    }

    /// Writes `values` with a space between each two, and a line end.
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
    /// Fails where [`Reader::read`] does.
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

    /// Where the next unread byte stands.
    pub fn place(&self) -> Place {
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        counted.advance(self.next, &self.buffer)
    }

    /// As [`Reader::place`], without the lock.
    #[inline]
    fn own_place(&mut self) -> Place {
        let counted = self
            .counted
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        counted.advance(self.next, &self.buffer)
    }

    /// The next run of bytes between ASCII whitespace.
    ///
    /// # Errors
    /// [`ReadError::End`], [`ReadError::LongToken`] or [`ReadError::Io`].
    #[inline]
    pub fn token(&mut self) -> Result<Token<'_>, ReadError> {
        let length = self.word(TOKEN_LIMIT, ReadError::LongToken)?;
        Ok(self.token_before(length))
    }

    /// What `convert` makes of the next token, which may have up to [`VALUE_LIMIT`] bytes. Its place
    /// is worked out only for an `error`.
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

    /// Moves past the next token, and gives its length.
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

    /// As [`Reader::value_length`], for a token that may not have arrived.
    fn word(&mut self, limit: usize, too_long: fn(Place) -> ReadError) -> Result<usize, ReadError> {
        self.skip_spaces()?;
        let length = self
            .length_until(limit, is_space)?
            .ok_or_else(|| too_long(self.own_place()))?;
        self.next += length;
        Ok(length)
    }

    /// The token of this `length` that has just been read.
    pub(crate) fn token_before(&mut self, length: usize) -> Token<'_> {
        self.next -= length;
        let place = self.own_place();
        self.next += length;
        let bytes = &self.buffer[self.next - length..self.next];
        Token { bytes, place }
    }

    /// Whether nothing but whitespace is left. It reads none of that.
    ///
    /// # Errors
    /// If the input fails.
    pub fn is_at_end(&mut self) -> io::Result<bool> {
        let spaces = self.length_until(usize::MAX, |byte| !is_space(byte))?;
        Ok(spaces == Some(self.end - self.next))
    }

    /// The next line, of any length and without its line end. After a token it is the rest of that
    /// line without the blanks before it, or the next line if there is no more in this one.
    ///
    /// # Errors
    /// If the input ends or fails, or the line is not UTF-8.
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

    /// The next token as a whole number.
    ///
    /// # Errors
    /// Fails where [`Reader::token`] or [`Token::int`] does.
    #[inline]
    pub fn int<T: TryFrom<i128>>(&mut self) -> Result<T, ReadError> {
        match self.plain_integer(Sign::Allowed) {
            Some(number) => Ok(number),
            None => self.token()?.int(),
        }
    }

    /// The bytes from the one before the next token on, if that has begun to arrive.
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

    /// Takes the next token if it is as most numbers are: of up to 19 digits, in range, and whole in
    /// the buffer with whitespace before and after it.
    #[inline(always)]
    pub(crate) fn plain_integer<T: TryFrom<i128>>(&mut self, sign: Sign) -> Option<T> {
        let text = self.window()?;
        // Where single digits are the rule, a branch that is predicted beats any arithmetic. The digit
        // and what ends it are tested as one, since a test of the first byte would turn on the sign.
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
        // The sign cannot be predicted, so it takes no branch: with a mask of all ones, this flips the
        // bits and adds 1.
        let mask = -i64::from(is_negative);
        let number = match i64::try_from(size) {
            Ok(size) => T::try_from(((size ^ mask) - mask).into()).ok()?,
            Err(_) if is_negative => return None,
            Err(_) => T::try_from(size.into()).ok()?,
        };
        self.next += end;
        Some(number)
    }

    /// The rest of the current line without its line end, or `None` at the end of the input.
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
            // An LF that has not arrived yet is not waited for.
            self.next += usize::from(self.splits_crlf());
        }
        let bytes = &self.buffer[start..start + length];
        Ok(Some(Token { bytes, place }))
    }

    /// Moves to the start of the next token.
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

    /// Whether the cursor stands between a CR and its LF.
    fn splits_crlf(&self) -> bool {
        self.buffer[self.next - 1..self.end].starts_with(b"\r\n")
    }

    /// How many unread bytes come before a `stop` byte or the end, if no more than `limit` do.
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

    /// Waits for more input, and adds it to the unread bytes. False at the end of the input.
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

    /// The unread byte at `offset`. Waits for it if need be.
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

/// Whitespace as C's `scanf` sees it.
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
