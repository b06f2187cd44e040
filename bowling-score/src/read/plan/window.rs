//! Defines a *window*: a stretch of the input that is examined in advance to decide how to read it.
//! It holds all the rows of a table, up to 4 MiB.

use crate::read::table::cells::Cells;
use std::iter;
use std::rc::Rc;

/// The maximum number of bytes of a table that are examined to decide how to read it. The largest
/// real table that we know has 1.7 MB.
pub const WINDOW_BYTES: usize = 4 << 20;
/// How many non-empty lines below a row are examined to decide whether it is a header row.
pub const LOOKAHEAD: usize = 64;

/// A borrowed stretch of the input, with the line number at which it starts.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub text: &'a [u8],
    /// The number of the line that `text` starts with.
    pub line: u64,
}

/// An owned copy of a stretch of the input, with the line number at which it starts.
#[derive(Clone)]
pub struct OwnedWindow {
    text: Rc<[u8]>,
    line: u64,
}

impl OwnedWindow {
    pub fn new(window: Window<'_>) -> Self {
        Self {
            text: window.text.into(),
            line: window.line,
        }
    }

    pub fn get(&self) -> Window<'_> {
        Window {
            text: &self.text,
            line: self.line,
        }
    }
}

/// Returns whether `byte` is a line feed or a carriage return.
pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl<'a> Window<'a> {
    /// Returns the first line, without the line end.
    pub fn first_line(self) -> &'a [u8] {
        self.text.split(is_line_end).next().unwrap_or_default()
    }

    /// Returns the text after the first `length` bytes and any line ends that follow them.
    pub fn below(self, length: usize) -> Self {
        let line_ends = self.text[length..]
            .iter()
            .take_while(|byte| is_line_end(byte));
        let (passed, text) = self.text.split_at(length + line_ends.count());
        let pairs = passed.windows(2).filter(|pair| pair == b"\r\n").count();
        let lines = passed.iter().filter(|byte| is_line_end(byte)).count() - pairs;
        Self {
            text,
            line: self.line + lines as u64,
        }
    }

    /// Returns an iterator with one item for each non-empty line. Each item is the remaining text,
    /// from the start of that line on.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self.below(0)), |rest| {
            Some(rest.below(rest.first_line().len()))
        })
        .take_while(|rest| !rest.text.is_empty())
    }

    /// Returns the text from line number `line` on, or from the next non-empty line. Returns `None`
    /// if there is no such line.
    pub fn at_line(self, line: u64) -> Option<Self> {
        self.lines().find(|rest| rest.line >= line)
    }

    /// Returns the text before line number `line`.
    pub fn above(self, line: u64) -> Self {
        let below = self.at_line(line).map_or(0, |rest| rest.text.len());
        Self {
            text: &self.text[..self.text.len() - below],
            line: self.line,
        }
    }

    /// Splits the text into rows of cells. Stops at a row that has an unclosed quote or is too
    /// long.
    pub fn rows(self, separator: u8) -> impl Iterator<Item = WindowRow> {
        let mut rest = self.below(0);
        iter::from_fn(move || {
            if rest.text.is_empty() {
                return None;
            }
            let line = rest.line;
            let cells = Cells::split(rest.text, separator)?;
            rest = rest.below(cells.length());
            Some(WindowRow { line, cells })
        })
    }
}

/// The cells of one row, with its line number.
pub struct WindowRow {
    pub line: u64,
    pub cells: Cells,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_counted_with_any_line_end_and_inside_quotes() {
        let window = Window {
            text: b"\na\r\n\r\n\"b\nc\"\rd",
            line: 7,
        };
        let lines: Vec<_> = window.lines().map(|rest| rest.line).collect();
        let rows: Vec<_> = window.rows(b',').map(|row| row.line).collect();
        assert_eq!(lines, [8, 10, 11, 12]);
        assert_eq!(rows, [8, 10, 12]);
    }
}
