//! A streaming reader that is tied to a buffered output.
//!
//! The reader asks for more input only when the token in hand may be incomplete, and it flushes
//! the output first. So one loop is right for a file, where it makes few large system calls, and
//! for an interactive judge, where waiting with an unsent answer would deadlock.

use super::token::{LINE_LIMIT, Place, ReadError, TOKEN_LIMIT, Token, is_line_end, short_int};
use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};
use std::sync::{Mutex, PoisonError};

/// Bytes asked for in one read: enough to make system calls rare, and few enough to stay in cache.
const CHUNK: usize = 1 << 17;

/// Bytes kept behind the cursor, so that an error can show the start of its line.
const HISTORY: usize = 256;

/// Reads tokens or lines in constant memory, without allocating for any of them.
///
/// ```
/// let mut reader = common::Reader::new(&b"7\n  x"[..]);
/// assert_eq!(reader.int::<u8>()?, 7);
/// let error = reader.int::<u8>().unwrap_err();
/// assert_eq!(error.to_string(), r#"line 2, column 3: "x" is not a whole number"#);
/// # Ok::<(), common::ReadError>(())
/// ```
pub struct Reader<R, W: Write = io::Sink> {
    input: R,
    output: BufWriter<W>,
    /// `buffer[next..end]` is unread.
    buffer: Vec<u8>,
    next: usize,
    end: usize,
    ended: bool,
    /// The last offset whose place has been worked out. Lines are counted only on demand. The lock
    /// lets `place` keep its result, and the reader stay `Sync`.
    counted: Mutex<(usize, Place)>,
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
            output: BufWriter::with_capacity(1 << 16, output),
            buffer,
            next: HISTORY,
            end: HISTORY,
            ended: false,
            counted: Mutex::new((HISTORY, Place { line: 1, column: 1 })),
        }
    }

    /// The buffered output. Flush it at the end, since a drop cannot report a failure.
    pub fn output(&mut self) -> &mut impl Write {
        &mut self.output
    }

    /// Takes a turn in an interactive problem: writes one line and flushes it.
    pub fn reply(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")?;
        self.output.flush()
    }

    /// Where the next unread byte stands.
    pub fn place(&self) -> Place {
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        *counted = (
            self.next,
            counted.1.after(&self.buffer[counted.0 - 1..self.next]),
        );
        counted.1
    }

    /// The next run of bytes between ASCII whitespace.
    ///
    /// # Errors
    /// [`ReadError::End`], [`ReadError::LongToken`] or [`ReadError::Io`].
    #[inline]
    pub fn token(&mut self) -> Result<Token<'_>, ReadError> {
        self.skip_spaces()?;
        let place = self.place();
        let Some(length) = self.run(TOKEN_LIMIT, is_space)? else {
            return Err(ReadError::LongToken(place));
        };
        self.skip(length);
        let bytes = &self.buffer[self.next - length..self.next];
        Ok(Token { bytes, place })
    }

    /// The next token as a whole number.
    ///
    /// # Errors
    /// Those of [`Reader::token`] and [`Token::int`].
    #[inline]
    pub fn int<T: TryFrom<i128>>(&mut self) -> Result<T, ReadError> {
        if self.unread().first() == Some(&b' ') {
            self.next += 1;
        } else {
            self.skip_spaces()?;
        }
        // Most numbers are short and have arrived whole. Any other is read as a token.
        if let Some((number, length, after)) = self.unread().first_chunk().and_then(short_int) {
            if let (Ok(number), true) = (T::try_from(number.into()), is_space(after)) {
                self.next += length;
                return Ok(number);
            }
        }
        self.token()?.int()
    }

    /// The rest of the current line without its line end, or `None` at the end of the input.
    ///
    /// # Errors
    /// [`ReadError::LongLine`] or [`ReadError::Io`].
    pub fn line(&mut self) -> Result<Option<Token<'_>>, ReadError> {
        if self.peek(0)?.is_none() {
            return Ok(None);
        }
        if self.splits_crlf() {
            self.skip(1);
            return self.line();
        }
        let place = self.place();
        let Some(length) = self.run(LINE_LIMIT, is_line_end)? else {
            return Err(ReadError::LongLine(place));
        };
        let start = self.next;
        if start + length == self.end {
            self.skip(length);
        } else {
            self.skip(length + 1);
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
                Some(byte) if is_space(byte) => self.skip(1),
                Some(_) => return Ok(()),
                None => return Err(ReadError::End(self.place())),
            }
        }
    }

    fn splits_crlf(&self) -> bool {
        self.buffer[self.next - 1..self.end].starts_with(b"\r\n")
    }

    /// How many unread bytes come before a `stop` byte or the end, if no more than `limit` do.
    #[inline]
    fn run(&mut self, limit: usize, stop: impl Fn(u8) -> bool) -> io::Result<Option<usize>> {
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
    pub(crate) fn fill(&mut self) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        self.output.flush()?;
        if self.next > HISTORY {
            self.counted = Mutex::new((HISTORY, self.place()));
            self.buffer.copy_within(self.next - HISTORY..self.end, 0);
            (self.next, self.end) = (HISTORY, HISTORY + self.end - self.next);
        }
        if self.buffer.len() < self.end + CHUNK {
            self.buffer.resize(self.end + CHUNK, 0);
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..][..CHUNK]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                count => break count?,
            }
        };
        (self.end, self.ended) = (self.end + count, count == 0);
        Ok(!self.ended)
    }
}

/// Byte-level access.
impl<R: Read, W: Write> Reader<R, W> {
    /// The unread byte at `offset`. Waits for it if need be.
    #[inline]
    pub(crate) fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        while self.next + offset >= self.end {
            if !self.fill()? {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer[self.next + offset]))
    }

    /// The rest of the line, left unread, unless it is longer than `limit`.
    pub(crate) fn peek_line(&mut self, limit: usize) -> io::Result<Option<&[u8]>> {
        let length = self.run(limit, is_line_end)?;
        Ok(length.map(move |length| &self.unread()[..length]))
    }

    /// The unread bytes that have arrived.
    #[inline]
    pub(crate) fn unread(&self) -> &[u8] {
        &self.buffer[self.next..self.end]
    }

    /// The current line before and after the cursor, as far as it is in the buffer.
    pub(crate) fn line_around(&self) -> (&[u8], &[u8]) {
        let before = self.buffer[self.next - HISTORY..self.next].rsplit(|&b| is_line_end(b));
        let after = self.unread().split(|&b| is_line_end(b));
        (first(before), first(after))
    }

    /// Moves past `count` of the unread bytes.
    #[inline]
    pub(crate) fn skip(&mut self, count: usize) {
        self.next += count;
    }

    /// As [`Reader::skip`], for a caller that has counted the line ends, which spares doing so later.
    pub(crate) fn skip_counted(&mut self, count: usize, line_ends: usize) {
        if let Some(last) = self.unread()[..count]
            .iter()
            .rposition(|&byte| is_line_end(byte))
        {
            let place = Place {
                line: self.place().line + line_ends as u64,
                column: 1,
            };
            self.counted = Mutex::new((self.next + last + 1, place));
        }
        self.next += count;
    }
}

fn first<'a>(mut pieces: impl Iterator<Item = &'a [u8]>) -> &'a [u8] {
    pieces.next().unwrap_or_default()
}

/// Whitespace as C's `scanf` sees it.
#[inline]
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
