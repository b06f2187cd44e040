//! Iterates over a file's rows, and returns each with its line number and the result of reading it.
//! A new header row starts a new table.
//!
//! Reading a file, examining a table in advance, testing a hint's flags and searching a sheet for
//! games all use this iterator. They differ only in what they do with each row:
//!
//! ```text
//! while let Some(plan) = walk.next_plan()? {
//!     while let Some(row) = walk.next_row()? { … }
//! }
//! ```

use super::headers::{HeaderDecision, PossibleHeader};
use super::stream::{Pace, Stream};
use super::values::Values;
use super::window::Window;
use super::{Body, Plan, Planner};
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::{BadRow, Outcome, RowGames};
use crate::read::row::remark::Topic;
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::cells::Cells;
use crate::read::table::classify::RowsSoFar;
use crate::read::table::header::ParsedHeader;
use crate::read::table::row_sums::RowSums;
use crate::read::table::team::Teams;
use crate::read::table::written_once::WrittenOnce;
use common::{LINE_LIMIT, Place, ReadError, Reader};
use std::io::{self, Read, Write};
use std::rc::Rc;

/// One row of a file, with its line number and the result of reading it. The row's text is not
/// copied: it stays in the input buffer until the next row is requested.
pub struct WalkedRow {
    pub line: u64,
    /// The row's length in bytes, without the line ending. It is 0 if the row has no end, as with
    /// an unclosed quote. For an overlong line, it is the length limit.
    pub length: usize,
    pub outcome: Outcome,
}

/// An iterator over a file's rows, which reads each row as games, a footer, an error and so on. At
/// each new header row, it decides afresh how to read the rows below.
pub struct Walk<'a, R, W: Write> {
    pub stream: Stream<'a, R, W>,
    planner: Planner<'a>,
    /// The line number of the current table's header row, or of the first game in a file without a
    /// table. Lines above it are skipped.
    body_line: u64,
    stage: Stage,
    /// The length of the row that was returned last, if it has not been consumed from the stream
    /// yet.
    unconsumed_length: Option<usize>,
    /// The cells of the table row that was returned last.
    pub cells: Cells,
    above: RowsSoFar,
    buffers: Buffers,
}

/// How the row iterator reads the next row.
enum Stage {
    /// It has not been decided yet how to read the next rows. If they start a new table directly
    /// after another one, this holds their header row.
    Unplanned(Option<ParsedHeader>),
    /// The next rows have one game each, in marks or pins. The field is set if the file began with
    /// a line such as `Name,Score`, in which case rows such as `Ann,90` are accepted too.
    Typed(Option<Rc<Table>>),
    Header(Rc<Table>),
    Table(Rc<Table>),
    /// The next rows are skipped, because their table cannot be read. The field has that table's
    /// titles, if they are known, so that the start of a different table can be recognised.
    Refused(Option<Vec<Vec<u8>>>),
}

/// The data that is collected in a first pass over a table's rows, in order to decide how to read
/// the table.
#[derive(Default)]
pub struct TableRows {
    /// The cells of all rows except footers, captions and comments.
    pub values: Values,
    /// The rows that are the sum of rows above them, such as a team's totals.
    pub sums: RowSums,
    /// Whether any row of the table contains a game, either as balls or as a score.
    pub has_games: bool,
    /// Whether any row of the table contains all the balls of a finished game.
    pub has_finished_card: bool,
    /// The line number of the next table's header row, if another table follows this one.
    pub next_table: Option<u64>,
}

impl<'a> Planner<'a> {
    /// Returns an iterator over the rows of `stream`.
    pub fn walk<R, W: Write>(self, stream: Stream<'a, R, W>) -> Walk<'a, R, W> {
        Walk {
            stream,
            planner: self,
            body_line: 0,
            stage: Stage::Unplanned(None),
            unconsumed_length: None,
            cells: Cells::default(),
            above: RowsSoFar::default(),
            buffers: Buffers::default(),
        }
    }

    /// Calls `take` with an iterator over the rows of `text`, which is in memory, and returns its
    /// result.
    pub(super) fn walk_over<T>(
        self,
        text: Window<'_>,
        take: impl FnOnce(Walk<'_, &[u8], io::Sink>) -> T,
    ) -> T {
        take(self.walk(Stream {
            reader: &mut Reader::new(text.text),
            first_line: text.line,
            pace: Pace::Patient,
        }))
    }

    /// Returns whether `table` gives each bowler's name only once, on the first of her rows. That
    /// is assumed if most rows have no name and [look like a continuation](Table::continues_block)
    /// of the row above.
    ///
    /// `rest` is the text of the remaining rows, and `named_rows` is the number of earlier rows
    /// that had a name.
    fn are_names_written_once(
        self,
        table: &Rc<Table>,
        named_rows: usize,
        rest: Window<'_>,
    ) -> bool {
        self.walk_over(rest, |mut walk| {
            walk.start_within(table.clone());
            let mut continuing = 0;
            let mut others = named_rows;
            while let Some(row) = walk.next_whole_row() {
                // Count the rows that `--where` leaves out too, so that the flag cannot change
                // whose games a row holds.
                if let Outcome::Games(_) | Outcome::Skipped(Topic::Unwanted | Topic::NoValue) =
                    row.outcome
                {
                    if table.continues_block(&walk.cells) {
                        continuing += 1;
                    } else {
                        others += 1;
                    }
                }
            }
            continuing > others
        })
    }

    /// Makes a first pass over a table, to collect its cells, its rows of team totals, and whether
    /// it has any games. `body` is the text below the header row. The pass stops where the next
    /// table starts.
    pub(super) fn rows_under(self, table: Table, body: Window<'_>) -> TableRows {
        self.walk_over(body, |mut walk| {
            walk.above.teams = Teams::collecting();
            walk.start_within(Rc::new(table));
            let mut rows = TableRows::default();
            while let Some(row) = walk.next_whole_row() {
                match row.outcome {
                    Outcome::Blank
                    | Outcome::Header
                    | Outcome::Footer(_)
                    | Outcome::Skipped(Topic::Comment | Topic::Caption) => continue,
                    Outcome::Games(games) => {
                        rows.has_games = true;
                        rows.has_finished_card |= games.card.is_some() && games.is_finished();
                        walk.recycle(games);
                    }
                    _ => {}
                }
                rows.values.add(row.line, &walk.cells);
            }
            if let Stage::Unplanned(_) = walk.stage {
                rows.next_table = Some(walk.stream.unread().line);
            }
            rows.sums = walk.above.teams.into_sums();
            rows
        })
    }
}

impl Walk<'_, &[u8], io::Sink> {
    /// Makes this iterator read its text as rows of `table`, without expecting a header row. Names
    /// are not copied down into rows that lack one.
    fn start_within(&mut self, table: Rc<Table>) {
        self.above.teams.start(&table);
        self.above.written_once.carries_names = Some(false);
        self.stage = Stage::Table(table);
    }

    /// Returns the next row of an input that is completely in memory. If that input was cut off
    /// inside a quoted cell, returns `None` there instead of an error.
    pub(super) fn next_whole_row(&mut self) -> Option<WalkedRow> {
        let row = self.next_row().ok()??;
        if row.length == 0 {
            self.stage = Stage::Refused(None);
            while let Ok(Some(_)) = self.next_row() {}
            return None;
        }
        Some(row)
    }
}

impl<R: Read, W: Write> Walk<'_, R, W> {
    /// Decides how to read the next part of the file, such as its next table. Call this at the
    /// start, and whenever [`Walk::next_row`] returns `None`. Returns `None` at the end of the
    /// input.
    pub fn next_plan(&mut self) -> io::Result<Option<Plan>> {
        if !self.stream.finds_row()? {
            return Ok(None);
        }
        let header = match &self.stage {
            Stage::Unplanned(header) => header.as_ref(),
            _ => None,
        };
        let plan = match self
            .stream
            .early_plan(|window| self.planner.early_plan(window, header))?
        {
            Some(plan) => plan,
            None => self.planner.plan(self.stream.window()?, header),
        };
        self.body_line = plan.line;
        if let Some(table) = plan.table() {
            self.above.teams.start(table);
            self.above.written_once = WrittenOnce::default();
        }
        self.stage = match &plan.body {
            Body::Unseen => Stage::Unplanned(None),
            Body::Typed => Stage::Typed(plan.heading_table.clone()),
            Body::Table(table) if table.header_length() > 0 => Stage::Header(table.clone()),
            Body::Table(table) => Stage::Table(table.clone()),
            Body::Refused(refusal) => Stage::Refused(refusal.kind.titles().map(<[_]>::to_vec)),
        };
        Ok(Some(plan))
    }

    /// Returns the next non-empty row. Returns `None` at the end of the input, and at the start of
    /// a new table, where [`Walk::next_plan`] must be called first.
    pub fn next_row(&mut self) -> io::Result<Option<WalkedRow>> {
        self.pass_row()?;
        if !self.stream.finds_row()? {
            return Ok(None);
        }
        let line = self.stream.unread().line;
        let read = match &self.stage {
            _ if line < self.body_line => Some((self.line_or_start()?, Outcome::Heading)),
            Stage::Unplanned(_) => None,
            Stage::Typed(_) => Some(self.typed_line()?),
            Stage::Header(table) => {
                let length = table.header_length();
                self.stage = Stage::Table(table.clone());
                Some((length, Outcome::Header))
            }
            Stage::Table(_) => self.table_row(line)?,
            Stage::Refused(_) => self.refused_line()?,
        };
        Ok(read.map(|(length, outcome)| {
            self.unconsumed_length = Some(length);
            WalkedRow {
                line,
                length,
                outcome,
            }
        }))
    }

    /// Consumes the row that was returned last, so that other code can continue reading after it.
    pub fn pass_row(&mut self) -> io::Result<()> {
        self.unconsumed_length
            .take()
            .map_or(Ok(()), |length| self.stream.pass(length))
    }

    /// Keeps the allocation of `games`, to reuse it for the next row.
    pub fn recycle(&mut self, games: Box<RowGames>) {
        self.buffers.recycle(games);
    }

    fn typed_line(&mut self) -> io::Result<(usize, Outcome)> {
        let Some(length) = self.stream.line_length()? else {
            let line = self.stream.unread().line;
            let cause = ReadError::LongLine(Place { line, column: 1 }).reason();
            return Ok((LINE_LIMIT, Outcome::Fault(BadRow::new(0, cause))));
        };
        let text = &self.stream.unread().text[..length];
        let parser = self.planner.parser;
        if let Stage::Typed(Some(table)) = &self.stage
            && let Some(games) = table.scores_among_typed(text, parser, &mut self.buffers)
        {
            return Ok((length, Outcome::Games(games)));
        }
        let outcome = match typed::read(text, parser, &mut self.buffers) {
            Ok(games) => games.map_or(Outcome::Blank, Outcome::Games),
            Err(bad) => Outcome::Fault(bad),
        };
        Ok((length, outcome))
    }

    /// Reads the next row of the current table. Returns `None` if it is the header row of a new
    /// table.
    fn table_row(&mut self, line: u64) -> io::Result<Option<(usize, Outcome)>> {
        let Stage::Table(table) = &self.stage else {
            return Ok(None);
        };
        if let Err(cause) = self.stream.load_row(table.separator(), &mut self.cells)? {
            return Ok(Some((0, Outcome::Fault(BadRow::new(0, cause)))));
        }
        let length = self.cells.length();
        let once = &mut self.above.written_once;
        if once.carries_names.is_none() && table.continues_block(&self.cells) {
            let rest = self.stream.window()?;
            once.carries_names = Some(self.planner.are_names_written_once(
                table,
                once.named_rows,
                rest,
            ));
        }
        let row = table.classify(
            line,
            &self.cells,
            self.planner.parser,
            &mut self.above,
            &mut self.buffers,
        );
        let possible = PossibleHeader {
            table,
            as_row: &row.outcome,
        };
        let decision = if row.may_be_header {
            match self.planner.judge_alone(possible, self.cells.row()) {
                Ok(decision) => decision,
                Err(guess) => {
                    self.planner
                        .judge_by_rows_below(possible, guess, self.stream.lookahead()?)
                }
            }
        } else {
            HeaderDecision::Row
        };
        Ok(match decision {
            HeaderDecision::Row => {
                if !matches!(
                    row.outcome,
                    Outcome::Footer(_) | Outcome::Skipped(Topic::Comment)
                ) {
                    self.above.written_once.remember(table, &self.cells);
                }
                Some((length, row.outcome))
            }
            HeaderDecision::Repeated => {
                self.above.teams.start(table);
                Some((length, Outcome::Header))
            }
            HeaderDecision::Header(header) => {
                self.stage = Stage::Unplanned(Some(header));
                None
            }
        })
    }

    /// Skips one line while the current table is unreadable, and returns the line's length. Returns
    /// `None` instead if the line is the header row of a new table.
    fn refused_line(&mut self) -> io::Result<Option<(usize, Outcome)>> {
        let length = self.line_or_start()?;
        if let Stage::Refused(Some(titles)) = &self.stage
            && self.stream.unread().line > self.body_line
            && let text = &self.stream.unread().text[..length]
            && let Some(header) = self.planner.header_after_refusal(text, titles)
        {
            self.stage = Stage::Unplanned(Some(Ok(header)));
            return Ok(None);
        }
        Ok(Some((length, Outcome::Refused)))
    }

    /// Returns the length of the next line, or the maximum line length if it is longer than that.
    fn line_or_start(&mut self) -> io::Result<usize> {
        Ok(self.stream.line_length()?.unwrap_or(LINE_LIMIT))
    }
}
