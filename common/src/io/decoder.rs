//! Turns the encodings that files are saved in into UTF-8, as the bytes arrive.

use std::collections::VecDeque;
use std::io::{self, Read};

const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

const BYTE_ORDER_MARKS: [(&[u8], Encoding); 3] = [
    (b"\xEF\xBB\xBF", Encoding::Utf8),
    (b"\xFF\xFE", Encoding::Utf16Little),
    (b"\xFE\xFF", Encoding::Utf16Big),
];

/// Drops a byte-order mark and a final Ctrl-Z, and turns UTF-16 that has such a mark into UTF-8.
///
/// Other input passes unchanged and uncopied, valid UTF-8 or not. Broken UTF-16 becomes U+FFFD.
/// The decoder waits for more input only while it has nothing to hand on.
///
/// ```
/// use common::{Decoder, Reader};
///
/// let saved = b"\xFF\xFE4\x002\x00";
/// assert_eq!(Reader::new(Decoder::new(&saved[..])).int::<u8>()?, 42);
/// # Ok::<(), common::ReadError>(())
/// ```
pub struct Decoder<R> {
    input: R,
    ended: bool,
    /// `None` until the first bytes have settled it.
    encoding: Option<Encoding>,
    /// Read, and not yet decoded.
    raw: Vec<u8>,
    /// Decoded, and held back because it may be the final Ctrl-Z.
    held: Vec<u8>,
    /// Decoded, and free to hand on.
    ready: VecDeque<u8>,
}

impl<R: Read> Decoder<R> {
    /// Wraps `input`, without reading from it yet.
    pub fn new(input: R) -> Self {
        Self {
            input,
            ended: false,
            encoding: None,
            raw: Vec::new(),
            held: Vec::new(),
            ready: VecDeque::new(),
        }
    }

    fn settle_encoding(&mut self) -> Option<Encoding> {
        for (mark, encoding) in BYTE_ORDER_MARKS {
            if self.raw.starts_with(mark) {
                self.raw.drain(..mark.len());
                return Some(encoding);
            }
            if mark.starts_with(&self.raw) && !self.ended {
                return None;
            }
        }
        Some(Encoding::Utf8)
    }

    fn decode(&mut self) {
        self.encoding = self.encoding.or_else(|| self.settle_encoding());
        match self.encoding {
            None => {}
            Some(Encoding::Utf8) => self.held.append(&mut self.raw),
            Some(Encoding::Utf16Little) => self.decode_utf16(u16::from_le_bytes),
            Some(Encoding::Utf16Big) => self.decode_utf16(u16::from_be_bytes),
        }
        let free = before_final_ctrl_z(&self.held);
        self.ready.extend(self.held.drain(..free));
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) {
        let (mut pairs, _) = self.raw.as_chunks();
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&unit(*last))
        {
            pairs = whole; // The other half of this surrogate pair is still to come.
        }
        let mut text: String = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
            .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect();
        self.raw.drain(..2 * pairs.len());
        if self.ended && !self.raw.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.held.extend(text.as_bytes());
    }
}

/// The length of `text` without a Ctrl-Z at its end, which one line end may follow.
fn before_final_ctrl_z(text: &[u8]) -> usize {
    match text {
        [kept @ .., CTRL_Z] | [kept @ .., CTRL_Z, b'\r' | b'\n'] => kept.len(),
        [kept @ .., CTRL_Z, b'\r', b'\n'] => kept.len(),
        _ => text.len(),
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() && !self.ended && !buffer.is_empty() {
            let count = self.input.read(buffer)?;
            self.ended = count == 0;
            let plain = self.encoding == Some(Encoding::Utf8) && self.held.is_empty();
            if plain && before_final_ctrl_z(&buffer[..count]) == count {
                return Ok(count);
            }
            self.raw.extend(&buffer[..count]);
            self.decode();
        }
        self.ready.read(buffer)
    }
}
