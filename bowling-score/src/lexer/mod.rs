//! Typed text to items, for both bowling programs.
//!
//! One pass folds a line's characters, finds the edges of its items, and notes which kinds of
//! character it holds. Later steps consult those kinds, and so spend nothing on names, comments or
//! cells in a line that has none.

pub mod characters;
pub mod gap;
pub mod hash;
pub mod items;
pub mod stream;

use crate::bits::{bit_numbers, ones, top_bits};
use characters::{
    BYTES, COLON, HASH, Kinds, LINE_END, POINT, SECOND_COLON, SEPARATOR, WIDE, WIDE_GAP, class,
};
use items::Items;

/// Lexes one line after another, reusing its buffers.
#[derive(Default)]
pub struct Lexer {
    chars: Vec<char>,
    /// Each character's [`class`]. A separator's follows each item, also the last.
    classes: Vec<u8>,
    /// The start and the end of each item, in turn.
    edges: Vec<u32>,
    filled: Filled,
}

/// How much of the buffers is in use, and what it holds.
#[derive(Clone, Copy, Default)]
struct Filled {
    chars: usize,
    edges: usize,
    kinds: Kinds,
    /// Where the text after the last colon starts, and its kinds. After a name, that is the game.
    tail: (usize, Kinds),
}

/// Characters whose edges are found together.
const SPAN: usize = 8;

impl Lexer {
    /// Takes `bytes` up to their first line end, and says how many that is.
    #[inline(never)]
    pub fn load(&mut self, bytes: &[u8]) -> usize {
        if self.chars.len() <= bytes.len() {
            self.chars.resize(bytes.len() + 1, ' ');
            self.classes.resize(bytes.len() + 2 * SPAN, 0);
            self.edges.resize(bytes.len() + 2 * SPAN, 0);
        }
        self.filled = Filled::default();
        let (mut taken, mut before_colon) = (0, 0);
        loop {
            taken += self.push_ascii(&bytes[taken..]);
            match bytes.get(taken) {
                Some(b':') => {
                    self.push(':', BYTES[usize::from(b':')]);
                    before_colon |= if before_colon == 0 { 0 } else { SECOND_COLON };
                    before_colon |= std::mem::take(&mut self.filled.kinds);
                    (self.filled.tail.0, taken) = (self.filled.chars, taken + 1);
                }
                Some(0x80..) => taken += self.push_wide(&bytes[taken..]),
                _ => break,
            }
        }
        self.filled.tail.1 = self.filled.kinds;
        self.filled.kinds |= before_colon;
        self.find_edges();
        if self.filled.kinds & POINT != 0 {
            self.trim_whole_numbers();
        }
        taken
    }

    /// Adds the ASCII characters that `bytes` start with, up to a line end or a colon. Gives their number.
    #[inline(always)]
    fn push_ascii(&mut self, bytes: &[u8]) -> usize {
        let (start, mut kinds) = (self.filled.chars, self.filled.kinds);
        let (chars, classes) = (&mut self.chars[start..], &mut self.classes[start..]);
        // A loop of a fixed length is unrolled, which spares a quarter of its instructions.
        let spans = bytes.as_chunks::<SPAN>().0.iter();
        let spans = spans
            .zip(chars.as_chunks_mut::<SPAN>().0)
            .zip(classes.as_chunks_mut::<SPAN>().0);
        let mut count = 0;
        for ((bytes, chars), classes) in spans {
            let folded = fold_ascii(bytes, chars, classes, &mut kinds);
            count += folded;
            if folded < SPAN {
                break;
            }
        }
        if bytes.len() - count < SPAN {
            count += fold_ascii(
                &bytes[count..],
                &mut chars[count..],
                &mut classes[count..],
                &mut kinds,
            );
        }
        (self.filled.chars, self.filled.kinds) = (start + count, kinds);
        count
    }

    /// Adds the characters beyond ASCII that `bytes` start with. Gives their length in bytes.
    fn push_wide(&mut self, bytes: &[u8]) -> usize {
        let wide = &bytes[..bytes.iter().take_while(|byte| !byte.is_ascii()).count()];
        let mut push = |c| {
            let c = characters::fold(c).to_ascii_uppercase();
            self.push(c, characters::kinds(c) | WIDE);
        };
        match str::from_utf8(wide) {
            Ok(text) => text.chars().for_each(push),
            Err(_) => characters::decoded(wide).for_each(|(c, _)| push(c)),
        }
        wide.len()
    }

    #[inline(always)]
    fn push(&mut self, c: char, kinds: Kinds) {
        let at = self.filled.chars;
        (self.chars[at], self.classes[at]) = (c, class(kinds));
        (self.filled.chars, self.filled.kinds) = (at + 1, self.filled.kinds | kinds);
    }

    /// It works on a bit for each character, since a branch on a separator would be mispredicted.
    #[inline(always)]
    fn find_edges(&mut self) {
        let (length, edges) = (self.filled.chars, &mut self.edges[..]);
        self.classes[length..][..SPAN].fill(class(SEPARATOR));
        if self.filled.kinds & SEPARATOR == 0 {
            (edges[0], edges[1]) = (0, length as u32);
            self.filled.edges = 2 * usize::from(length > 0);
            return;
        }
        let (mut count, mut in_items, mut was_in_item) = (0, 0, 0);
        let spans = self.classes[..length + SPAN].as_chunks::<SPAN>().0;
        for (span, start) in spans.iter().zip((0..).step_by(SPAN)) {
            let in_item = !top_bits(span) as u8;
            let changes = in_item ^ (in_item << 1 | was_in_item);
            // All eight are written, though some are junk.
            edges[count..][..SPAN].copy_from_slice(&bit_numbers(changes).map(|bit| start + bit));
            (count, in_items) = (count + ones(changes), in_items + ones(in_item));
            was_in_item = in_item >> (SPAN - 1);
        }
        self.filled.edges = count;
        // Without a wide gap, each separator ends an item.
        let ends_in_item = count > 0 && edges[count - 1] as usize == length;
        let is_wide = length - in_items > count / 2 - usize::from(ends_in_item);
        self.filled.kinds |= if is_wide { WIDE_GAP } else { 0 };
    }

    /// Leaves out the `.0` with which data tools write a whole number.
    fn trim_whole_numbers(&mut self) {
        for [start, end] in self.edges[..self.filled.edges].as_chunks_mut().0 {
            let item = &self.chars[*start as usize..*end as usize];
            let digits = item.iter().take_while(|c| c.is_ascii_digit()).count();
            if let (1.., ['.', zeros @ ..]) = (digits, &item[digits..])
                && !zeros.is_empty()
                && zeros.iter().all(|&c| c == '0')
            {
                *end = *start + digits as u32;
                self.classes[*end as usize] = class(SEPARATOR);
            }
        }
    }

    /// The items that were loaded.
    #[inline]
    pub fn items(&self) -> Items<'_> {
        let Filled {
            chars,
            edges,
            kinds,
            tail,
        } = self.filled;
        Items {
            tail,
            chars: &self.chars[..chars],
            spans: self.edges[..edges].as_chunks().0,
            classes: &self.classes,
            start: 0,
            kinds,
        }
    }

    /// Where the character at `index` starts in the `bytes` that were loaded.
    #[inline]
    pub fn offset(&self, bytes: &[u8], index: usize) -> usize {
        match self.filled.kinds & WIDE {
            0 => index,
            _ => characters::decoded(bytes)
                .take(index)
                .map(|(_, length)| length)
                .sum(),
        }
    }

    /// The index of the first `#` from `start` on.
    #[inline]
    pub fn find_hash(&self, start: usize) -> Option<usize> {
        let items = self.items();
        let rest = items.has(HASH).then(|| &items.chars()[start..])?;
        Some(start + rest.iter().position(|&c| c == '#')?)
    }

    /// Whether the `#` at `index` of the loaded `line` starts a spreadsheet's error value.
    pub fn has_error_value(&self, line: &[u8], index: usize) -> bool {
        hash::starts_error_value(&self.chars[..index], &line[self.offset(line, index)..])
    }

    /// Drops all from the `#` at `index` of the loaded `line` on, unless that starts an error
    /// value. Says whether it did.
    pub fn drop_comment(&mut self, line: &[u8], index: usize) -> bool {
        let is_comment = !self.has_error_value(line, index);
        if is_comment {
            self.load(&line[..self.offset(line, index)]);
        }
        is_comment
    }
}

/// Fills `chars` and `classes` from `bytes` as [`Lexer::push_ascii`] does, and adds to `kinds`.
#[inline(always)]
fn fold_ascii(bytes: &[u8], chars: &mut [char], classes: &mut [u8], kinds: &mut Kinds) -> usize {
    for (at, &byte) in bytes.iter().enumerate() {
        let these = BYTES[usize::from(byte)];
        if these & (WIDE | LINE_END | COLON) != 0 {
            return at;
        }
        (chars[at], classes[at]) = (char::from(these as u8), class(these));
        *kinds |= these;
    }
    bytes.len()
}
