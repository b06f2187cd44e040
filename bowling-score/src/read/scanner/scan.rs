//! Finds a block of rows, and in each the name and the balls.
//!
//! The line feeds of 64 bytes come as the bits of one number. Its trailing zeros say where the first
//! is, and `bits & (bits - 1)` clears that one: `10100` gives 2, and leaves `10000`. In each row the name
//! and any blanks at the end are then cut off, and what remains is turned into columns for the lanes.

use super::form::{Form, Shape};
use super::lanes::{Columns, LANES, LaneGames, MAX_LENGTH};
use crate::notation::Purpose;
use crate::notation::line::name_in_label;
use crate::read::entry::{Label, Memo};

use common::LINE_LIMIT;
use std::array;
use std::ops::Range;

/// Bytes that are searched at once.
pub const SPAN: usize = 64;

/// The bytes in which a block's rows lie, so that none is too long, and room for loads past them.
pub type Window = [u8; LINE_LIMIT + MAX_LENGTH + SPAN];

/// The most games that can end in a span: a game has at least 11 balls and a line feed. Of any more
/// lines, one is too short and stops the scanner.
const MAX_PER_SPAN: usize = SPAN.div_ceil(12);

/// A block, as offsets in its window.
pub struct Found {
    /// How many lines were found, and how many of the first are accepted.
    pub lines: usize,
    pub count: usize,
    /// Where each line starts, and then where the last one ends.
    pub starts: [u16; LANES + 1 + MAX_PER_SPAN],
    pub names: [Range<u16>; LANES],
    pub games: LaneGames,
    columns: Columns,
    /// Where the name lies in each label of a typed line.
    labels: Memo<Option<(u16, u16)>>,
}

/// Where the balls of each lane start, and how long they are.
struct Located {
    /// How many of the first lanes have balls.
    count: usize,
    starts: [u16; LANES],
    lengths: [u8; LANES],
}

impl Default for Found {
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

/// The scanner, around the two steps that each processor does its own way. It is inlined into each,
/// so that all of it is compiled for that processor. Bit `n` of `matches` says whether byte `n` is
/// the given one, and `transpose` fills 16 columns from the bytes at each start.
#[inline(always)]
pub fn scan_with(
    text: &Window,
    form: &Form,
    found: &mut Found,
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

impl Found {
    #[inline(always)]
    fn find_lines(&mut self, text: &Window, matches: impl Fn(&[u8; SPAN], u8) -> u64) {
        let mut count = 0;
        let (spans, _) = text[..LINE_LIMIT].as_chunks();
        for (span, offset) in spans.iter().zip((1..).step_by(SPAN)) {
            if count >= LANES {
                break;
            }
            // Writing a fixed number of starts, some of them junk, costs less than a branch for each.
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

    /// Locates the balls of lines that hold nothing else. A line that is cut here is too long for a game.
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

    /// Finds the `balls` of each line without its trailing blanks, up to a line that has none.
    #[inline(always)]
    fn locate(
        &mut self,
        text: &Window,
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

    /// The rest of a typed `line` after its name, which the general reader's rule has to accept.
    #[inline(always)]
    fn after_name(
        &mut self,
        lane: usize,
        text: &Window,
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
