//! A row as cells. `csv-core` does the splitting.

use csv_core::{ReadFieldResult, ReadRecordResult, Reader, ReaderBuilder};
use std::cell::RefCell;

/// The most bytes that a row may have.
pub const MAX_ROW: usize = 64 << 10;
/// What may stand between cells. A tie between two goes to the earlier.
pub const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// A reader for each separator, which takes long to build, and room for the longest row.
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

/// The one of `readers` for this `separator`, ready for a row.
fn fresh_reader(readers: &mut [Reader; 3], separator: u8) -> Option<&mut Reader> {
    let reader = &mut readers[SEPARATORS.iter().position(|&known| known == separator)?];
    reader.reset();
    // After a first line, the reader takes no bytes for a byte-order mark.
    reader.read_field(b"\n", &mut [0]);
    Some(reader)
}

/// The cells of one row.
#[derive(Clone, Default)]
pub struct Cells {
    /// The row as it stands in the input, without its line end.
    row: Vec<u8>,
    separator: u8,
    /// The cells' bytes end to end, without quotes or separators.
    text: Vec<u8>,
    /// Where each cell starts in `text`, and then where the last one ends.
    bounds: Vec<usize>,
}

impl Cells {
    /// Splits the row that `input` starts with. `None` if a quote is still open at the end of `input`,
    /// or after [`MAX_ROW`] bytes.
    pub fn split(input: &[u8], separator: u8) -> Option<Self> {
        let mut cells = Self::default();
        cells.load(input, separator)?;
        Some(cells)
    }

    /// Splits the row that `input` starts with into the memory of an earlier one, and returns its length.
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
                // The last row may lack its line end.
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

    /// Returns the row as it stands in the input, without its line end.
    pub fn row(&self) -> &[u8] {
        &self.row
    }

    /// Returns the row's length in the input, without its line end.
    pub fn length(&self) -> usize {
        self.row.len()
    }

    pub fn separator(&self) -> u8 {
        self.separator
    }

    /// Whether a quoted cell runs over several lines.
    pub fn has_line_end(&self) -> bool {
        self.text.contains(&b'\n') || self.text.contains(&b'\r')
    }

    /// Whether a stray quote may have joined cells, as in `"late,"X 7/",Ann`. It then takes the opening
    /// quote of a later cell for its partner, and leaves that cell's closing quote in the text.
    pub fn may_be_joined(&self) -> bool {
        let quotes = || self.row.iter().filter(|&&byte| byte == b'"').count();
        self.text.contains(&b'"') && self.text.contains(&self.separator) && quotes() % 2 == 1
    }

    /// Returns how many cells the row has.
    pub fn count(&self) -> usize {
        self.bounds.len().saturating_sub(1)
    }

    /// Returns a cell without the blanks around it. Past the end of the row it is empty.
    pub fn get(&self, column: usize) -> &[u8] {
        match self.bounds.get(column..column + 2) {
            Some(&[start, end]) => self.text[start..end].trim_ascii(),
            _ => &[],
        }
    }

    /// Returns each cell.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator + Clone {
        (0..self.count()).map(|column| self.get(column))
    }

    /// Returns the column in which this `offset` of the input lies.
    pub fn column_at(&self, offset: usize) -> usize {
        self.offsets()[1..].partition_point(|&start| start <= offset)
    }

    /// Returns where a cell starts in the input.
    pub fn offset(&self, column: usize) -> usize {
        self.offsets().get(column).copied().unwrap_or(self.length())
    }

    /// Returns where each cell starts in the input. Only a message needs that, so the row is split again.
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
