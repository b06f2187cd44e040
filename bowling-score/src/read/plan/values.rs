//! Stores the cells of a table while it is being planned.
//!
//! A table can have a million rows, so the cells are packed column by column. Checks that compare the
//! cells within a row use a sample of the rows instead.

use crate::read::entry::hash_of;
use crate::read::table::cells::Cells;
use std::collections::BTreeMap;

/// The maximum number of rows that are kept as a sample of a table.
const SAMPLE_ROWS: usize = 256;
/// The maximum number of cells in the sample of a table's rows, which limits its memory for very
/// wide tables.
const SAMPLE_CELLS: usize = 1 << 19;
/// The number of values from each column that a sample of a table's rows should contain. Without
/// this, the sample could miss a mostly empty column.
const PREFERRED_VALUES: usize = 4;

/// The cells of all rows of a table, stored compactly by column, with a sample of whole rows.
#[derive(Default)]
pub struct Values {
    columns: Vec<PackedColumn>,
    /// For each row, its line number minus that of the first row.
    lines: Vec<u32>,
    first_line: Option<u64>,
    /// A sample of the table's rows. When it is full, the rows with the greatest keys are dropped.
    ///
    /// A key is `(is_optional, hash)`. `is_optional` is `false` for a row that is needed so that
    /// every column has a few values in the sample. The hash of the row spreads the remaining
    /// choices evenly over the table.
    sample: BTreeMap<(bool, u64), Cells>,
}

/// The non-empty cells of one column, stored compactly in a single buffer.
#[derive(Default)]
struct PackedColumn {
    /// The text of all cells, end to end.
    text: Vec<u8>,
    cells: Vec<PackedCell>,
}

struct PackedCell {
    row: u32,
    /// The offset just past this cell's text, in the buffer that holds the text of its whole
    /// column.
    end: u32,
}

impl Values {
    /// Stores the `cells` of a row that starts at line number `line`.
    pub fn add(&mut self, line: u64, cells: &Cells) {
        if self.columns.len() < cells.count() {
            self.columns.resize_with(cells.count(), Default::default);
        }
        let mut is_preferred = false;
        for (column, cell) in self.columns.iter_mut().zip(cells.iter()) {
            if !cell.is_empty() {
                is_preferred |= column.cells.len() < PREFERRED_VALUES;
                column.text.extend_from_slice(cell);
                column.cells.push(PackedCell {
                    row: self.lines.len() as u32,
                    end: column.text.len() as u32,
                });
            }
        }
        self.lines
            .push((line - *self.first_line.get_or_insert(line)) as u32);

        let key = (!is_preferred, hash_of(cells.row()));
        let highest = self.sample.last_key_value().map(|(&highest, _)| highest);
        let capacity = SAMPLE_ROWS.min(SAMPLE_CELLS / self.columns.len().max(1));
        if self.sample.len() < capacity || Some(key) < highest {
            self.sample.insert(key, cells.clone());
        }
        while self.sample.len() > capacity {
            self.sample.pop_last();
        }
    }

    /// Returns the number of cells in the widest row.
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// Returns the line number of the first row, if there is one.
    pub fn first_line(&self) -> Option<u64> {
        self.first_line
    }

    /// Returns the line number of each row.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = u64> {
        let first = self.first_line.unwrap_or(0);
        self.lines
            .iter()
            .map(move |&below| first + u64::from(below))
    }

    /// Returns some of the rows, or all rows of a small table, in no particular order.
    pub fn sample(&self) -> impl Iterator<Item = &Cells> + Clone {
        self.sample.values()
    }

    /// Returns each cell of a `column` that is not empty, with the index of its row.
    pub fn by_row(&self, column: usize) -> impl Iterator<Item = (usize, &[u8])> + Clone {
        self.columns.get(column).into_iter().flat_map(|column| {
            (0..column.cells.len())
                .map(|index| (column.cells[index].row as usize, column.get(index)))
        })
    }

    /// Returns how many cells of a `column` are not empty.
    pub fn filled_count(&self, column: usize) -> usize {
        self.columns
            .get(column)
            .map_or(0, |column| column.cells.len())
    }

    /// Returns one cell, which may be empty.
    pub fn get(&self, row: usize, column: usize) -> &[u8] {
        let Some(column) = self.columns.get(column) else {
            return &[];
        };
        let index = column
            .cells
            .binary_search_by_key(&row, |cell| cell.row as usize);
        index.map_or(&[], |index| column.get(index))
    }
}

impl PackedColumn {
    fn get(&self, index: usize) -> &[u8] {
        let start = index
            .checked_sub(1)
            .map_or(0, |before| self.cells[before].end);
        &self.text[start as usize..self.cells[index].end as usize]
    }
}
