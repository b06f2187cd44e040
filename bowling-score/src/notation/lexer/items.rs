//! The items of a line that has been lexed, or of its later part.

use super::characters::{DELIMITER, Kinds, is_separator, kinds};
use super::gap::Gap;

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
    chars: &'a [char],
    items: &'a [Item],
    start: usize,
    /// The kinds of all characters in view.
    kinds: Kinds,
    /// How many frames of the game were bowled before the first item.
    frames_before: u8,
}

impl<'a> Items<'a> {
    pub(super) fn new(chars: &'a [char], items: &'a [Item], start: usize) -> Self {
        Self {
            chars,
            items: &items[items.partition_point(|item| item.end <= start)..],
            start,
            kinds: chars[start..].iter().fold(0, |all, &c| all | kinds(c)),
            frames_before: 0,
        }
    }

    /// The view from the character at `start` on.
    pub fn from(self, start: usize) -> Self {
        Self::new(self.chars, self.items, start).after_frames(self.frames_before)
    }

    /// Returns the same items as the rest of a game, of which so many `frames` are not written.
    pub fn after_frames(self, frames: u8) -> Self {
        Self {
            frames_before: frames,
            ..self
        }
    }

    /// Returns how many frames of the game were bowled before the first item.
    pub fn frames_before(self) -> u8 {
        self.frames_before
    }

    /// The characters of the whole line, folded and in upper case.
    pub fn chars(self) -> &'a [char] {
        self.chars
    }

    /// Whether any character in view is of one of these kinds.
    pub fn has(self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    /// Whether a delimiter is in view.
    pub fn has_delimiter(self) -> bool {
        self.has(DELIMITER)
    }

    /// How many items are in view.
    pub fn count(self) -> usize {
        self.items.len()
    }

    /// Each item in view.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Item> + ExactSizeIterator + Clone {
        self.items.iter().map(move |&item| self.within_view(item))
    }

    /// The item with this number, from 0.
    pub fn item(self, number: usize) -> Option<Item> {
        self.items.get(number).map(|&item| self.within_view(item))
    }

    /// An item without any part before the view's start.
    fn within_view(self, item: Item) -> Item {
        Item {
            start: self.start.max(item.start),
            end: item.end,
        }
    }

    /// An item's characters.
    pub fn text(self, item: Item) -> &'a [char] {
        &self.chars[item.start..item.end]
    }

    /// Each item's characters.
    pub fn texts(self) -> impl DoubleEndedIterator<Item = &'a [char]> + Clone {
        self.iter().map(move |item| self.text(item))
    }

    /// The value of an item of one to three digits.
    pub fn short_number(self, item: Item) -> Option<u16> {
        let text = self.text(item);
        if text.len() <= 3 { number(text) } else { None }
    }

    /// Whether an item is one character in brackets, as `(8)` is.
    pub fn is_bracketed(self, item: Item) -> bool {
        matches!(
            self.chars[item.start.saturating_sub(1)..],
            ['(', _, ')', ..]
        )
    }

    /// Where the view starts.
    pub fn start(self) -> usize {
        self.start
    }

    /// The index after the last item.
    pub fn end(self) -> usize {
        self.items.last().map_or(self.chars.len(), |item| item.end)
    }

    /// The index after the last separator before `index`, or 0.
    pub fn run_start(self, index: usize) -> usize {
        let separator = self.chars[..index].iter().rposition(|&c| is_separator(c));
        separator.map_or(0, |separator| separator + 1)
    }

    /// The gap between each two items.
    pub fn gaps(self) -> impl Iterator<Item = Gap> {
        let pairs = self.iter().zip(self.iter().skip(1));
        pairs.map(move |(left, right)| Gap::of(&self.chars[left.end..right.start]))
    }

    /// Whether a delimiter stands between any two items.
    pub fn is_row(self) -> bool {
        self.gaps().any(|gap| gap.cell_ends() > 0)
    }

    /// The cells that the first `count` items span, if each has a cell to itself.
    pub fn cells(self, count: usize) -> Option<usize> {
        let mut cells = 1;
        for gap in self.gaps().take(count.saturating_sub(1)) {
            match gap.cell_ends() {
                0 => return None,
                ends => cells += usize::from(ends),
            }
        }
        Some(cells)
    }
}

/// The value of `text` if it is all digits. It stops growing at `u16::MAX`.
pub fn number(text: &[char]) -> Option<u16> {
    if text.is_empty() {
        return None;
    }
    let mut value: u16 = 0;
    for c in text {
        let digit = c.to_digit(10)? as u16;
        value = value.saturating_mul(10).saturating_add(digit);
    }
    Some(value)
}
