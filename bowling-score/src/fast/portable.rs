//! The fast path's two processor-specific steps, for any processor.

use super::blocks::{SPAN, score_with};
use super::lanes::{Columns, LANES};
use super::taken::Taken;
use crate::bits::top_bits;

pub fn score(text: &[u8], scores: &mut [u8]) -> Taken {
    score_with(text, scores, line_feeds, transpose)
}

/// Bit `n` says whether byte `n` is a line feed.
fn line_feeds(span: &[u8; SPAN]) -> u64 {
    top_bits(&span.map(|byte| u8::from(byte == b'\n').wrapping_neg()))
}

fn transpose(text: &[u8], starts: &[u16; LANES], columns: &mut Columns) {
    for (lane, &start) in starts.iter().enumerate() {
        let line = &text[usize::from(start)..][..columns.len()];
        for (column, &byte) in columns.iter_mut().zip(line) {
            column[lane] = byte;
        }
    }
}
