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
pub struct Cells {
    /// The row's length in the input, without its line end.
    pub length: usize,
    /// The cells' bytes, end to end.
    text: Vec<u8>,
    /// Where each cell lies in `text`, and where it starts in the input.
    cells: Vec<(Range<usize>, usize)>,
}

impl Cells {
    /// Splits the row that `input` starts with. `None` if a quote is still open at the end of `input`,
    /// or after [`MAX_ROW`] bytes.
    pub fn split(input: &[u8], separator: u8) -> Option<Self> {
        let input = &input[..input.len().min(MAX_ROW + 1)];
        SPLITTERS.with_borrow_mut(|(readers, text)| {
            let csv = &mut readers[SEPARATORS.iter().position(|&known| known == separator)?];
            // After a first line, the reader takes no bytes for a byte-order mark.
            csv.reset();
            csv.read_field(b"\n", text);
            let (mut read, mut written, mut starts) = (0, 0, (0, 0));
            let mut cells = Vec::with_capacity(32);
            while read <= input.len() {
                let rest = if read < input.len() {
                    &input[read..]
                } else {
                    b"\n"
                };
                let (result, taken, made) = csv.read_field(rest, &mut text[written..]);
                (read, written) = (read + taken, written + made);
                if let ReadFieldResult::Field { record_end } = result {
                    cells.push((starts.0..written, starts.1));
                    starts = (written, read);
                    if record_end {
                        let text = text[..written].to_vec();
                        return Some(Self {
                            length: read - 1,
                            text,
                            cells,
                        });
                    }
                }
            }
            None
        })
    }

    /// How many cells the row has.
    pub fn count(&self) -> usize {
        self.cells.len()
    }

    /// A cell without the blanks around it. Past the end of the row it is empty.
    pub fn get(&self, column: usize) -> &[u8] {
        let cell = self.cells.get(column);
        cell.map_or(&[], |(range, _)| self.text[range.clone()].trim_ascii())
    }

    /// Each cell.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator + Clone {
        (0..self.count()).map(|column| self.get(column))
    }

    /// The column in which this `offset` of the input lies.
    pub fn column_at(&self, offset: usize) -> usize {
        self.cells[1..].partition_point(|&(_, start)| start <= offset)
    }

    /// Where a cell starts in the input.
    pub fn offset(&self, column: usize) -> usize {
        self.cells
            .get(column)
            .map_or(self.length, |&(_, offset)| offset)
    }
}
