//! Byte-level access to a reader.

use crate::io::reader::{HISTORY, Reader};
use crate::io::token::{Place, is_line_end};
use std::io::{self, Read, Write};
use std::sync::Mutex;

/// What the scanners and fast paths need of a reader.
pub trait Scan {
    /// The unread byte at `offset`. Waits for it if need be.
    fn peek(&mut self, offset: usize) -> io::Result<Option<u8>>;

    /// The rest of the line, left unread, unless it is longer than `limit`.
    fn peek_line(&mut self, limit: usize) -> io::Result<Option<&[u8]>>;

    /// The unread bytes that have arrived.
    fn unread(&self) -> &[u8];

    /// The current line before and after the cursor, as far as it is in the buffer.
    fn line_around(&self) -> (&[u8], &[u8]);

    /// Moves past `count` of the unread bytes.
    fn skip(&mut self, count: usize);

    /// As [`Scan::skip`], for a caller that has counted the line ends, which spares doing so later.
    fn skip_counted(&mut self, count: usize, line_ends: usize);

    /// Waits for more input. False at its end.
    fn fill(&mut self) -> io::Result<bool>;
}

impl<R: Read, W: Write> Scan for Reader<R, W> {
    #[inline]
    fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        self.peek(offset)
    }

    fn peek_line(&mut self, limit: usize) -> io::Result<Option<&[u8]>> {
        let length = self.run(limit, is_line_end)?;
        Ok(length.map(|length| &self.unread()[..length]))
    }

    #[inline]
    fn unread(&self) -> &[u8] {
        &self.buffer[self.next..self.end]
    }

    fn line_around(&self) -> (&[u8], &[u8]) {
        let before = self.buffer[self.next - HISTORY..self.next]
            .rsplit(|&byte| is_line_end(byte))
            .next();
        let after = self.unread().split(|&byte| is_line_end(byte)).next();
        (before.unwrap_or_default(), after.unwrap_or_default())
    }

    #[inline]
    fn skip(&mut self, count: usize) {
        self.next += count;
    }

    fn skip_counted(&mut self, count: usize, line_ends: usize) {
        if let Some(last) = self.unread()[..count]
            .iter()
            .rposition(|&byte| is_line_end(byte))
        {
            let line = self.place().line + line_ends as u64;
            self.counted = Mutex::new((self.next + last + 1, Place { line, column: 1 }));
        }
        self.next += count;
    }

    fn fill(&mut self) -> io::Result<bool> {
        self.fill()
    }
}

/// Moves to the end of the line, however far off that is.
pub fn skip_line(reader: &mut impl Scan) -> io::Result<()> {
    loop {
        reader.skip(reader.line_around().1.len());
        if !reader.unread().is_empty() || !reader.fill()? {
            return Ok(());
        }
    }
}
