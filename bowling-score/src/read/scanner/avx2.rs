//! AVX2 versions of the scanner's two processor-specific steps: searching 64 bytes for a given
//! byte, and transposing lines into columns. `portable.rs` describes both. The rest of the scanner
//! is inlined here, so that the compiler can use AVX2 for it too.
#![allow(unsafe_code)]

use super::form::Form;
use super::lanes::LANES;
use super::scan::{SPAN, ScanBuffer, ScannedLines, scan_with};
use common::LINE_LIMIT;
use std::arch::x86_64::*;
use std::array;
use tooling::Backend;

/// Scans one block of lines with AVX2 and stores the games in `found`. Returns `false`, without
/// scanning, if `backend` or the processor does not allow AVX2.
pub fn scan(backend: Backend, text: &ScanBuffer, form: &Form, found: &mut ScannedLines) -> bool {
    if !backend.has_avx2() {
        return false;
    }
    // SAFETY: `has_avx2` has found each feature that the function is compiled for.
    unsafe { scan_with_avx2(text, form, found) };
    true
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn scan_with_avx2(text: &ScanBuffer, form: &Form, found: &mut ScannedLines) {
    scan_with(
        text,
        form,
        found,
        |span, wanted| matches(span, wanted),
        |text, starts, columns| transpose(text, starts, columns),
    );
}

#[inline]
#[target_feature(enable = "avx2")]
fn matches(span: &[u8; SPAN], wanted: u8) -> u64 {
    let bits = |half| {
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(
            load(half),
            _mm256_set1_epi8(wanted as i8),
        )) as u32
    };
    u64::from(bits(&span[32..])) << 32 | u64::from(bits(&span[..32]))
}

#[inline]
#[target_feature(enable = "avx2")]
fn transpose(text: &[u8], starts: &[u16; LANES], columns: &mut [[u8; LANES]; 16]) {
    let text = &text[..LINE_LIMIT + 16];
    let row = |lane: usize| text[usize::from(starts[lane]) % LINE_LIMIT..][..16].as_ptr();
    // Shuffles stay within a 16-byte half of a vector. So the low halves take the first 16 lines,
    // and the high halves take the others.
    // SAFETY: each row is 16 bytes of `text`, and the loads need no alignment.
    let rows = array::from_fn(|lane| unsafe {
        _mm256_loadu2_m128i(row(lane + 16).cast(), row(lane).cast())
    });
    for (column, vector) in columns.iter_mut().zip(transpose_halves(rows)) {
        // SAFETY: a column is 32 bytes, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(column.as_mut_ptr().cast(), vector) };
    }
}

/// Transposes two matrices of 16 × 16 bytes, one in the low halves of `rows` and one in the high
/// halves.
///
/// A byte's position is eight bits: four for its row and four for its column. Interleaving row `n`
/// with row `n + 8` rotates those bits by one, so four such rounds swap the row and the column.
/// A 4 × 4 matrix takes two rounds:
///
/// ```text
/// a b c d      a i b j      a e i m
/// e f g h  ->  c k d l  ->  b f j n
/// i j k l      e m f n      c g k o
/// m n o p      g o h p      d h l p
/// ```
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
