//! Gives the solvers' own parsers direct access to the bytes in a [`Reader`]'s buffer.

use crate::reader::{Counted, HISTORY, Reader};
use crate::token::{Place, is_line_end};
use std::io::{self, Read, Write};
use std::sync::Mutex;

#[doc(hidden)]
impl<R: Read, W: Write> Reader<R, W> {
    /// Returns the rest of the current line without consuming it, or `None` if it is longer than
    /// `limit` bytes.
    pub fn peek_line(&mut self, limit: usize) -> io::Result<Option<&[u8]>> {
        let length = self.length_until(limit, is_line_end)?;
        Ok(length.map(|length| &self.unread()[..length]))
    }

    /// Returns the unread bytes that are already in the buffer, without waiting for more.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.next..self.end]
    }

    /// Returns the unread bytes and the output together, so that the caller can write an answer
    /// that borrows from the input.
    pub fn unread_and_output(&mut self) -> (&[u8], &mut impl Write) {
        (&self.buffer[self.next..self.end], &mut self.output)
    }

    /// Returns the parts of the current line before and after the read position, as far as they are
    /// in the buffer.
    pub fn line_around(&self) -> (&[u8], &[u8]) {
        let before = self.buffer[self.next - HISTORY..self.next]
            .rsplit(|&byte| is_line_end(byte))
            .next();
        let after = self.unread().split(|&byte| is_line_end(byte)).next();
        (before.unwrap_or_default(), after.unwrap_or_default())
    }

    /// Consumes `count` bytes, which must already be in the buffer.
    pub fn skip_bytes(&mut self, count: usize) {
        self.next += count;
    }

    /// Consumes `count` buffered bytes that contain `line_ends` line endings. Passing that number
    /// saves the reader from counting the lines again later.
    pub fn skip_counted(&mut self, count: usize, line_ends: usize) {
        if let Some(last) = self.unread()[..count]
            .iter()
            .rposition(|&byte| is_line_end(byte))
        {
            let line = self.place().line + line_ends as u64;
            self.counted = Mutex::new(Counted {
                offset: self.next + last + 1,
                place: Place { line, column: 1 },
            });
        }
        self.next += count;
    }

    /// Skips the rest of the current line, however long it is, and stops before its line ending.
    pub fn skip_to_line_end(&mut self) -> io::Result<()> {
        loop {
            self.next += self.line_around().1.len();
            if !self.unread().is_empty() || !self.fill()? {
                return Ok(());
            }
        }
    }

    /// Consumes the line ending (LF, CR or CRLF) at the read position, without waiting for more
    /// input.
    pub fn skip_line_end(&mut self) {
        self.next += match self.unread() {
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
    }
}
