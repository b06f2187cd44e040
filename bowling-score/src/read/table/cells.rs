//! A row as cells. `csv-core` does the splitting.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::cell::RefCell;
use std::ops::Range;

/// The most bytes that a row may have.
pub const MAX_ROW: usize = 64 << 10;

/// What may stand between cells. A tie between two goes to the earlier.
pub const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

thread_local! {
    /// A reader for each separator, and room for a row's text. A reader takes long to build.
    static SPLITTERS: RefCell<([Reader; 3], Vec<u8>)> = RefCell::new((
        SEPARATORS.map(|separator| ReaderBuilder::new().delimiter(separator).build()),
        vec![0; MAX_ROW + 3],
    ));
}

/// The cells of one row.
#[derive(Default)]
pub struct Cells {
    /// The row's length in the input, without its line end.
    pub length: usize,
    /// The cells' bytes, end to end.
    text: Vec<u8>,
    cells: Vec<Cell>,
}

#[derive(Default)]
struct Cell {
    /// Where it lies in the row's text, which has no quotes or separators.
    text: Range<usize>,
    /// Where it starts in the input.
    offset: usize,
}

impl Cells {
    /// Splits the row that `input` starts with. `None` if a quote is still open at the end of `input`,
    /// or after [`MAX_ROW`] bytes.
    pub fn split(input: &[u8], separator: u8) -> Option<Self> {
        let mut cells = Self::default();
        cells.load(input, separator)?;
        Some(cells)
    }

    /// As [`Cells::split`], into the memory of an earlier row. Gives the new row's length.
    pub fn load(&mut self, input: &[u8], separator: u8) -> Option<usize> {
        let input = &input[..input.len().min(MAX_ROW + 1)];
        self.cells.clear();
        self.text.clear();
        SPLITTERS.with_borrow_mut(|(readers, text)| {
            let csv = &mut readers[SEPARATORS.iter().position(|&known| known == separator)?];
            // After a first line, the reader takes no bytes for a byte-order mark.
            csv.reset();
            csv.read_field(b"\n", text);
            let mut read = 0;
            let mut written = 0;
            let mut cell = Cell::default();
            while read <= input.len() {
                let rest = if read < input.len() {
                    &input[read..]
                } else {
                    b"\n"
                };
                let (result, taken, made) = csv.read_field(rest, &mut text[written..]);
                read += taken;
                written += made;
                if let ReadFieldResult::Field { record_end } = result {
                    cell.text.end = written;
                    self.cells.push(cell);
                    cell = Cell {
                        text: written..written,
                        offset: read,
                    };
                    if record_end {
                        self.text.extend_from_slice(&text[..written]);
                        self.length = read - 1;
                        return Some(self.length);
                    }
                }
            }
            None
        })
    }

    /// Whether a quoted cell runs over several lines.
    pub fn has_line_end(&self) -> bool {
        self.text.contains(&b'\n') || self.text.contains(&b'\r')
    }

    /// How many cells the row has.
    pub fn count(&self) -> usize {
        self.cells.len()
    }

    /// A cell without the blanks around it. Past the end of the row it is empty.
    pub fn get(&self, column: usize) -> &[u8] {
        let cell = self.cells.get(column);
        cell.map_or(&[], |cell| self.text[cell.text.clone()].trim_ascii())
    }

    /// Each cell.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator + Clone {
        (0..self.count()).map(|column| self.get(column))
    }

    /// The column in which this `offset` of the input lies.
    pub fn column_at(&self, offset: usize) -> usize {
        self.cells[1..].partition_point(|cell| cell.offset <= offset)
    }

    /// Where a cell starts in the input.
    pub fn offset(&self, column: usize) -> usize {
        self.cells
            .get(column)
            .map_or(self.length, |cell| cell.offset)
    }
}
