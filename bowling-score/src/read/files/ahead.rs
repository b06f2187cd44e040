//! Waits for as much input as it takes to tell what a row is, and leaves it unread.

use crate::read::Source;
use crate::read::table::cells::{Cells, MAX_ROW};
use std::io;

/// How many lines below a title may show what it is.
const MAX_LINES: usize = 32;

/// The cells of the next row, or why the bytes are none.
pub fn row(reader: &mut Source<'_>, separator: u8) -> io::Result<Result<Cells, String>> {
    reader.peek_line(MAX_ROW)?;
    loop {
        let arrived = reader.unread().len().min(MAX_ROW + 1);
        match Cells::split(reader.unread(), separator) {
            Some(cells) if cells.length < arrived => return Ok(Ok(cells)),
            _ if arrived > MAX_ROW => {
                return Ok(Err(format!(
                    "the row is longer than {MAX_ROW} bytes, or a quote in it is never closed"
                )));
            }
            cells if !reader.fill()? => {
                return Ok(cells.ok_or("a quote in this row is never closed".to_owned()));
            }
            _ => {}
        }
    }
}

/// The first answer that `ask` has for a line after the next `skipped` bytes. Unless it `waits`, it
/// looks only at what has arrived.
pub fn below(
    reader: &mut Source<'_>,
    skipped: usize,
    waits: bool,
    mut ask: impl FnMut(&[u8]) -> Option<bool>,
) -> io::Result<bool> {
    let (mut start, mut lines) = (skipped, 0);
    for end in skipped..skipped + MAX_ROW {
        let byte = match waits {
            true => reader.peek(end)?,
            false => reader.unread().get(end).copied(),
        };
        if let None | Some(b'\n' | b'\r') = byte {
            lines += usize::from(end > start);
            match (end > start)
                .then(|| ask(&reader.unread()[start..end]))
                .flatten()
            {
                None if byte.is_some() && lines < MAX_LINES => start = end + 1,
                answer => return Ok(answer == Some(true)),
            }
        }
    }
    Ok(false)
}
