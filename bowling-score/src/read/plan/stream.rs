//! Waits for a row or for a table's text to arrive, without consuming it. The amount returned never
//! depends on how the input is split into reads.

use super::Plan;
use super::window::{LOOKAHEAD, WINDOW_BYTES, Window, is_line_end};
use crate::notation::line::inspect;
use crate::read::table::cells::{Cells, MAX_ROW};
use common::{LINE_LIMIT, Reader};
use std::io::{self, Read, Write};

/// The number of rows at the top of a file from which the program tries to detect the format,
/// before it waits for the rest. This allows for a line or two of text before the first game or
/// header row.
const EARLY_ROWS: usize = 4;

/// A reader that can wait for whole rows, and look at them before they are consumed.
pub struct Stream<'r, R, W: Write> {
    pub reader: &'r mut Reader<R, W>,
    /// The line number, within the whole file, of the first line that `reader` returns.
    pub first_line: u64,
    pub pace: Pace,
}

/// How long to wait for more input before deciding how to read it.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Waits for all of a table's rows, up to 4 MiB, before deciding how to read them. Used for
    /// statistics, which are printed only at the end anyway.
    Patient,
    /// Starts producing results as soon as the input's format is clear. If the first few rows leave
    /// it unclear, waits for all rows.
    Prompt,
    /// Starts producing results at the first line that has marks or pins. This is for a person at a
    /// terminal, who expects an answer after each line.
    Typing,
}

/// The amount of unread input, in bytes and in rows, that has been buffered in order to detect the
/// file's format.
#[derive(Default)]
struct ArrivedRows {
    length: usize,
    rows: usize,
    /// Whether to stop waiting for more rows, because the input has ended or there are enough rows
    /// to determine its format.
    is_whole: bool,
}

impl<R: Read, W: Write> Stream<'_, R, W> {
    /// Waits for one more line of input, and adds it to `window`.
    fn extend(&mut self, window: &mut ArrivedRows) -> io::Result<()> {
        let start = window.length;
        window.length = self.end_of_line(start)?;
        if window.length == WINDOW_BYTES && start > 0 {
            // The size limit may have cut this line short, so leave it out.
            window.length = start;
        }
        window.rows += 1;
        let line = &self.reader.unread()[start..window.length];
        window.is_whole = line.is_empty()
            || window.rows == LOOKAHEAD
            || (self.pace == Pace::Typing && inspect(line, |line| line.has_marks()));
        Ok(())
    }

    /// Returns the offset of the end of the first non-empty line at or after the offset `start`,
    /// waiting for input if necessary. Stops early at the end of the input or after 4 MiB.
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

    /// Returns the buffered input that has not been consumed, with its line number.
    pub fn unread(&self) -> Window<'_> {
        Window {
            text: self.reader.unread(),
            line: self.first_line + self.reader.place().line - 1,
        }
    }

    /// Waits for the next line, and returns its length in bytes, or `None` if it is longer than
    /// [`LINE_LIMIT`].
    pub fn line_length(&mut self) -> io::Result<Option<usize>> {
        Ok(self.reader.peek_line(LINE_LIMIT)?.map(<[u8]>::len))
    }

    /// Waits for the next row of a table and splits it into `cells`. The inner error says that the
    /// row is too long or has an unclosed quote.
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
                // Wait for a complete line before splitting again, so that a row that arrives in
                // many small pieces is not split after each piece.
                _ => drop(reader.peek_line(MAX_ROW)?),
            }
        }
    }

    /// Waits for the next 4 MiB of input or for its end, and returns that text, cut after a whole
    /// line.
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

    /// Waits until the next [`LOOKAHEAD`] lines have arrived or the input ends, and returns them
    /// without consuming them.
    pub fn lookahead(&mut self) -> io::Result<Window<'_>> {
        let mut window = ArrivedRows::default();
        while !window.is_whole {
            self.extend(&mut window)?;
        }
        Ok(self.arrived(&window))
    }

    /// Tries to decide early how to read the input. Each time one of the first few rows arrives,
    /// calls `plan` with the text so far. Returns the first `Some` result, or `None` if those rows
    /// are not enough.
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

    /// Consumes a row of `length` bytes, with the rest of its last line and the line end.
    pub fn pass(&mut self, length: usize) -> io::Result<()> {
        self.reader.skip_bytes(length);
        if !self.reader.unread().first().is_some_and(is_line_end) {
            self.reader.skip_to_line_end()?;
        }
        self.reader.skip_line_end();
        Ok(())
    }
}
