//! Turns the encodings that files are saved in into UTF-8, as the bytes arrive.

use encoding_rs::{Encoding, UTF_8};
use std::collections::VecDeque;
use std::io::{self, Read};

const CTRL_Z: u8 = 0x1A;

enum State {
    /// Too few bytes have arrived to tell whether a byte-order mark overrides this default
    /// encoding.
    Starting(&'static Encoding),
    Utf8,
    Converting(encoding_rs::Decoder),
}

/// A reader adapter that removes a byte-order mark and a final Ctrl-Z, and converts UTF-16 that
/// starts with a byte-order mark to UTF-8.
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
    /// Bytes that have been read from the input, but not decoded yet.
    raw: Vec<u8>,
    /// Decoded bytes that are held back, because they may be the Ctrl-Z that ends the file.
    held: Vec<u8>,
    /// Decoded bytes that are ready to be returned to the caller.
    ready: VecDeque<u8>,
}

impl<R: Read> Decoder<R> {
    /// Wraps `input`, without reading from it yet.
    pub fn new(input: R) -> Self {
        Self::with_default(input, UTF_8)
    }

    /// Wraps `input`, and decodes it from `encoding` unless it starts with a byte-order mark.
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
            // Wait only if the bytes could start a byte-order mark. An interactive judge may send a
            // single byte, such as `5`, and then wait for the reply.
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

/// Returns the length of `text` without a final Ctrl-Z (the end-of-file mark of DOS) and any one
/// line ending after that Ctrl-Z.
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
