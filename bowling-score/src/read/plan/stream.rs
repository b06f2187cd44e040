//! Waits for a window or a row to arrive, and leaves it unread. How much is taken never depends on
//! how much happens to be there.

use super::Plan;
use super::window::{LOOKAHEAD, WINDOW_BYTES, Window, is_line_end};
use crate::notation::line::inspect;
use crate::read::table::cells::{Cells, MAX_ROW};
use common::{LINE_LIMIT, Reader};
use std::io::{self, Read, Write};

/// After each of this many rows, a window may be found long enough: a game, or a header of balls,
/// may stand below a heading or two.
const EARLY_ROWS: usize = 4;

/// The rows of a file or of a window, as they arrive.
pub struct Stream<'r, R, W: Write> {
    pub reader: &'r mut Reader<R, W>,
    /// The number of the reader's first line.
    pub first_line: u64,
    pub pace: Pace,
}

/// How soon the rows of a stream are to be answered.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Nobody waits, so each plan gets its whole window.
    Patient,
    /// A plan is made as soon as the first rows settle it.
    Prompt,
    /// A person waits for the answer to each line that has marks or pins, so such a line also ends a window.
    Typing,
}

/// How much of a window has arrived.
#[derive(Default)]
struct ArrivedRows {
    length: usize,
    rows: usize,
    /// Whether no more of it will be waited for, row by row.
    is_whole: bool,
}

impl<R: Read, W: Write> Stream<'_, R, W> {
    /// Waits for one more row of a window.
    fn extend(&mut self, window: &mut ArrivedRows) -> io::Result<()> {
        let start = window.length;
        window.length = self.end_of_line(start)?;
        if window.length == WINDOW_BYTES && start > 0 {
            // That line may go on, so the window ends before it.
            window.length = start;
        }
        window.rows += 1;
        let line = &self.reader.unread()[start..window.length];
        window.is_whole = line.is_empty()
            || window.rows == LOOKAHEAD
            || (self.pace == Pace::Typing && inspect(line, |line| line.has_marks()));
        Ok(())
    }

    /// Returns where the first line from `start` on that is not empty ends, or else the input or the longest window.
    fn end_of_line(&mut self, start: usize) -> io::Result<usize> {
        let mut is_filled = false;
        for end in start..WINDOW_BYTES {
            match self.reader.peek(end)? {
                Some(byte) if !is_line_end(&byte) => is_filled = true,
                Some(_) if !is_filled => {}
                _ => return Ok(end),
            }
        }
        Ok(WINDOW_BYTES)
    }

    fn arrived(&self, window: &ArrivedRows) -> Window<'_> {
        let Window { text, line } = self.unread();
        Window {
            text: &text[..window.length],
            line,
        }
    }

    /// Moves past empty lines. Returns false at the end of the input.
    pub fn finds_row(&mut self) -> io::Result<bool> {
        while let Some(byte) = self.reader.peek(0)? {
            if !is_line_end(&byte) {
                return Ok(true);
            }
            self.reader.skip_line_end();
        }
        Ok(false)
    }

    /// Returns all that has arrived, from the next row on.
    pub fn unread(&self) -> Window<'_> {
        Window {
            text: self.reader.unread(),
            line: self.first_line + self.reader.place().line - 1,
        }
    }

    /// Waits for the next line, and returns its length unless that is above [`LINE_LIMIT`].
    pub fn line_length(&mut self) -> io::Result<Option<usize>> {
        Ok(self.reader.peek_line(LINE_LIMIT)?.map(<[u8]>::len))
    }

    /// Waits for the next row of a table and loads it into `cells`, or says why the bytes are none.
    pub fn load_row(&mut self, separator: u8, cells: &mut Cells) -> io::Result<Result<(), String>> {
        let reader = &mut self.reader;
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

    /// Waits for the window that starts at the next row. It ends with a whole line, if it has one.
    pub fn window(&mut self) -> io::Result<Window<'_>> {
        if self.pace == Pace::Typing {
            return self.lookahead();
        }
        let is_cut = self.reader.peek(WINDOW_BYTES)?.is_some();
        let mut window = self.unread();
        if is_cut {
            let last_line_end = window.text[..=WINDOW_BYTES].iter().rposition(is_line_end);
            window.text = &window.text[..last_line_end.unwrap_or(WINDOW_BYTES)];
        }
        Ok(window)
    }

    /// Waits for the next [`LOOKAHEAD`] lines.
    pub fn lookahead(&mut self) -> io::Result<Window<'_>> {
        let mut window = ArrivedRows::default();
        while !window.is_whole {
            self.extend(&mut window)?;
        }
        Ok(self.arrived(&window))
    }

    /// Offers the first few rows to `plan` as they arrive, and returns the first plan that it makes of them.
    pub fn early_plan(
        &mut self,
        plan: impl Fn(Window<'_>) -> Option<Plan>,
    ) -> io::Result<Option<Plan>> {
        if self.pace == Pace::Patient {
            return Ok(None);
        }
        let mut window = ArrivedRows::default();
        for _ in 0..EARLY_ROWS {
            self.extend(&mut window)?;
            if window.is_whole {
                break;
            }
            if let Some(plan) = plan(self.arrived(&window)) {
                return Ok(Some(plan));
            }
        }
        Ok(None)
    }

    /// Moves past a row of this `length`, and past the rest of its last line.
    pub fn pass(&mut self, length: usize) -> io::Result<()> {
        self.reader.skip_bytes(length);
        if !self.reader.unread().first().is_some_and(is_line_end) {
            self.reader.skip_to_line_end()?;
        }
        self.reader.skip_line_end();
        Ok(())
    }
}
