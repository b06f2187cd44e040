//! The items of a line that has been lexed, or of its later part.

use super::characters::{DELIMITER, Kinds, SECOND_COLON, SEPARATOR, WIDE_GAP, class, code, kinds};
use super::gap::Gap;
use crate::positions::{Code, NO_MARK};
use crate::solver::game::PINS;
use std::hint::select_unpredictable;

/// A run of characters between separators: a number, a ball, a frame or several frames.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    /// The index of its first character in the line.
    pub start: usize,
    /// The index after its last.
    pub end: usize,
}

/// A view of a line's items.
#[derive(Clone, Copy)]
pub struct Items<'a> {
    /// The whole line, folded and in upper case.
    pub(super) chars: &'a [char],
    /// Each character's class, and a few more bytes.
    pub(super) classes: &'a [u8],
    pub(super) spans: &'a [[u32; 2]],
    /// Where the view starts.
    pub(super) start: usize,
    pub(super) kinds: Kinds,
    /// A later start whose kinds are known.
    pub(super) tail: (usize, Kinds),
}

impl<'a> Items<'a> {
    /// The characters of the whole line, folded and in upper case.
    pub fn chars(self) -> &'a [char] {
        self.chars
    }

    /// Whether any character in view is of one of these kinds.
    #[inline]
    pub fn has(self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    /// How many items are in view.
    #[inline]
    pub fn count(self) -> usize {
        self.spans.len()
    }

    /// Each item in view.
    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Item> + ExactSizeIterator + Clone {
        self.spans.iter().map(move |&[start, end]| Item {
            start: self.start.max(start as usize),
            end: end as usize,
        })
    }

    /// The item with this number, from 0.
    #[inline]
    pub fn item(self, number: usize) -> Option<Item> {
        Self {
            spans: self.spans.get(number..)?,
            ..self
        }
        .iter()
        .next()
    }

    /// An item's characters.
    #[inline]
    pub fn text(self, item: Item) -> &'a [char] {
        &self.chars[item.start..item.end]
    }

    /// The ball that each character of an item is by itself, with `S` as a strike.
    #[inline(always)]
    pub fn codes(self, item: Item) -> impl Iterator<Item = Code> + Clone {
        self.classes[item.start..item.end]
            .iter()
            .map(|&class| code(class))
    }

    /// The first two of those. The second means nothing if the item has one character.
    #[inline(always)]
    pub fn first_codes(self, item: Item) -> [Code; 2] {
        [0, 1].map(|offset| code(self.classes[item.start + offset]))
    }

    /// Whether a gap may hold an empty cell. One separator between two items makes none.
    #[inline]
    pub fn may_have_empty_cells(self) -> bool {
        self.has(DELIMITER) && self.has(WIDE_GAP)
    }

    /// The view without its first `count` items.
    #[inline]
    pub fn skip(self, count: usize) -> Self {
        Self {
            spans: &self.spans[count..],
            ..self
        }
    }

    /// Each item's characters.
    #[inline]
    pub fn texts(self) -> impl DoubleEndedIterator<Item = &'a [char]> + Clone {
        self.iter().map(move |item| self.text(item))
    }

    /// The value of an item of one to three digits. It does not branch on their number, which no
    /// processor can predict.
    #[inline]
    pub fn short_number(self, item: Item) -> Option<u16> {
        let length = item.end.wrapping_sub(item.start);
        let classes = self
            .classes
            .get(item.start..)?
            .first_chunk()
            .filter(|_| length.wrapping_sub(1) < 3)?;
        // The shift drops what follows the item, and puts zeros before it.
        let digits = u32::from_le_bytes(*classes) << (32 - 8 * length);
        let [_, hundreds, tens, ones] = digits.to_le_bytes().map(u16::from);
        (digits & 0xF0F0_F0F0 == 0).then_some(100 * hundreds + 10 * tens + ones)
    }

    /// The pins of an item that is `0` to `10`, or else [`NO_MARK`]. It does not branch either.
    #[inline(always)]
    pub fn pins(self, item: Item) -> Code {
        const END: u8 = class(SEPARATOR);
        let Some(&classes) = self
            .classes
            .get(item.start..item.start + 4)
            .and_then(<[u8]>::first_chunk)
        else {
            return NO_MARK;
        };
        let masked = |mask| u32::from_le_bytes(classes) & u32::from_le_bytes(mask);
        let is_ten = masked([!0, !0, END, 0]) == u32::from_le_bytes([1, 0, END, 0]);
        let longer = select_unpredictable(is_ten, PINS, NO_MARK);
        select_unpredictable(masked([0, END, 0, 0]) != 0, classes[0], longer).min(NO_MARK)
    }

    /// Where the view starts.
    pub fn start(self) -> usize {
        self.start
    }

    /// The index after the last item.
    pub fn end(self) -> usize {
        self.iter()
            .next_back()
            .map_or(self.chars.len(), |item| item.end)
    }

    /// The index of the line's colon, if it has just one.
    #[inline]
    pub fn only_colon(self) -> Option<usize> {
        self.tail
            .0
            .checked_sub(1)
            .filter(|_| !self.has(SECOND_COLON))
    }

    /// The view from the character at `start` on.
    #[inline(always)]
    pub fn from(self, start: usize) -> Self {
        let passed = self.iter().take_while(|item| item.end <= start).count();
        let gather = || self.chars[start..].iter().fold(0, |all, &c| all | kinds(c));
        let kinds = if start == self.tail.0 {
            self.tail.1
        } else {
            gather()
        };
        Self {
            spans: &self.spans[passed..],
            start,
            kinds: kinds | self.kinds & WIDE_GAP,
            ..self
        }
    }

    /// The gap between each two items.
    pub fn gaps(self) -> impl Iterator<Item = Gap> {
        let pairs = self.iter().zip(self.iter().skip(1));
        pairs.map(move |(left, right)| Gap::of(&self.chars[left.end..right.start]))
    }

    /// Whether a delimiter stands between any two items.
    #[inline]
    pub fn is_row(self) -> bool {
        self.has(DELIMITER) && self.gaps().any(|gap| gap.cell_ends() > 0)
    }

    /// If each item has a cell to itself: the cells from the first item to the last, and with the
    /// empty ones after it.
    pub fn cells(self) -> Option<(usize, usize)> {
        let ends = |gap: Gap| Some(usize::from(gap.cell_ends())).filter(|&ends| ends > 0);
        let filled = 1 + self.gaps().map(ends).sum::<Option<usize>>()?;
        Some((
            filled,
            filled + usize::from(Gap::of(&self.chars[self.end()..]).cell_ends()),
        ))
    }
}
