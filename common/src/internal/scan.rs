//! Byte-level access to a reader, for the workspace's scanners.

use crate::reader::{Counted, HISTORY, Reader};
use crate::token::{Place, is_line_end};
use std::io::{self, Read, Write};
use std::sync::Mutex;

#[doc(hidden)]
impl<R: Read, W: Write> Reader<R, W> {
    /// The rest of the line, left unread, unless it is longer than `limit`.
    pub fn peek_line(&mut self, limit: usize) -> io::Result<Option<&[u8]>> {
        let length = self.length_until(limit, is_line_end)?;
        Ok(length.map(|length| &self.unread()[..length]))
    }

    /// The unread bytes that have arrived.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.next..self.end]
    }

    /// The unread bytes and the output, for answers that borrow from them.
    pub fn unread_and_output(&mut self) -> (&[u8], &mut impl Write) {
        (&self.buffer[self.next..self.end], &mut self.output)
    }

    /// The current line before and after the cursor, as far as it is in the buffer.
    pub fn line_around(&self) -> (&[u8], &[u8]) {
        let before = self.buffer[self.next - HISTORY..self.next]
            .rsplit(|&byte| is_line_end(byte))
            .next();
        let after = self.unread().split(|&byte| is_line_end(byte)).next();
        (before.unwrap_or_default(), after.unwrap_or_default())
    }

    /// Moves past `count` of the unread bytes.
    pub fn skip_bytes(&mut self, count: usize) {
        self.next += count;
    }

    /// As `skip_bytes`, for a caller that has counted the line ends, which spares doing so later.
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

    /// Moves to the end of the line, however far off that is.
    pub fn skip_to_line_end(&mut self) -> io::Result<()> {
        loop {
            self.next += self.line_around().1.len();
            if !self.unread().is_empty() || !self.fill()? {
                return Ok(());
            }
        }
    }

    /// Moves past the line end at the cursor, as far as that has arrived.
    pub fn skip_line_end(&mut self) {
        self.next += match self.unread() {
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
    }
}
