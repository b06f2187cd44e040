//! Typed text to items, for both bowling programs.

pub mod characters;
pub mod gap;
pub mod hash;
pub mod items;

use characters::{decoded, fold, is_separator};
use items::{Item, Items};

/// Lexes one line after another, reusing its buffers.
#[derive(Default)]
pub struct Lexer {
    /// The line, folded and in upper case.
    chars: Vec<char>,
    items: Vec<Item>,
    /// Where each cell starts, if the line was put together from a table's cells.
    cell_starts: Vec<usize>,
}

impl Lexer {
    /// A lexer that holds `text`.
    pub fn of(text: &[u8]) -> Self {
        let mut lexer = Self::default();
        lexer.load(text);
        lexer
    }

    /// Takes `text` as one line. A line end in it is a blank.
    pub fn load(&mut self, text: &[u8]) {
        self.chars.clear();
        self.items.clear();
        self.cell_starts.clear();
        self.append(text);
    }

    /// Adds the text of a `cell` to the line, with a `separator` between it and any cell before.
    pub(crate) fn append_cell(&mut self, separator: char, cell: &[u8]) {
        self.chars.push(if self.cell_starts.is_empty() {
            ' '
        } else {
            separator
        });
        self.cell_starts.push(self.chars.len());
        self.append(cell);
    }

    /// Which of the cells that were added holds the character at `index`.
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

    /// The items that were loaded.
    pub fn items(&self) -> Items<'_> {
        Items::new(&self.chars, &self.items, 0)
    }

    /// Where the character at `index` starts in the `text` that was loaded.
    pub fn offset(text: &[u8], index: usize) -> usize {
        if text.get(..index).is_some_and(<[u8]>::is_ascii) {
            return index;
        }
        decoded(text).take(index).map(|(_, length)| length).sum()
    }

    /// The index of the first `#` from `start` on.
    pub fn find_hash(&self, start: usize) -> Option<usize> {
        Some(start + self.chars[start..].iter().position(|&c| c == '#')?)
    }

    /// Whether the `#` at `index` of the loaded `line` starts a spreadsheet's error value.
    pub(crate) fn has_error_value(&self, line: &[u8], index: usize) -> bool {
        hash::starts_error_value(&self.chars[..index], &line[Self::offset(line, index)..])
    }

    /// Drops all from the `#` at `index` of the loaded `line` on, unless that starts an error
    /// value. Says whether it did.
    pub fn drop_comment(&mut self, line: &[u8], index: usize) -> bool {
        let is_comment = !self.has_error_value(line, index);
        if is_comment {
            self.load(&line[..Self::offset(line, index)]);
        }
        is_comment
    }
}

/// Leaves out the `.0` with which data tools write a whole number.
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
