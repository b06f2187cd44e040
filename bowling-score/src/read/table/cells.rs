//! Splits a row of text into cells, using the `csv-core` crate.

use csv_core::{ReadFieldResult, ReadRecordResult, Reader, ReaderBuilder};
use std::cell::RefCell;

/// The maximum length of a table's row, in bytes.
pub const MAX_ROW: usize = 64 << 10;
/// The characters that may separate a table's cells. If two fit a row equally well, the one listed
/// first is used.
pub const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// Reusable state for splitting rows into cells: a CSV reader for each separator, since readers are
/// slow to build, and buffers large enough for the longest row.
struct Splitter {
    readers: [Reader; 3],
    text: Vec<u8>,
    ends: Vec<usize>,
}

thread_local! {
    static SPLITTER: RefCell<Splitter> = RefCell::new(Splitter {
        readers: SEPARATORS.map(|separator| ReaderBuilder::new().delimiter(separator).build()),
        text: vec![0; MAX_ROW + 3],
        ends: vec![0; MAX_ROW + 3],
    });
}

/// Returns the CSV reader for `separator`, reset to start a new row.
fn fresh_reader(readers: &mut [Reader; 3], separator: u8) -> Option<&mut Reader> {
    let reader = &mut readers[SEPARATORS.iter().position(|&known| known == separator)?];
    reader.reset();
    // Feed the reader an empty line, so that it does not strip a byte-order mark from the row.
    reader.read_field(b"\n", &mut [0]);
    Some(reader)
}

/// One row of a table, split into cells.
#[derive(Clone, Default)]
pub struct Cells {
    /// The row's original text, without its line ending.
    row: Vec<u8>,
    separator: u8,
    /// The contents of all the cells, concatenated without quotes or separators.
    text: Vec<u8>,
    /// The offset at which each cell starts in `text`, followed by the offset at which the last
    /// cell ends.
    bounds: Vec<usize>,
}

impl Cells {
    /// Splits the first row of `input` into cells. Returns `None` if a quote is still open at the
    /// end of `input` or after [`MAX_ROW`] bytes.
    pub fn split(input: &[u8], separator: u8) -> Option<Self> {
        let mut cells = Self::default();
        cells.load(input, separator)?;
        Some(cells)
    }

    /// Splits the first row of `input` into cells, reusing this value's buffers. Returns the row's
    /// length in bytes, or `None` if the row is too long or has an unclosed quote.
    pub fn load(&mut self, input: &[u8], separator: u8) -> Option<usize> {
        let input = &input[..input.len().min(MAX_ROW + 1)];
        self.separator = separator;
        self.row.clear();
        self.text.clear();
        self.bounds.clear();
        self.bounds.push(0);
        SPLITTER.with_borrow_mut(
            |Splitter {
                 readers,
                 text,
                 ends,
             }| {
                let reader = fresh_reader(readers, separator)?;
                let mut length = 0;
                // The last row may have no line ending.
                for piece in [input, b"\n"] {
                    let (result, taken, written, cells) = reader.read_record(piece, text, ends);
                    length += taken;
                    self.text.extend_from_slice(&text[..written]);
                    self.bounds.extend_from_slice(&ends[..cells]);
                    if result == ReadRecordResult::Record {
                        self.row.extend_from_slice(&input[..length - 1]);
                        return Some(self.row.len());
                    }
                }
                None
            },
        )
    }

    /// Returns the row's original text, without its line ending.
    pub fn row(&self) -> &[u8] {
        &self.row
    }

    /// Returns the length in bytes of the row's original text, without its line ending.
    pub fn length(&self) -> usize {
        self.row.len()
    }

    pub fn separator(&self) -> u8 {
        self.separator
    }

    /// Returns whether a quoted cell contains a line break, so that the row spans several lines.
    pub fn has_line_end(&self) -> bool {
        self.text.contains(&b'\n') || self.text.contains(&b'\r')
    }

    /// Returns whether an unmatched quote may have merged several cells into one, as in
    /// `"late,"X 7/",Ann`. The unmatched quote pairs up with the opening quote of a later cell,
    /// which leaves that cell's closing quote in the text.
    pub fn may_be_joined(&self) -> bool {
        let quotes = || self.row.iter().filter(|&&byte| byte == b'"').count();
        self.text.contains(&b'"') && self.text.contains(&self.separator) && quotes() % 2 == 1
    }

    /// Returns how many cells the row has.
    pub fn count(&self) -> usize {
        self.bounds.len().saturating_sub(1)
    }

    /// Returns the cell in `column` without surrounding whitespace, or an empty slice if the row
    /// has no such column.
    pub fn get(&self, column: usize) -> &[u8] {
        match self.bounds.get(column..column + 2) {
            Some(&[start, end]) => self.text[start..end].trim_ascii(),
            _ => &[],
        }
    }

    /// Returns an iterator over the row's cells, each without surrounding whitespace.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator + Clone {
        (0..self.count()).map(|column| self.get(column))
    }

    /// Returns the index of the column that contains the byte at `offset` in the row's original
    /// text.
    pub fn column_at(&self, offset: usize) -> usize {
        self.offsets()[1..].partition_point(|&start| start <= offset)
    }

    /// Returns the byte offset in the row's original text at which the cell in `column` starts.
    pub fn offset(&self, column: usize) -> usize {
        self.offsets().get(column).copied().unwrap_or(self.length())
    }

    /// Returns the byte offset of each cell in the row's original text. Only messages need the
    /// offsets, so they are not stored, and the row is split again to find them.
    fn offsets(&self) -> Vec<usize> {
        let mut offsets = vec![0];
        SPLITTER.with_borrow_mut(|Splitter { readers, text, .. }| {
            let Some(reader) = fresh_reader(readers, self.separator) else {
                return;
            };
            let mut offset = 0;
            while offset < self.row.len() {
                let (result, taken, _) = reader.read_field(&self.row[offset..], text);
                offset += taken;
                if matches!(result, ReadFieldResult::Field { .. }) {
                    offsets.push(offset);
                }
            }
        });
        offsets
    }
}
