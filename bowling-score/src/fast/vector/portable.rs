//! The fast path's two processor-specific steps, for any processor.

use super::lanes::{Columns, LANES};
use super::{SPAN, Taken};

pub fn score(text: &[u8], scores: &mut [u8]) -> Taken {
    super::score_with(text, scores, line_feeds, transpose)
}

/// Bit `n` says whether byte `n` is a line feed.
fn line_feeds(span: &[u8; SPAN]) -> u64 {
    // This factor moves the low bit of each byte into the top byte, in order.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags = span.map(|byte| u8::from(byte == b'\n'));
    let words = flags
        .as_chunks()
        .0
        .iter()
        .rev()
        .map(|&word| u64::from_le_bytes(word));
    words.fold(0, |bits, word| bits << 8 | word.wrapping_mul(GATHER) >> 56)
}

fn transpose(text: &[u8], starts: &[u16; LANES], columns: &mut Columns) {
    for (lane, &start) in starts.iter().enumerate() {
        let line = &text[usize::from(start)..][..columns.len()];
        for (column, &byte) in columns.iter_mut().zip(line) {
            column[lane] = byte;
        }
    }
}
