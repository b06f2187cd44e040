//! Splits a line of typed text into items. Both bowling programs use this.
//!
//! An *item* is a run of characters between separators, such as `X`, `7/` or `10`. The bytes of a
//! line go in, and an [`Items`] view comes out, with letters in upper case and Unicode look-alikes
//! replaced by ASCII.
//!
//! Start reading at [`Lexer`] in this file. `characters` classifies characters, `gap` counts the
//! empty cells between items, and `hash` decides whether a `#` starts a comment.

pub mod characters;
pub mod gap;
pub mod hash;
pub mod items;

use characters::{decoded, fold, is_separator};
use items::{Item, Items};

/// Splits a line into items, which are runs of characters between separators. One lexer can be used
/// for many lines, and reuses its buffers.
#[derive(Default)]
pub struct Lexer {
    /// The characters of the line, in upper case and with Unicode look-alikes replaced by ASCII.
    chars: Vec<char>,
    items: Vec<Item>,
    /// The character index at which each cell starts, if the line was assembled from a table's
    /// cells.
    cell_starts: Vec<usize>,
}

impl Lexer {
    /// Returns a new lexer with `text` loaded as its line.
    pub fn of(text: &[u8]) -> Self {
        let mut lexer = Self::default();
        lexer.load(text);
        lexer
    }

    /// Replaces the lexer's current line with `text`, and splits it into words. Line breaks within
    /// `text` count as spaces.
    pub fn load(&mut self, text: &[u8]) {
        self.chars.clear();
        self.items.clear();
        self.cell_starts.clear();
        self.append(text);
    }

    /// Appends the text of a table `cell` to the line. Unless it is the first cell, `separator` is
    /// inserted before it.
    pub(crate) fn append_cell(&mut self, separator: char, cell: &[u8]) {
        self.chars.push(if self.cell_starts.is_empty() {
            ' '
        } else {
            separator
        });
        self.cell_starts.push(self.chars.len());
        self.append(cell);
    }

    /// Returns which of the appended cells, counting from 0, contains the character at `index`.
    pub(crate) fn cell_at(&self, index: usize) -> usize {
        self.cell_starts[1..].partition_point(|&start| start <= index)
    }

    fn append(&mut self, text: &[u8]) {
        let mut start = self.chars.len();
        let plain = |c| match c {
            '\n' | '\r' => ' ',
            _ => fold(c).to_ascii_uppercase(),
        };
        if text.is_ascii() {
            self.chars
                .extend(text.iter().map(|&byte| plain(char::from(byte))));
        } else {
            self.chars.extend(decoded(text).map(|(c, _)| plain(c)));
        }
        for run in self.chars[start..].split(|&c| is_separator(c)) {
            if !run.is_empty() {
                let end = start + without_zero_fraction(run).len();
                self.items.push(Item { start, end });
            }
            start += run.len() + 1;
        }
    }

    /// Returns the items (runs of characters between separators) of the loaded line.
    pub fn items(&self) -> Items<'_> {
        Items::new(&self.chars, &self.items, 0)
    }

    /// Converts a character `index` in the lexed line to a byte offset in the original `text`.
    pub fn offset(text: &[u8], index: usize) -> usize {
        if text.get(..index).is_some_and(<[u8]>::is_ascii) {
            return index;
        }
        decoded(text).take(index).map(|(_, length)| length).sum()
    }

    /// Returns the character index of the first `#` at or after `start`.
    pub fn find_hash(&self, start: usize) -> Option<usize> {
        Some(start + self.chars[start..].iter().position(|&c| c == '#')?)
    }

    /// Returns whether the `#` at character `index` starts a spreadsheet error value, such as
    /// `#N/A`. `line` must be the text that was loaded.
    pub(crate) fn has_error_value(&self, line: &[u8], index: usize) -> bool {
        hash::starts_error_value(&self.chars[..index], &line[Self::offset(line, index)..])
    }

    /// Removes the comment that starts with the `#` at character `index`, and returns `true`. If
    /// the `#` starts a spreadsheet error value such as `#N/A`, changes nothing and returns
    /// `false`. `line` must be the text that was last passed to [`Lexer::load`].
    pub fn drop_comment(&mut self, line: &[u8], index: usize) -> bool {
        let is_comment = !self.has_error_value(line, index);
        if is_comment {
            self.load(&line[..Self::offset(line, index)]);
        }
        is_comment
    }
}

/// Strips the `.0` that data tools append to a whole number, so that `7.0` becomes `7`.
fn without_zero_fraction(run: &[char]) -> &[char] {
    match run.split_at(run.iter().take_while(|c| c.is_ascii_digit()).count()) {
        (digits @ [_, ..], ['.', zeros @ ..])
            if !zeros.is_empty() && zeros.iter().all(|&c| c == '0') =>
        {
            digits
        }
        _ => run,
    }
}
