//! Waits for a head or a row to arrive, and leaves it unread. How much is taken never depends on
//! how much happens to be there.

use crate::notation::Purpose;
use crate::notation::line::inspect;
use crate::read::Source;
use crate::read::plan::head::{HEAD_BYTES, HEAD_ROWS, Head, is_line_end};
use crate::read::plan::hints::Reach;
use crate::read::table::cells::{Cells, MAX_ROW};
use common::internal::cli::Document;
use std::io;

/// After each of this many rows, a head may be found long enough: a game, or a header of balls,
/// may stand below a heading or two.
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

/// A file or a sheet that is read.
pub struct Input {
    pub document: Document,
    pub medium: Medium,
    /// What the flags of a hint on it may be used on. There is at least one.
    pub reaches: Vec<Reach>,
}

/// How much of a head has arrived.
pub struct Arrival {
    length: usize,
    rows: usize,
    /// Whether it is all that a plan will get.
    is_whole: bool,
    /// Whether a person waits for the answer to each line that has marks or pins.
    is_awaited: bool,
}

impl Arrival {
    /// Nothing yet of the head that starts at the next row. `stats` answers only at the end, and so
    /// waits for all of it on a terminal too.
    pub fn new(medium: Medium, purpose: Purpose) -> Self {
        Self {
            length: 0,
            rows: 0,
            is_whole: false,
            is_awaited: medium == Medium::Terminal && purpose != Purpose::Stats,
        }
    }

    /// Waits for one more row. False if that makes the head whole, or too long to be planned early.
    pub fn next_early_row(&mut self, reader: &mut Source<'_>) -> io::Result<bool> {
        self.next_row(reader)?;
        Ok(!self.is_whole && self.rows <= EARLY_ROWS)
    }

    /// Waits for the rest of the head.
    pub fn complete(&mut self, reader: &mut Source<'_>) -> io::Result<()> {
        while !self.is_whole {
            self.next_row(reader)?;
        }
        Ok(())
    }

    /// What has arrived.
    pub fn head<'a>(&self, reader: &'a Source<'_>) -> Head<'a> {
        Head {
            text: &reader.unread()[..self.length],
            line: reader.place().line,
        }
    }

    fn next_row(&mut self, reader: &mut Source<'_>) -> io::Result<()> {
        let start = self.length;
        self.length = end_of_line(reader, start)?;
        if self.length == HEAD_BYTES && start > 0 {
            // That line may go on, so the head ends before it.
            self.length = start;
        }
        self.rows += 1;
        let line = &reader.unread()[start..self.length];
        self.is_whole = line.is_empty()
            || self.rows == HEAD_ROWS
            || (self.is_awaited && inspect(line, |line| line.has_marks()));
        Ok(())
    }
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
