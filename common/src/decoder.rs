//! Turns the encodings that files are saved in into UTF-8, as the bytes arrive.

use encoding_rs::{Encoding, UTF_8};
use std::collections::VecDeque;
use std::io::{self, Read};

const CTRL_Z: u8 = 0x1A;

enum State {
    /// The first bytes have not yet shown whether a byte-order mark overrides this encoding.
    Starting(&'static Encoding),
    Utf8,
    Converting(encoding_rs::Decoder),
}

/// Drops a byte-order mark and a final Ctrl-Z, and turns UTF-16 that has such a mark into UTF-8.
///
/// Other input passes unchanged and uncopied, valid UTF-8 or not. Broken UTF-16 becomes U+FFFD.
/// The decoder waits for more input only while it has nothing to return.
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
    state: State,
    /// Read, and not yet decoded.
    raw: Vec<u8>,
    /// Decoded, and held back because it may be the final Ctrl-Z.
    held: Vec<u8>,
    /// Decoded, and free to be returned.
    ready: VecDeque<u8>,
}

impl<R: Read> Decoder<R> {
    /// Wraps `input`, without reading from it yet.
    pub fn new(input: R) -> Self {
        Self::with_default(input, UTF_8)
    }

    /// Wraps `input`, which has this `encoding` unless it starts with a byte-order mark.
    #[doc(hidden)]
    pub fn with_default(input: R, encoding: &'static Encoding) -> Self {
        Self {
            input,
            ended: false,
            state: State::Starting(encoding),
            raw: Vec::new(),
            held: Vec::new(),
            ready: VecDeque::new(),
        }
    }

    fn decode(&mut self) {
        if let State::Starting(default) = self.state {
            // Only the start of a mark is worth a wait: a first card such as `5` may be all there is.
            if matches!(self.raw[..], [0xFE | 0xFF] | [0xEF] | [0xEF, 0xBB]) && !self.ended {
                return;
            }
            let (encoding, mark) = Encoding::for_bom(&self.raw).unwrap_or((default, 0));
            self.raw.drain(..mark);
            self.state = if encoding == UTF_8 {
                State::Utf8
            } else {
                State::Converting(encoding.new_decoder_without_bom_handling())
            };
        }
        if let State::Converting(decoder) = &mut self.state {
            let room = decoder.max_utf8_buffer_length(self.raw.len());
            let mut text = String::with_capacity(room.expect("one read is far below the limit"));
            let _ = decoder.decode_to_string(&self.raw, &mut text, self.ended); // It all fits.
            self.raw = text.into_bytes();
        }
        self.held.append(&mut self.raw);
        let free = before_final_ctrl_z(&self.held);
        self.ready.extend(self.held.drain(..free));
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
            let plain = matches!(self.state, State::Utf8) && self.held.is_empty();
            if plain && before_final_ctrl_z(&buffer[..count]) == count {
                return Ok(count);
            }
            self.raw.extend(&buffer[..count]);
            self.decode();
        }
        self.ready.read(buffer)
    }
}
