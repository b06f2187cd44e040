//! A file as a walk's feed. It waits for a head or a row to arrive, and leaves that unread. How much is
//! taken never depends on how much happens to be there.

use super::input::Medium;
use crate::notation::Purpose;
use crate::notation::line::inspect;
use crate::read::Source;
use crate::read::plan::Plan;
use crate::read::plan::feed::{Feed, Loaded};
use crate::read::plan::head::{HEAD_BYTES, HEAD_ROWS, Head, is_line_end};
use crate::read::table::cells::{Cells, MAX_ROW};
use common::LINE_LIMIT;
use std::io;

/// After each of this many rows, a head may be found long enough: a game, or a header of balls,
/// may stand below a heading or two.
const EARLY_ROWS: usize = 4;

/// The rows of a file, as they arrive.
pub struct Stream<'a, 's> {
    pub reader: &'a mut Source<'s>,
    /// Whether a person waits for the answer to each line that has marks or pins.
    is_awaited: bool,
}

/// How much of a head has arrived.
#[derive(Default)]
struct Arrival {
    length: usize,
    rows: usize,
    /// Whether it is all that a plan will get.
    is_whole: bool,
}

impl<'a, 's> Stream<'a, 's> {
    /// `stats` answers only at the end, and so waits for a whole head on a terminal too.
    pub fn new(reader: &'a mut Source<'s>, medium: Medium, purpose: Purpose) -> Self {
        let is_awaited = medium == Medium::Terminal && purpose != Purpose::Stats;
        Self { reader, is_awaited }
    }

    /// Waits for one more row of a head.
    fn extend(&mut self, head: &mut Arrival) -> io::Result<()> {
        let start = head.length;
        head.length = self.end_of_line(start)?;
        if head.length == HEAD_BYTES && start > 0 {
            // That line may go on, so the head ends before it.
            head.length = start;
        }
        head.rows += 1;
        let line = &self.reader.unread()[start..head.length];
        head.is_whole = line.is_empty()
            || head.rows == HEAD_ROWS
            || (self.is_awaited && inspect(line, |line| line.has_marks()));
        Ok(())
    }

    /// Returns where the first line from `start` on that is not empty ends, or else the input or the longest head.
    fn end_of_line(&mut self, start: usize) -> io::Result<usize> {
        let mut is_filled = false;
        for end in start..HEAD_BYTES {
            match self.reader.peek(end)? {
                Some(byte) if !is_line_end(&byte) => is_filled = true,
                Some(_) if !is_filled => {}
                _ => return Ok(end),
            }
        }
        Ok(HEAD_BYTES)
    }

    fn arrived(&self, head: &Arrival) -> Head<'_> {
        let Head { text, line } = self.unread();
        Head {
            text: &text[..head.length],
            line,
        }
    }
}

impl Feed for Stream<'_, '_> {
    type Error = io::Error;

    fn finds_row(&mut self) -> io::Result<bool> {
        while let Some(byte) = self.reader.peek(0)? {
            if !is_line_end(&byte) {
                return Ok(true);
            }
            self.reader.skip_line_end();
        }
        Ok(false)
    }

    fn unread(&self) -> Head<'_> {
        Head {
            text: self.reader.unread(),
            line: self.reader.place().line,
        }
    }

    fn line_length(&mut self) -> io::Result<Option<usize>> {
        Ok(self.reader.peek_line(LINE_LIMIT)?.map(<[u8]>::len))
    }

    fn load_row(&mut self, separator: u8, cells: &mut Cells) -> io::Result<Loaded> {
        let reader = &mut self.reader;
        loop {
            let arrived = reader.unread().len().min(MAX_ROW + 1);
            match cells.load(reader.unread(), separator) {
                Some(length) if length < arrived => return Ok(Loaded::Row),
                _ if arrived > MAX_ROW => {
                    return Ok(Loaded::Broken(format!(
                        "the row is longer than {MAX_ROW} bytes, or a quote in it is never closed"
                    )));
                }
                Some(_) if !reader.fill()? => return Ok(Loaded::Row),
                None if !reader.fill()? => {
                    return Ok(Loaded::Broken(
                        "a quote in this row is never closed".to_owned(),
                    ));
                }
                // A row that comes in many pieces is split again only when a line of it is whole.
                _ => drop(reader.peek_line(MAX_ROW)?),
            }
        }
    }

    fn head(&mut self) -> io::Result<Head<'_>> {
        let mut head = Arrival::default();
        while !head.is_whole {
            self.extend(&mut head)?;
        }
        Ok(self.arrived(&head))
    }

    fn early_plan(&mut self, plan: impl Fn(Head<'_>) -> Option<Plan>) -> io::Result<Option<Plan>> {
        let mut head = Arrival::default();
        for _ in 0..EARLY_ROWS {
            self.extend(&mut head)?;
            if head.is_whole {
                break;
            }
            if let Some(plan) = plan(self.arrived(&head)) {
                return Ok(Some(plan));
            }
        }
        Ok(None)
    }

    fn pass(&mut self, length: usize) -> io::Result<()> {
        self.reader.skip_bytes(length);
        if !self.reader.unread().first().is_some_and(is_line_end) {
            self.reader.skip_to_line_end()?;
        }
        self.reader.skip_line_end();
        Ok(())
    }
}
