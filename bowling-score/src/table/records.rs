//! A table's rows as cells. `csv-core` does the splitting.

use csv_core::{ReadFieldResult, ReadRecordResult, Reader, ReaderBuilder};
use std::io;

/// The most bytes that a row may have.
pub const MAX_ROW: usize = 64 << 10;

/// Why the bytes at the cursor are no row.
#[derive(Clone, Copy, PartialEq)]
pub enum BadRecord {
    TooLong,
    OpenQuote,
}

/// Splits one row after another, reusing its buffers.
pub struct Records {
    csv: Reader,
    /// The cells' bytes, end to end.
    text: Vec<u8>,
    /// Where each cell starts in `text`, and then where the last ends.
    edges: Vec<usize>,
    count: usize,
}

impl Records {
    pub fn new(separator: u8) -> Self {
        let csv = ReaderBuilder::new().delimiter(separator).build();
        Self {
            csv,
            text: vec![0; MAX_ROW + 4],
            edges: vec![0; MAX_ROW + 4],
            count: 0,
        }
    }

    /// Splits the row that `reader` is at, which is not blank, and leaves it unread. Gives its
    /// length without its line end.
    #[inline]
    pub fn load(
        &mut self,
        reader: &mut common::Reader<impl std::io::Read, impl std::io::Write>,
    ) -> io::Result<Result<usize, BadRecord>> {
        let (mut read, mut written) = (0, 0);
        self.count = 0;
        loop {
            let has_ended = reader.peek(read)?.is_none();
            let unread = reader.unread();
            // A line end is made up for the last row, so that only an open quote is left unfinished.
            let input = if has_ended {
                b"\n"
            } else {
                &unread[read..unread.len().min(MAX_ROW + 1)]
            };
            let (result, taken, text, cells) = self.csv.read_record(
                input,
                &mut self.text[written..],
                &mut self.edges[1 + self.count..],
            );
            (read, written, self.count) = (read + taken, written + text, self.count + cells);
            if result == ReadRecordResult::Record {
                return Ok(Ok(read - 1));
            } else if has_ended || read > MAX_ROW {
                self.csv.reset();
                return Ok(Err(if has_ended {
                    BadRecord::OpenQuote
                } else {
                    BadRecord::TooLong
                }));
            }
        }
    }

    /// How many cells the row has.
    pub fn count(&self) -> usize {
        self.count
    }

    /// A cell as it stands. Past the end of the row it is empty.
    #[inline]
    pub fn raw(&self, column: usize) -> &[u8] {
        match column < self.count {
            true => &self.text[self.edges[column]..self.edges[column + 1]],
            false => &[],
        }
    }

    /// A cell without the blanks around it.
    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        self.raw(column).trim_ascii()
    }

    /// Each cell from `first` on.
    pub fn cells(
        &self,
        first: usize,
    ) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator {
        (first..self.count).map(|column| self.cell(column))
    }

    /// Gives a cell's length and its first two bytes, the first one lowest. Those past its end mean nothing.
    #[inline(always)]
    pub fn starts(&self) -> impl Fn(usize) -> (usize, u16) {
        let (edges, text) = (&self.edges[..=self.count], &self.text[..MAX_ROW + 1]);
        move |column| match edges.get(column..) {
            Some(&[start, end, ..]) => (
                end - start,
                u16::from_le_bytes([text[start % MAX_ROW], text[start % MAX_ROW + 1]]),
            ),
            _ => (0, 0),
        }
    }

    /// Where a cell starts in the `row` that was loaded.
    pub fn offset(&mut self, row: &[u8], column: usize) -> usize {
        let (mut offset, mut scratch, mut passed) = (0, [0; 256], 0);
        self.csv.reset();
        while passed < column && offset < row.len() {
            let (result, taken, _) = self.csv.read_field(&row[offset..], &mut scratch);
            (offset, passed) = (
                offset + taken,
                passed + usize::from(matches!(result, ReadFieldResult::Field { .. })),
            );
        }
        self.csv.reset();
        offset
    }
}
