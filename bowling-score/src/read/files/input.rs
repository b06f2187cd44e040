//! Waits for a head or a row to arrive, and leaves it unread. How much is taken never depends on
//! how much happens to be there.

use crate::notation::line::inspect;
use crate::read::Source;
use crate::read::plan::head::{HEAD_BYTES, HEAD_ROWS, Head, is_line_end};
use crate::read::table::cells::{Cells, MAX_ROW};
use std::io;

/// After each of this many rows, a head may be found long enough: a game, or a header of balls,
/// may stand below a title or two.
const EARLY_ROWS: usize = 4;

/// Where a file comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// A file or a pipe.
    Text,
    /// A person, who waits for each answer.
    Terminal,
    /// A workbook's sheet, whose places are cells.
    Sheet,
}

/// The text of the head that starts at the next row. It ends early if its plan `is_final`, and on a
/// terminal with the first line that has marks or pins.
pub fn head(
    reader: &mut Source<'_>,
    medium: Medium,
    is_final: impl Fn(Head<'_>) -> bool,
) -> io::Result<Vec<u8>> {
    let line = reader.place().line;
    let mut length = 0;
    for rows in 1..=HEAD_ROWS {
        let start = length;
        length = end_of_line(reader, start)?;
        if length == HEAD_BYTES && start > 0 {
            // That line may go on, so the head ends before it.
            length = start;
        }
        let text = &reader.unread()[..length];
        let is_awaited =
            medium == Medium::Terminal && inspect(&text[start..], |line| line.has_marks());
        if length == start || is_awaited || (rows <= EARLY_ROWS && is_final(Head { text, line })) {
            break;
        }
    }
    Ok(reader.unread()[..length].to_vec())
}

/// Where the first line from `start` on that is not empty ends, or else the input or the longest head.
fn end_of_line(reader: &mut Source<'_>, start: usize) -> io::Result<usize> {
    let mut is_filled = false;
    for end in start..HEAD_BYTES {
        match reader.peek(end)? {
            Some(byte) if !is_line_end(&byte) => is_filled = true,
            Some(_) if !is_filled => {}
            _ => return Ok(end),
        }
    }
    Ok(HEAD_BYTES)
}

/// Loads the next row into `cells`, or says why the bytes are none.
pub fn row(
    reader: &mut Source<'_>,
    separator: u8,
    cells: &mut Cells,
) -> io::Result<Result<(), String>> {
    loop {
        let arrived = reader.unread().len().min(MAX_ROW + 1);
        match cells.load(reader.unread(), separator) {
            Some(length) if length < arrived => return Ok(Ok(())),
            _ if arrived > MAX_ROW => {
                return Ok(Err(format!(
                    "the row is longer than {MAX_ROW} bytes, or a quote in it is never closed"
                )));
            }
            Some(_) if !reader.fill()? => return Ok(Ok(())),
            None if !reader.fill()? => {
                return Ok(Err("a quote in this row is never closed".to_owned()));
            }
            // A row that comes in many pieces is split again only when a line of it is whole.
            _ => drop(reader.peek_line(MAX_ROW)?),
        }
    }
}
