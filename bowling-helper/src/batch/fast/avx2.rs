//! The two steps of the fast path, written with AVX2 instructions.
//!
//! [`decode`] turns text into numbers without branching on each number. It loads 32 bytes at once,
//! along with copies that are shifted by one, two and three bytes, so that each blank is lined up
//! with the digits before it:
//!
//! ```text
//! bytes      2 1 5 _ 1 0 _ 4 _
//! ones       . 2 1 5 _ 1 0 _ 4
//! tens       . . 2 1 5 _ 1 0 _
//! hundreds   . . . 2 1 5 _ 1 0    counts only where the tens are a digit too
//! value            215   10  4
//! ```
//!
//! [`score_frames`] then scores all the balls of a case at once. It finds where the frames start
//! with a single addition, and computes each frame's score at the position of its first ball:
//!
//! ```text
//! pins       4  6  10  7  2  …
//! starts     1  0  1   1  0       every other ball, counted afresh after each 10
//! two        10    17  9          the ball and the next
//! third      10    2   -          where those two make at least 10
//! ```
#![allow(unsafe_code)]

use crate::batch::answers::{Answers, ScoredFrames};
use crate::solver::contest::GIVEN_FRAMES;
use bowling_score::PERFECT_SCORE;
use std::arch::x86_64::*;
use tooling::Backend;

/// The number of input bytes that are decoded in one batch. It is small enough that the text and
/// its decoded numbers stay in the processor's L1 cache.
const BLOCK: usize = 8192;

/// The maximum number of balls in one case: two in each of its eight frames.
const MAX_BALLS: usize = 2 * GIVEN_FRAMES as usize;

/// A buffer for the numbers decoded from one block of text. Each number takes at least two bytes of
/// text. The extra slots let vector code read and write a little past the last number.
pub type Numbers = [u16; BLOCK / 2 + 64];

/// A spare bit in each parsed number, which is set if the number is the last on its line. It is
/// used only for input that is separated by commas or tabs.
const ENDS_LINE: u16 = 1 << 15;

/// Describes how much of a block of text was parsed into numbers. Parsing stops before anything
/// other than numbers of up to three digits, spaces, LF and CRLF. In input that comes from a
/// spreadsheet, a single comma or tab between two numbers is accepted too.
#[derive(Default)]
struct Decoded {
    /// The length of the text that was decoded.
    bytes: usize,
    /// How many complete numbers were parsed. A number at the very end of the text is not counted,
    /// since more digits may follow.
    numbers: usize,
    line_feeds: usize,
}

/// A mask of the bits at even positions: 0, 2, 4 and so on.
const EVEN: u32 = 0x5555_5555;

/// Byte shuffles that pack selected 16-bit lanes at the front of a vector. The index is a bit mask
/// that selects among the eight lanes.
static GATHER: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let set = entry / 8;
        let lane = entry % 8;
        let to = 2 * (set & ((1_usize << lane) - 1)).count_ones() as usize;
        shuffles[set][to] = 2 * lane as u8;
        shuffles[set][to + 1] = 2 * lane as u8 + 1;
        entry += 1;
    }
    shuffles
};

/// Answers the simply formatted cases at the start of `text`, and returns the number of bytes and
/// the number of line feeds consumed. Returns `(0, 0)` if the backend or the processor does not
/// allow AVX2.
pub fn answer(
    backend: Backend,
    text: &[u8],
    answers: &mut Answers,
    numbers: &mut Numbers,
) -> (usize, usize) {
    if !backend.has_avx2() {
        return (0, 0);
    }
    let is_rows = text.iter().take(64).any(|byte| b",\t".contains(byte));
    // SAFETY: `has_avx2` has found each feature that the function is compiled for.
    unsafe {
        if is_rows {
            answer_with_avx2::<true>(text, answers, numbers)
        } else {
            answer_with_avx2::<false>(text, answers, numbers)
        }
    }
}

/// Decodes and answers cases block by block, and returns the number of bytes and of line feeds
/// consumed. If `IS_ROWS` is true, commas and tabs are accepted as separators.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn answer_with_avx2<const IS_ROWS: bool>(
    text: &[u8],
    answers: &mut Answers,
    numbers: &mut Numbers,
) -> (usize, usize) {
    let unflagged = if IS_ROWS { !ENDS_LINE } else { u16::MAX };
    let mut taken = 0;
    let mut line_feeds = 0;
    loop {
        let block = &text[taken..];
        let decoded = decode::<IS_ROWS>(block, numbers);
        let mut rest = &numbers[..decoded.numbers];
        // Always leave at least one number over. That proves that the separators after the last
        // answered case are valid too.
        answers.add_each(decoded.numbers / usize::from(1 + GIVEN_FRAMES), || {
            let [opponent, balls @ .., _] = rest.first_chunk::<{ MAX_BALLS + 2 }>()?;
            let opponent = opponent & unflagged;
            let (frames, balls) = score_frames(balls, unflagged)?;
            if opponent > PERFECT_SCORE {
                return None;
            }
            // If a row continues after its case, it may have a filler 0 after each strike. Leave
            // that row to the general reader.
            if IS_ROWS && rest[balls] < ENDS_LINE {
                return None;
            }
            rest = &rest[1 + balls..];
            Some((opponent, frames))
        });
        if rest.len() == decoded.numbers {
            return (taken, line_feeds);
        }
        let end = end_before(rest.len(), &block[..decoded.bytes]);
        let left = block[end..decoded.bytes]
            .iter()
            .filter(|&&byte| byte == b'\n');
        taken += end;
        line_feeds += decoded.line_feeds - left.count();
    }
}

/// Returns the offset in `text` just past the number that comes before the last `count` numbers.
/// For example, with a `count` of 1 in `"12 3 4 "`, this is the offset just past the `3`.
fn end_before(count: usize, text: &[u8]) -> usize {
    let mut ends = 0;
    let is_wanted = |pair: &[u8]| {
        ends += usize::from(pair[0].is_ascii_digit() & !pair[1].is_ascii_digit());
        ends > count
    };
    text.windows(2).rposition(is_wanted).map_or(0, |at| at + 1)
}

/// Parses the numbers at the start of `text` into `numbers`, 32 bytes at a time, and stops at the
/// first chunk with anything unexpected. Each number is computed at the separator that follows it,
/// from the three bytes before that separator.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn decode<const IS_ROWS: bool>(text: &[u8], numbers: &mut Numbers) -> Decoded {
    let all = |byte: u8| _mm256_set1_epi8(byte as i8);
    let bits = |mask| _mm256_movemask_epi8(mask) as u32;
    let is_digit = |bytes| _mm256_cmpgt_epi8(bytes, all(b'0' - 1));
    let mut decoded = Decoded::default();
    let mut previous = all(b' ');
    for window in text.windows(33).step_by(32).take(BLOCK / 32) {
        let bytes = load(window);
        let next = load(&window[1..]);
        let joined = _mm256_permute2x128_si256::<0x21>(previous, bytes);
        let ones = _mm256_alignr_epi8::<15>(bytes, joined);
        let tens = _mm256_alignr_epi8::<14>(bytes, joined);
        let hundreds = _mm256_alignr_epi8::<13>(bytes, joined);

        let is_feed = _mm256_cmpeq_epi8(bytes, all(b'\n'));
        let is_crlf = _mm256_and_si256(
            _mm256_cmpeq_epi8(bytes, all(b'\r')),
            _mm256_cmpeq_epi8(next, all(b'\n')),
        );
        let is_line_end = _mm256_or_si256(is_feed, is_crlf);
        let is_delimiter = _mm256_and_si256(
            _mm256_or_si256(
                _mm256_cmpeq_epi8(bytes, all(b',')),
                _mm256_cmpeq_epi8(bytes, all(b'\t')),
            ),
            _mm256_and_si256(is_digit(ones), is_digit(next)),
        );
        let is_blank = _mm256_or_si256(
            if IS_ROWS {
                _mm256_or_si256(is_line_end, is_delimiter)
            } else {
                is_line_end
            },
            _mm256_cmpeq_epi8(bytes, all(b' ')),
        );
        let is_fourth = is_digit(_mm256_min_epu8(_mm256_min_epu8(ones, tens), hundreds));
        let is_too_high = _mm256_cmpgt_epi8(bytes, all(b'9'));
        let is_good_digit =
            _mm256_andnot_si256(_mm256_or_si256(is_fourth, is_too_high), is_digit(bytes));
        if bits(_mm256_or_si256(is_blank, is_good_digit)) != u32::MAX {
            break;
        }

        // Two numbers cannot end at adjacent bytes, so each pair of bytes yields at most one 16-bit
        // value.
        let ends = _mm256_and_si256(is_blank, is_digit(ones));
        let worth = |digits, wanted, weight| {
            let digits = _mm256_and_si256(_mm256_subs_epu8(digits, all(b'0')), wanted);
            _mm256_maddubs_epi16(digits, all(weight))
        };
        let values = _mm256_add_epi16(
            _mm256_add_epi16(worth(ones, ends, 1), worth(tens, ends, 10)),
            worth(hundreds, _mm256_and_si256(ends, is_digit(tens)), 100),
        );
        let last_in_line = _mm256_and_si256(ends, is_line_end);
        let is_within_line = _mm256_cmpeq_epi16(last_in_line, _mm256_setzero_si256());
        let flags = _mm256_andnot_si256(is_within_line, _mm256_set1_epi16(ENDS_LINE as i16));
        let values = if IS_ROWS {
            _mm256_or_si256(values, flags)
        } else {
            values
        };
        let [low, high, ..] = _pext_u32(bits(ends) | bits(ends) >> 1, EVEN).to_le_bytes();
        for (half, lanes) in [
            (_mm256_castsi256_si128(values), low),
            (_mm256_extracti128_si256::<1>(values), high),
        ] {
            let gathered = _mm_shuffle_epi8(half, load_half(&GATHER[usize::from(lanes)]));
            let slots = &mut numbers[decoded.numbers..decoded.numbers + 8];
            // SAFETY: eight slots are 16 bytes, and the store needs no alignment.
            unsafe { _mm_storeu_si128(slots.as_mut_ptr().cast(), gathered) };
            decoded.numbers += lanes.count_ones() as usize;
        }
        decoded.line_feeds += bits(is_feed).count_ones() as usize;

        decoded.bytes += 32;
        previous = bytes;
    }
    decoded
}

/// Scores the eight frames at the start of `numbers`, and returns the result with the number of
/// balls in those frames. Returns `None` if a frame has too many pins. Each number is first masked
/// with `unflagged`, to clear the bit that marks the end of a line.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn score_frames(numbers: &[u16; MAX_BALLS], unflagged: u16) -> Option<(ScoredFrames, usize)> {
    // SAFETY: the array is 32 bytes, and the loads need no alignment.
    let [low, high] = [0, 8].map(|at| unsafe { _mm_loadu_si128(numbers[at..].as_ptr().cast()) });
    let [low, high] = [low, high].map(|half| _mm_and_si128(half, _mm_set1_epi16(unflagged as i16)));
    let pins = _mm_packs_epi16(low, high);
    let ten = _mm_set1_epi8(10);
    let is_ten = _mm_cmpeq_epi8(pins, ten);

    // A frame starts after each 10, whether that is a strike or ends a spare, and from there at
    // every other ball. So frames start at odd indexes from a 10 at an even index until a 10 at an
    // odd index. A carry runs through an addition in the same way.
    let tens = _mm_movemask_epi8(is_ten) as u32;
    let raises = tens & EVEN;
    let passes = !tens | EVEN;
    let frame_starts = passes.wrapping_add(raises) ^ passes ^ raises ^ EVEN;
    let balls = _pdep_u32(1 << GIVEN_FRAMES, frame_starts).trailing_zeros();
    let is_first = bits_to_bytes(_bzhi_u32(frame_starts, balls));

    // Each frame's score is computed at its first ball. Numbers after the case count as misses.
    let places = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    let pins = _mm_and_si128(pins, _mm_cmpgt_epi8(_mm_set1_epi8(balls as i8), places));
    let two = _mm_adds_epi8(pins, _mm_bsrli_si128::<1>(pins));
    let too_many = _mm_andnot_si128(is_ten, _mm_cmpgt_epi8(two, ten));
    if _mm_testz_si128(too_many, is_first) == 0 {
        return None;
    }
    let has_bonus = _mm_and_si128(is_first, _mm_cmpgt_epi8(two, _mm_set1_epi8(9)));
    let third = _mm_and_si128(has_bonus, _mm_bsrli_si128::<2>(pins));
    let halves = _mm_sad_epu8(
        _mm_add_epi8(_mm_and_si128(is_first, two), third),
        _mm_setzero_si128(),
    );
    let frames = ScoredFrames {
        score: _mm_cvtsi128_si32(_mm_add_epi64(halves, _mm_bsrli_si128::<8>(halves))) as u16,
        // A strike on the last ball is still owed two balls. A strike or spare that starts at the
        // ball before is still owed one.
        owed: (_mm_movemask_epi8(has_bonus) << 2 >> balls) as usize & 3,
    };
    Some((frames, balls as usize))
}

/// Expands each of the low 16 bits into one byte of a vector: `0xFF` for a set bit, and 0
/// otherwise.
#[inline]
#[target_feature(enable = "avx2")]
fn bits_to_bytes(bits: u32) -> __m128i {
    let bytes = _mm_shuffle_epi8(
        _mm_cvtsi32_si128(bits as i32),
        _mm_set_epi64x(0x0101_0101_0101_0101, 0),
    );
    let own_bit = _mm_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
    _mm_cmpeq_epi8(_mm_and_si128(bytes, own_bit), own_bit)
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8]) -> __m256i {
    // SAFETY: the slice has 32 bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}

#[inline]
fn load_half(bytes: &[u8; 16]) -> __m128i {
    // SAFETY: the array has 16 bytes, and the load needs no alignment.
    unsafe { _mm_loadu_si128(bytes.as_ptr().cast()) }
}
