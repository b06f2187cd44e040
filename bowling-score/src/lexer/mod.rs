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

use crate::bits::top_bits;
use characters::{
    BYTES, COLON, HASH, Kinds, LINE_END, POINT, SECOND_COLON, SEPARATOR, WIDE, WIDE_GAP, class,
};
use items::Items;

/// Lexes one line after another, reusing its buffers.
#[derive(Default)]
pub struct Lexer {
    chars: Vec<char>,
    /// Each character's [`class`].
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
const SPAN: usize = 32;

impl Lexer {
    /// Takes `bytes` up to their first line end, and says how many that is.
    #[inline(never)]
    pub fn load(&mut self, bytes: &[u8]) -> usize {
        if self.chars.len() <= bytes.len() {
            self.chars.resize(bytes.len() + 1, ' ');
            self.classes.resize(bytes.len() + 2 * SPAN, 0);
            self.edges.resize(bytes.len() + 6, 0);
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
        let Filled {
            chars: start,
            mut kinds,
            ..
        } = self.filled;
        let slots = self.chars[start..]
            .iter_mut()
            .zip(&mut self.classes[start..]);
        let mut count = 0;
        for (&byte, (c, slot)) in bytes.iter().zip(slots) {
            let these = BYTES[usize::from(byte)];
            if these & (WIDE | LINE_END | COLON) != 0 {
                break;
            }
            (*c, *slot, kinds, count) = (
                char::from(these as u8),
                class(these),
                kinds | these,
                count + 1,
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
        let (length, edges, mut count, mut was_in_item) =
            (self.filled.chars, &mut self.edges[..], 0, 0);
        if self.filled.kinds & SEPARATOR == 0 {
            (edges[0], edges[1], self.filled.edges) =
                (0, length as u32, 2 * usize::from(length > 0));
            return;
        }
        for start in (0..length + 1).step_by(SPAN) {
            let in_line = (1_u64 << SPAN.min(length - start)) - 1;
            let in_item = in_line & !top_bits(&self.classes[start..start + SPAN]);
            let mut changes = (in_item ^ (in_item << 1 | was_in_item)) as u32;
            let gaps = !(in_item | in_item << 1 | was_in_item) & in_line;
            self.filled.kinds |= if gaps == 0 { 0 } else { WIDE_GAP };
            was_in_item = in_item >> (SPAN - 1);
            // Writing four at a time, some of them junk, costs less than a branch for each.
            let found = changes.count_ones() as usize;
            for four in edges[count..][..found.next_multiple_of(4)]
                .as_chunks_mut::<4>()
                .0
            {
                for edge in four {
                    *edge = start as u32 + changes.trailing_zeros();
                    changes &= changes.wrapping_sub(1);
                }
            }
            count += found;
        }
        self.filled.edges = count;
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
