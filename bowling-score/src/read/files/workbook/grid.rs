//! Stores a sheet's non-empty cells, and writes them as the CSV that a spreadsheet program would
//! save.

use super::limits;
use crate::read::table::played::is_played;
use crate::read::table::score_cell::whole_number;
use anyhow::Result;
use calamine::{Data, Dimensions};
use std::collections::BTreeMap;
use std::iter;

/// When a sheet is converted to CSV, short rows are padded to the width of the widest row, but only
/// up to this many columns. This stops one stray cell far to the right from lengthening every row
/// above it.
const USUAL_WIDTH: u32 = 256;

/// A cell's row and column indices, both counted from 0.
pub type Position = (u32, u32);

/// The text of a sheet's non-empty cells, stored sparsely.
#[derive(Clone, Default)]
pub struct Grid {
    /// For each row index, the row's cells as unsorted pairs of column index and text. If a column
    /// occurs twice, the later pair wins.
    rows: BTreeMap<u32, Vec<(u32, String)>>,
    cells: u64,
    bytes: u64,
}

impl Grid {
    /// Stores `text` in a cell. Does nothing if `text` is empty, and fails if the sheet grows too
    /// large.
    pub fn set(&mut self, (row, column): Position, text: String) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.cells += 1;
        self.bytes += text.len() as u64;
        limits::CELLS.check(self.cells)?;
        limits::TEXT.check(self.bytes)?;
        self.rows.entry(row).or_default().push((column, text));
        Ok(())
    }

    /// Copies the value of each merged cell into the lower rows that the cell spans, so that, for
    /// example, a merged name applies to all of its rows.
    ///
    /// Rows that are otherwise empty stay empty. A game in one of `game_columns` is not copied, so
    /// that it counts only once.
    pub fn fill_merges(&mut self, merges: &[Dimensions], game_columns: &[usize]) -> Result<()> {
        self.sort();
        let values: Vec<_> = merges
            .iter()
            .map(|merge| self.index_of(merge.start))
            .collect();
        for (merge, index) in merges.iter().zip(values) {
            let (top, column) = merge.start;
            let bottom = merge.end.0;
            let Some(index) = index else {
                continue;
            };
            let text = self.rows[&top][index].1.clone();
            let is_played = is_played(text.as_bytes()) || whole_number(text.as_bytes()).is_some();
            if bottom <= top || (is_played && game_columns.contains(&(column as usize))) {
                continue;
            }
            let lower_rows: Vec<_> = self
                .rows
                .range(top + 1..=bottom)
                .map(|(&row, _)| row)
                .collect();
            for row in lower_rows {
                self.set((row, column), text.clone())?;
            }
        }
        Ok(())
    }

    /// Returns the index of a cell in its row's list of cells, or `None` if the cell is empty. The
    /// rows must be sorted.
    fn index_of(&self, (row, column): Position) -> Option<usize> {
        self.rows
            .get(&row)?
            .binary_search_by_key(&column, |cell| cell.0)
            .ok()
    }

    /// Sorts each row's cells by column, keeping only the latest text for each column.
    fn sort(&mut self) {
        for cells in self.rows.values_mut() {
            cells.reverse();
            cells.sort_by_key(|cell| cell.0);
            cells.dedup_by_key(|cell| cell.0);
        }
    }

    /// Returns the sheet as CSV, with a line for each row.
    pub fn into_csv(mut self) -> Result<Vec<u8>> {
        self.sort();
        let columns = self.rows.values().flatten().map(|cell| cell.0);
        let mut last_column = columns.max().unwrap_or(0).min(USUAL_WIDTH - 1);
        let mut csv = Vec::new();
        let mut current_row = 0;
        for (row, cells) in self.rows {
            pad(&mut csv, b'\n', row - current_row)?;
            current_row = row;
            let mut current_column = 0;
            for (column, text) in cells {
                pad(&mut csv, b',', column - current_column)?;
                current_column = column;
                push_cell(&mut csv, &text);
            }
            last_column = last_column.max(current_column);
            pad(&mut csv, b',', last_column - current_column)?;
        }
        Ok(csv)
    }
}

fn pad(csv: &mut Vec<u8>, byte: u8, count: u32) -> Result<()> {
    limits::TEXT.check(csv.len() as u64 + u64::from(count))?;
    csv.extend(iter::repeat_n(byte, count as usize));
    Ok(())
}

fn push_cell(csv: &mut Vec<u8>, text: &str) {
    if text.contains([',', ';', '\t', '"']) {
        csv.extend(format!("\"{}\"", text.replace('"', "\"\"")).bytes());
    } else {
        csv.extend(text.bytes());
    }
}

/// Formats a cell's value as text, much as a spreadsheet program displays it.
pub fn cell_text(data: &Data) -> String {
    match data {
        // A time of day is stored as a fraction of a day.
        Data::DateTime(time) if (0.0..1.0).contains(&time.as_f64()) => {
            let seconds = (time.as_f64() * 86_400.0).round() as u32;
            format!(
                "{:02}:{:02}:{:02}",
                seconds / 3600,
                seconds / 60 % 60,
                seconds % 60
            )
        }
        // An `.ods` file stores a time of day in the form `PT18H30M00S`.
        Data::DurationIso(time) if time.starts_with("PT") => {
            time[2..].trim_end_matches('S').replace(['H', 'M'], ":")
        }
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            without_midnight(format!(
                "{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"
            ))
        }
        Data::DateTimeIso(time) => without_midnight(time.replace('T', " ")),
        // A spreadsheet shows 15 digits, which hides the rounding errors of its formulas.
        &Data::Float(number) => format!("{number:.14e}")
            .parse()
            .unwrap_or(number)
            .to_string(),
        _ => data.to_string().replace(['\r', '\n'], " "),
    }
}

/// Removes a trailing ` 00:00:00` from `date`. Workbooks store a date without a time as midnight.
fn without_midnight(date: String) -> String {
    date.trim_end_matches(" 00:00:00").to_owned()
}
