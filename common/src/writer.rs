//! The output buffer of a `Reader`. Unlike `BufWriter`, it can format a number directly into the
//! buffer.

use super::digits::{WINDOW, format_digits};
use super::output::expect_written;
use std::io::{self, Write};

/// The size of the output buffer in bytes.
const CAPACITY: usize = 1 << 16;

/// A buffered writer that writes its remaining bytes when it is dropped.
pub struct Writer<W: Write> {
    output: W,
    buffer: Box<[u8]>,
    length: usize,
    /// Whether a write error during drop causes a panic. It is cleared once a write error has been
    /// returned to a caller.
    pub(crate) panics_on_drop: bool,
}

impl<W: Write> Writer<W> {
    pub fn new(output: W) -> Self {
        Self {
            output,
            buffer: vec![0; CAPACITY].into(),
            length: 0,
            panics_on_drop: false,
        }
    }

    /// Writes a number and a space.
    #[inline(always)]
    pub fn unsigned(&mut self, number: u64) -> io::Result<()> {
        self.number(false, number)
    }

    /// Writes a number that may be negative, and a space.
    #[inline(always)]
    pub fn signed(&mut self, number: i64) -> io::Result<()> {
        self.number(number < 0, number.unsigned_abs())
    }

    #[inline(always)]
    fn number(&mut self, is_negative: bool, size: u64) -> io::Result<()> {
        loop {
            let free = self.buffer.get_mut(self.length..);
            if let Some(text) = free.and_then(|free| free.first_chunk_mut::<WINDOW>()) {
                // Always write a minus sign, to avoid a branch. The digits overwrite it if it is
                // not needed.
                text[0] = b'-';
                let end = format_digits(size, text, is_negative.into());
                text[end] = b' ';
                self.length += end + 1;
                return Ok(());
            }
            self.flush_buffer()?;
        }
    }

    /// Replaces the space that was just written with a newline. This is always possible, because
    /// the latest byte is still in the buffer.
    #[inline(always)]
    pub fn end_line(&mut self) {
        self.buffer[self.length - 1] = b'\n';
    }

    /// Returns `outcome` unchanged. If it is an error, also records that the caller has been told,
    /// so that the writer does not panic over the same failure when it is dropped.
    fn pass_on<T>(&mut self, outcome: io::Result<T>) -> io::Result<T> {
        self.panics_on_drop &= outcome.is_ok();
        outcome
    }

    /// Writes the buffered bytes to the underlying output. After an error, the unwritten bytes stay
    /// in the buffer.
    #[cold]
    fn flush_buffer(&mut self) -> io::Result<()> {
        while self.length > 0 {
            match self.output.write(&self.buffer[..self.length]) {
                Ok(0) => return self.pass_on(Err(io::ErrorKind::WriteZero.into())),
                Ok(count) => {
                    self.buffer.copy_within(count..self.length, 0);
                    self.length -= count;
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return self.pass_on(Err(error)),
            }
        }
        Ok(())
    }
}

impl<W: Write> Write for Writer<W> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let part = &bytes[..bytes.len().min(CAPACITY)];
        self.write_all(part).map(|()| part.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > CAPACITY - self.length {
            self.flush_buffer()?;
            if bytes.len() > CAPACITY {
                let written = self.output.write_all(bytes);
                return self.pass_on(written);
            }
        }
        self.buffer[self.length..][..bytes.len()].copy_from_slice(bytes);
        self.length += bytes.len();
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flush_buffer()?;
        let flushed = self.output.flush();
        self.pass_on(flushed)
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        if self.panics_on_drop {
            expect_written(self.flush());
        } else {
            let _ = self.flush_buffer();
        }
    }
}
