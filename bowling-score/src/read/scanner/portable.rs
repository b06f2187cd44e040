//! Portable versions of the scanner's two processor-specific steps, for processors without AVX2.
//!
//! `matches` returns a bit mask with a bit set for each byte that equals the wanted byte. For the
//! line feeds of `ab\nc\n…`, the mask is `…10100`. `transpose` puts byte `n` of every line into
//! column `n`, so that one step can read that byte of all games.

use super::form::Form;
use super::lanes::LANES;
use super::scan::{SPAN, ScanBuffer, ScannedLines, scan_with};
use common::LINE_LIMIT;

pub fn scan(text: &ScanBuffer, form: &Form, found: &mut ScannedLines) {
    scan_with(text, form, found, matches, transpose);
}

fn matches(span: &[u8; SPAN], wanted: u8) -> u64 {
    // This factor moves the low bit of each byte into the top byte, in order.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags = span.map(|byte| u8::from(byte == wanted));
    let words = flags.as_chunks().0.iter().rev();
    words.fold(0, |bits, &word| {
        bits << 8 | u64::from_le_bytes(word).wrapping_mul(GATHER) >> 56
    })
}

fn transpose(text: &[u8], starts: &[u16; LANES], columns: &mut [[u8; LANES]; 16]) {
    for (lane, &start) in starts.iter().enumerate() {
        let line = &text[usize::from(start) % LINE_LIMIT..][..columns.len()];
        for (column, &byte) in columns.iter_mut().zip(line) {
            column[lane] = byte;
        }
    }
}
