//! Finds the lines of a text, and scores them a block at a time.

use super::lanes::{self, Columns, LANES};
use super::taken::Taken;
use crate::scorecard::MAX_BALLS;

/// Lines that are found before any is scored.
const BLOCK: usize = 8 * LANES;

/// Bytes searched for line feeds at once, and the most games that can end in them: a game has at
/// least 11 balls and a line feed. Of any more lines, one is too short and stops the fast path.
pub const SPAN: usize = 64;
const MAX_PER_SPAN: usize = SPAN.div_ceil(12);

/// Bytes that are loaded from the start of each line.
pub const WINDOW: usize = 32;

/// Of plain lines, less than this much is left at the end of a text.
pub const MAX_LEFT: usize = 2 * (SPAN + WINDOW);

/// Where each line of a block starts, and then where the last one ends.
type Starts = [u16; BLOCK + 1 + MAX_PER_SPAN];

/// The fast path, around the two steps that each processor does its own way. It is inlined into
/// each, so that all of it is compiled for that processor.
#[inline(always)]
pub fn score_with(
    text: &[u8],
    scores: &mut [u8],
    line_feeds: impl Fn(&[u8; SPAN]) -> u64,
    transpose: impl Fn(&[u8], &[u16; LANES], &mut Columns),
) -> Taken {
    let mut taken = Taken::default();
    let (mut starts, mut columns): (Starts, Columns) = ([0; _], [[0; _]; _]);
    loop {
        let block = &text[taken.bytes..];
        let count = find_lines(block, &mut starts, &line_feeds);
        for first in (0..count).step_by(LANES) {
            let (Some(these), Some(next)) = (
                starts[first..].first_chunk(),
                starts[first + 1..].first_chunk(),
            ) else {
                break;
            };
            transpose(block, these, &mut columns);
            let (results, accepted) = lanes::score(&columns, these, next);
            let (lines, present) = (accepted.min(count - first), LANES.min(count - first));
            for &score in &results[..lines] {
                taken.write(score, scores);
            }
            taken.lines += lines;
            taken.bytes += usize::from(starts[first + lines] - starts[first]);
            if lines < present {
                return taken;
            }
        }
        if count < BLOCK {
            return taken;
        }
    }
}

/// Fills `starts` for up to a block of lines, and gives their number. Each start, used or not,
/// has a whole window of `text` after it.
#[inline(always)]
fn find_lines(text: &[u8], starts: &mut Starts, line_feeds: impl Fn(&[u8; SPAN]) -> u64) -> usize {
    // A block's lines fit in this much, each with a CRLF.
    let length = text
        .len()
        .saturating_sub(WINDOW)
        .min(BLOCK * (MAX_BALLS + 2) + SPAN);
    let mut count = 0;
    for (span, offset) in text[..length].as_chunks().0.iter().zip((1..).step_by(SPAN)) {
        if count >= BLOCK {
            break;
        }
        // Writing a fixed number of starts, some of them junk, costs less than a branch for each.
        let mut feeds = line_feeds(span);
        let found = MAX_PER_SPAN.min(feeds.count_ones() as usize);
        for start in &mut starts[count + 1..][..MAX_PER_SPAN] {
            *start = offset + feeds.trailing_zeros() as u16;
            feeds &= feeds.wrapping_sub(1);
        }
        count += found;
    }
    starts[count + 1..].fill(0);
    count.min(BLOCK)
}
