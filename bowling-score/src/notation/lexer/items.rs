//! A read-only view of the items of a lexed line, either all of them or those from some point on.

use super::characters::{DELIMITER, Kinds, is_separator, kinds};
use super::gap::Gap;

/// One word of a line, which is a run of characters between separators. It may be a number, a ball,
/// a frame or several frames.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    /// The index, within the line, of the word's first character.
    pub start: usize,
    /// The index, within the line, just past the word's last character.
    pub end: usize,
}

/// The words of a line, which are its runs of characters between separators. This may cover only
/// the end of the line, for example the part after the bowler's name.
#[derive(Clone, Copy)]
pub struct Items<'a> {
    chars: &'a [char],
    items: &'a [Item],
    start: usize,
    /// A bit set of the kinds of character, such as separators and bowling marks, that occur in
    /// this part of the line.
    kinds: Kinds,
    /// How many frames at the start of the game are not written in the line. It is above 0 if the
    /// user gives only the end of a game.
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

    /// Returns the part of the same line that begins at character index `start`.
    pub fn from(self, start: usize) -> Self {
        Self::new(self.chars, self.items, start).after_frames(self.frames_before)
    }

    /// Returns a copy that records that the game's first `frames` frames are not written in the
    /// line, so that its balls are parsed as later frames.
    pub fn after_frames(self, frames: u8) -> Self {
        Self {
            frames_before: frames,
            ..self
        }
    }

    /// Returns how many frames at the start of the game are not written in the line.
    pub fn frames_before(self) -> u8 {
        self.frames_before
    }

    /// Returns the characters of the whole line, even if `self` covers only its end. They are in
    /// upper case, with Unicode look-alikes replaced by ASCII.
    pub fn chars(self) -> &'a [char] {
        self.chars
    }

    /// Returns whether this part of the line has a character of one of the given `kinds`, such as a
    /// separator or a bowling mark.
    pub fn has(self, kinds: Kinds) -> bool {
        self.kinds & kinds != 0
    }

    /// Returns whether this part of the line contains a cell delimiter: a comma, a semicolon, a tab
    /// or `|`.
    pub fn has_delimiter(self) -> bool {
        self.has(DELIMITER)
    }

    /// Returns the number of words in this part of the line.
    pub fn count(self) -> usize {
        self.items.len()
    }

    /// Returns an iterator over the words in this part of the line.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Item> + ExactSizeIterator + Clone {
        self.items.iter().map(move |&item| self.within_view(item))
    }

    /// Returns the word at index `number` in this part of the line, counting from 0.
    pub fn item(self, number: usize) -> Option<Item> {
        self.items.get(number).map(|&item| self.within_view(item))
    }

    /// Clamps the start of the character range `item`, so that it does not begin before
    /// `self.start`.
    fn within_view(self, item: Item) -> Item {
        Item {
            start: self.start.max(item.start),
            end: item.end,
        }
    }

    /// Returns the characters of the word `item`.
    pub fn text(self, item: Item) -> &'a [char] {
        &self.chars[item.start..item.end]
    }

    /// Returns the characters of each word in this part of the line.
    pub fn texts(self) -> impl DoubleEndedIterator<Item = &'a [char]> + Clone {
        self.iter().map(move |item| self.text(item))
    }

    /// Returns the value of the word `item` if it consists of one to three digits.
    pub fn short_number(self, item: Item) -> Option<u16> {
        let text = self.text(item);
        if text.len() <= 3 { number(text) } else { None }
    }

    /// Returns whether the word `item` is a single character in parentheses, such as `(8)`.
    pub fn is_bracketed(self, item: Item) -> bool {
        matches!(
            self.chars[item.start.saturating_sub(1)..],
            ['(', _, ')', ..]
        )
    }

    /// Returns the character index at which this part of the line starts.
    pub fn start(self) -> usize {
        self.start
    }

    /// Returns the character index just past the last word in this part of the line, or the line's
    /// length if it has no words.
    pub fn end(self) -> usize {
        self.items.last().map_or(self.chars.len(), |item| item.end)
    }

    /// Returns where the run of non-separator characters that ends at `index` begins: just past the
    /// last separator before `index`, or 0 if there is none.
    pub fn run_start(self, index: usize) -> usize {
        let separator = self.chars[..index].iter().rposition(|&c| is_separator(c));
        separator.map_or(0, |separator| separator + 1)
    }

    /// Returns, for each pair of neighbouring words in the line, the counts of the cell delimiters
    /// between them.
    pub fn gaps(self) -> impl Iterator<Item = Gap> {
        let pairs = self.iter().zip(self.iter().skip(1));
        pairs.map(move |(left, right)| Gap::of(&self.chars[left.end..right.start]))
    }

    /// Returns whether the line looks like a table row, which means that a cell delimiter separates
    /// at least one pair of words.
    pub fn is_row(self) -> bool {
        self.gaps().any(|gap| gap.cell_ends() > 0)
    }

    /// Returns how many table cells the line's first `count` words span, including empty cells
    /// between them. Returns `None` if two of those words share a cell.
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

/// Parses `text` as a decimal number, saturating at `u16::MAX`. Returns `None` if it is empty or
/// contains anything but digits.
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
