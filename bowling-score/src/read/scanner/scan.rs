//! Finds a block of up to 32 lines, and locates the name and the balls in each.
//!
//! The line feeds in 64 bytes are found as the bits of one integer. Its trailing zeros give the
//! position of the first line feed, and `bits & (bits - 1)` clears that bit: `10100` yields 2 and
//! leaves `10000`. The name and any trailing spaces are then cut off each line, and the rest is
//! transposed into columns for [`lanes`](super::lanes) to score.

use super::form::{Form, Shape};
use super::lanes::{Columns, LANES, LaneGames, MAX_LENGTH};
use crate::notation::Purpose;
use crate::notation::line::name_in_label;
use crate::read::entry::{Label, Memo};

use common::LINE_LIMIT;
use std::array;
use std::ops::Range;

/// The number of bytes that are searched in one step, one for each bit of a `u64`.
pub const SPAN: usize = 64;

/// The fixed-size piece of input that the scanner reads one block of lines from. The lines must end
/// within the first `LINE_LIMIT` bytes, so none can be too long. The remaining bytes let vector
/// loads run past the last line.
pub type ScanBuffer = [u8; LINE_LIMIT + MAX_LENGTH + SPAN];

/// The maximum number of valid lines that can end in 64 bytes of input, given that a game takes at
/// least 12 bytes: 11 balls and a line feed. Input with more line endings is left to the slower
/// parser.
const MAX_PER_SPAN: usize = SPAN.div_ceil(12);

/// The result of scanning one block of lines: their games, and the byte offsets of the lines and of
/// the bowlers' names.
pub struct ScannedLines {
    /// The number of complete lines that were found in this batch of input, at most 32.
    pub lines: usize,
    /// How many lines at the start of this batch of input are valid games. The line after them is
    /// left to the slower parser.
    pub count: usize,
    /// The byte offset at which each line starts, followed by the offset just past the last line.
    pub starts: [u16; LANES + 1 + MAX_PER_SPAN],
    pub names: [Range<u16>; LANES],
    pub games: LaneGames,
    columns: Columns,
    /// A cache from a line's prefix, such as `Ann: `, to the start and end of the bowler's name in
    /// it. The value is `None` if lines with this prefix must be left to the slower parser.
    labels: Memo<Option<(u16, u16)>>,
}

/// For each line in a batch of up to 32, the byte offset and length of its game's text, without the
/// bowler's name.
struct Located {
    /// The number of lines in the batch for which the offset and length of the game have been
    /// found.
    count: usize,
    starts: [u16; LANES],
    lengths: [u8; LANES],
}

impl Default for ScannedLines {
    fn default() -> Self {
        Self {
            lines: 0,
            count: 0,
            starts: [0; _],
            names: Default::default(),
            games: LaneGames::default(),
            columns: [[0; _]; _],
            labels: Memo::default(),
        }
    }
}

/// Parses a batch of up to 32 lines from `text`, and stores their games in `found`.
///
/// The caller supplies the two processor-specific steps. `matches` returns an integer in which bit
/// `n` is set if byte `n` equals the given byte. `transpose` reads 16 bytes from each line, and
/// regroups them so that byte `n` of every line ends up in array `n`.
///
/// This function is inlined into each caller, so that all of it is compiled for that caller's
/// processor features.
#[inline(always)]
pub fn scan_with(
    text: &ScanBuffer,
    form: &Form,
    found: &mut ScannedLines,
    matches: impl Fn(&[u8; SPAN], u8) -> u64,
    transpose: impl Fn(&[u8], &[u16; LANES], &mut [[u8; LANES]; 16]),
) {
    found.find_lines(text, &matches);
    found.names = Default::default();
    let Located {
        count: located,
        starts,
        lengths,
    } = match &form.shape {
        Shape::Whole => found.whole_lines(),
        Shape::Padded => found.locate(text, |_, _, line| Some(line)),
        &Shape::Named(end) => found.locate(text, |found, lane, line| {
            found.after_name(lane, text, line, end, &matches)
        }),
    };
    let width = form.symbols.style.width(&lengths);
    let (sixteens, _) = found.columns.as_chunks_mut();
    for (columns, offset) in sixteens.iter_mut().zip((0..width).step_by(16)) {
        transpose(&text[offset..], &starts, columns);
    }
    let legal = found
        .games
        .read(&found.columns[..width], &lengths, form.symbols);
    if form.purpose == Purpose::Stats {
        found.games.count();
    }
    found.count = legal.min(located);
}

impl ScannedLines {
    #[inline(always)]
    fn find_lines(&mut self, text: &ScanBuffer, matches: impl Fn(&[u8; SPAN], u8) -> u64) {
        let mut count = 0;
        let (spans, _) = text[..LINE_LIMIT].as_chunks();
        for (span, offset) in spans.iter().zip((1..).step_by(SPAN)) {
            if count >= LANES {
                break;
            }
            // Writing a fixed number of starts, some of them junk, costs less than a branch for
            // each.
            let mut feeds = matches(span, b'\n');
            let found = MAX_PER_SPAN.min(feeds.count_ones() as usize);
            for start in &mut self.starts[count + 1..][..MAX_PER_SPAN] {
                *start = offset + feeds.trailing_zeros() as u16;
                feeds &= feeds.wrapping_sub(1);
            }
            count += found;
        }
        self.lines = count.min(LANES);
    }

    /// Returns the offset and length of each line, for input in which a line contains nothing but a
    /// game. The length of an overlong line is capped, which is harmless because such a line is
    /// rejected later.
    #[inline(always)]
    fn whole_lines(&self) -> Located {
        let length = |lane: usize| {
            self.starts[lane + 1]
                .wrapping_sub(self.starts[lane])
                .wrapping_sub(1)
        };
        let lengths = array::from_fn(|lane| length(lane).min(MAX_LENGTH as u16 - 1) as u8);
        Located {
            count: self.lines,
            starts: array::from_fn(|lane| self.starts[lane]),
            lengths,
        }
    }

    /// Finds the game's text in each line of a batch of up to 32 lines. The closure `balls`
    /// receives each line without its trailing whitespace, and returns the byte range of the game.
    /// Stops at the first line for which it returns `None` or a range that is too long.
    #[inline(always)]
    fn locate(
        &mut self,
        text: &ScanBuffer,
        mut balls: impl FnMut(&mut Self, usize, Range<usize>) -> Option<Range<usize>>,
    ) -> Located {
        let mut starts = [0; LANES];
        let mut lengths = [0; LANES];
        let lines = self.lines.min(LANES);
        for lane in 0..lines {
            let start = usize::from(self.starts[lane]);
            let mut end = usize::from(self.starts[lane + 1]) - 1;
            let last = |end: usize| text[end.wrapping_sub(1) % LINE_LIMIT];
            if last(end) <= b' ' {
                end -= usize::from(end > start && last(end) == b'\r');
                while end > start && last(end) == b' ' {
                    end -= 1;
                }
            }
            match balls(self, lane, start..end) {
                Some(Range { start, end }) if end - start < MAX_LENGTH => {
                    starts[lane] = start as u16;
                    lengths[lane] = (end - start) as u8;
                }
                _ => {
                    return Located {
                        count: lane,
                        starts,
                        lengths,
                    };
                }
            }
        }
        Located {
            count: lines,
            starts,
            lengths,
        }
    }

    /// Records the bowler's name at the start of `line`, and returns the byte range of the rest of
    /// the line. Returns `None` if the text is not a valid name, or if it marks an absent bowler,
    /// as `Vacant` does.
    #[inline(always)]
    fn after_name(
        &mut self,
        lane: usize,
        text: &ScanBuffer,
        line: Range<usize>,
        name_end: u8,
        matches: impl Fn(&[u8; SPAN], u8) -> u64,
    ) -> Option<Range<usize>> {
        let length = matches(text[line.start..].first_chunk()?, name_end).trailing_zeros() as usize;
        let label = text[line.clone()].get(..length + 1 + usize::from(name_end == b':'))?;
        let (start, end) = self.labels.get(label, || {
            let name = name_in_label(label)?;
            let is_bowler = Label::of(&label[name.clone()]) != Label::Nobody;
            is_bowler.then_some((name.start as u16, name.end as u16))
        })?;
        self.names[lane] = line.start as u16 + start..line.start as u16 + end;
        Some(line.start + label.len()..line.end)
    }
}
