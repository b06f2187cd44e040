//! Byte-level access to a reader.

use crate::io::reader::Reader;
use std::io::{self, Read, Write};

/// The reader's own byte-level methods, for the scanners and fast paths that are built on it.
pub trait Scan {
    fn peek(&mut self, offset: usize) -> io::Result<Option<u8>>;
    fn peek_line(&mut self, limit: usize) -> io::Result<Option<&[u8]>>;
    fn unread(&self) -> &[u8];
    fn line_around(&self) -> (&[u8], &[u8]);
    fn skip(&mut self, count: usize);
    fn skip_counted(&mut self, count: usize, line_ends: usize);
    fn fill(&mut self) -> io::Result<bool>;
}

impl<R: Read, W: Write> Scan for Reader<R, W> {
    fn peek(&mut self, offset: usize) -> io::Result<Option<u8>> {
        self.peek(offset)
    }

    fn peek_line(&mut self, limit: usize) -> io::Result<Option<&[u8]>> {
        self.peek_line(limit)
    }

    fn unread(&self) -> &[u8] {
        self.unread()
    }

    fn line_around(&self) -> (&[u8], &[u8]) {
        self.line_around()
    }

    fn skip(&mut self, count: usize) {
        self.skip(count)
    }

    fn skip_counted(&mut self, count: usize, line_ends: usize) {
        self.skip_counted(count, line_ends)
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
