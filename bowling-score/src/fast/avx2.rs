//! The fast path's two processor-specific steps, in AVX2.
#![allow(unsafe_code)]

use super::blocks::{SPAN, WINDOW, score_with};
use super::lanes::{Columns, LANES};
use super::taken::Taken;
use common::internal::Backend;
use std::arch::x86_64::*;
use std::array;

/// Runs the fast path, if the backend and the processor allow AVX2.
pub fn score(backend: Backend, text: &[u8], scores: &mut [u8]) -> Option<Taken> {
    // SAFETY: `has_avx2` has found each feature that the function is compiled for.
    backend
        .has_avx2()
        .then(|| unsafe { score_with_avx2(text, scores) })
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn score_with_avx2(text: &[u8], scores: &mut [u8]) -> Taken {
    score_with(
        text,
        scores,
        |span| line_feeds(span),
        |text, starts, columns| transpose(text, starts, columns),
    )
}

/// Bit `n` says whether byte `n` is a line feed.
#[inline]
#[target_feature(enable = "avx2")]
fn line_feeds(span: &[u8; SPAN]) -> u64 {
    let bits = |half| _mm256_movemask_epi8(_mm256_cmpeq_epi8(half, _mm256_set1_epi8(b'\n' as i8)));
    let (low, high) = (
        bits(load(&span[..32])) as u32,
        bits(load(&span[32..])) as u32,
    );
    u64::from(high) << 32 | u64::from(low)
}

#[inline]
#[target_feature(enable = "avx2")]
fn transpose(text: &[u8], starts: &[u16; LANES], columns: &mut Columns) {
    let last_start = text.len().checked_sub(WINDOW).expect("room for a window");
    let fill = |offset: usize, columns: &mut [[u8; LANES]]| {
        // Shuffles stay within a half of 16 bytes. So the low halves take the first 16 lines, and
        // the high halves the others.
        let rows = array::from_fn(|lane| {
            let (low, high) = (usize::from(starts[lane]), usize::from(starts[lane + 16]));
            assert!(low <= last_start && high <= last_start);
            let bytes = text[offset..].as_ptr();
            // SAFETY: each start has 32 bytes of `text` after it, as asserted, and the loads take
            // the first 16 or the last. They need no alignment.
            unsafe { _mm256_loadu2_m128i(bytes.add(high).cast(), bytes.add(low).cast()) }
        });
        for (column, vector) in columns.iter_mut().zip(transpose_halves(rows)) {
            // SAFETY: a column is 32 bytes, and the store needs no alignment.
            unsafe { _mm256_storeu_si256(column.as_mut_ptr().cast(), vector) };
        }
    };
    fill(0, &mut columns[..16]);
    fill(16, &mut columns[16..]);
}

/// Transposes two squares of 16 × 16 bytes. Interleaving row `n` with row `n + 8` rotates the
/// eight bits that number a byte's row and column by one, so four rounds swap the two.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose_halves(rows: [__m256i; 16]) -> [__m256i; 16] {
    let round = |rows: [__m256i; 16]| {
        array::from_fn(|n| match n % 2 {
            0 => _mm256_unpacklo_epi8(rows[n / 2], rows[n / 2 + 8]),
            _ => _mm256_unpackhi_epi8(rows[n / 2], rows[n / 2 + 8]),
        })
    };
    round(round(round(round(rows))))
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8]) -> __m256i {
    // SAFETY: the slice has 32 bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}
