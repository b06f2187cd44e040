//! The one walk over a file's rows. It gives each row with its place and its outcome, and follows later headers.
//!
//! Reading a file, surveying a table, trying a hint and looking at a sheet all take this walk, and differ only
//! in what they do with a row:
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

/// A row that the walk has come to. Its text starts the stream's unread bytes, until the walk goes on.
pub struct WalkedRow {
    pub line: u64,
    /// In bytes, without the line end. It is 0 for a row whose end is not found, and less than all of a line that is too long.
    pub length: usize,
    pub outcome: Outcome,
}

/// A walk that is under way.
pub struct Walk<'a, R, W: Write> {
    pub stream: Stream<'a, R, W>,
    planner: Planner<'a>,
    /// The line that the plan's body starts at.
    body_line: u64,
    stage: Stage,
    /// The length of the last row that was given, until the stream has passed it.
    in_hand: Option<usize>,
    /// The cells of the last row of a table that was given.
    pub cells: Cells,
    above: RowsSoFar,
    buffers: Buffers,
}

/// What the walk expects below the headings.
enum Stage {
    /// Rows that need a plan. Below a table, the first of them is this header.
    Unplanned(Option<ParsedHeader>),
    /// Typed lines, perhaps under a heading that gives a table.
    Typed(Option<Rc<Table>>),
    Header(Rc<Table>),
    Table(Rc<Table>),
    /// Rows that are not read. If they stand under known titles, a header with other titles ends them.
    Refused(Option<Vec<Vec<u8>>>),
}

/// What a first walk over a table's rows has found.
#[derive(Default)]
pub struct TableRows {
    /// The cells of the rows that may be bowlers'. Footers, captions and comments are left out.
    pub values: Values,
    /// The rows that add up others.
    pub sums: RowSums,
    /// Whether any row has given a game or a score.
    pub has_games: bool,
    /// Whether any row has given the balls of a finished game.
    pub has_finished_card: bool,
    /// The line of the header that ends the table, if there is one.
    pub next_table: Option<u64>,
}

impl<'a> Planner<'a> {
    /// Starts a walk at the top of a `stream`.
    pub fn walk<R, W: Write>(self, stream: Stream<'a, R, W>) -> Walk<'a, R, W> {
        Walk {
            stream,
            planner: self,
            body_line: 0,
            stage: Stage::Unplanned(None),
            in_hand: None,
            cells: Cells::default(),
            above: RowsSoFar::default(),
            buffers: Buffers::default(),
        }
    }

    /// Gives a walk over the `text` in memory to `take`, and returns its result. Such a walk cannot fail.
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

    /// Returns whether most rows of a `table` leave out their name and [go on with the bowler above](Table::continues_block).
    /// `rest` has the rows that come after so many `named_rows`.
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
                // The rows that `--where` leaves out count too, so that it changes no row's bowler.
                if let Outcome::Games(_) | Outcome::Passed(Topic::Unwanted | Topic::NoValue) =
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

    /// Returns the rows of a `table` that `body` starts with, up to the next header.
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
                    | Outcome::Passed(Topic::Comment | Topic::Caption) => continue,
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
    /// Takes the text for rows of a `table` whose header is above it. No name is carried down.
    fn start_within(&mut self, table: Rc<Table>) {
        self.above.teams.start(&table);
        self.above.written_once.carries_names = Some(false);
        self.stage = Stage::Table(table);
    }

    /// Returns the next row of a window. A window may end inside a quoted cell, which is no fault of its file, and ends the walk.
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
    /// Plans the next rows, once [`Walk::next_row`] has given all of the last plan's. Returns `None` at the end of the input.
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

    /// Returns the next row that is not empty, or `None` if the present plan holds for no more.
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
            self.in_hand = Some(length);
            WalkedRow {
                line,
                length,
                outcome,
            }
        }))
    }

    /// Moves past the last row that was given, so that another reader can go on from there.
    pub fn pass_row(&mut self) -> io::Result<()> {
        self.in_hand
            .take()
            .map_or(Ok(()), |length| self.stream.pass(length))
    }

    /// Takes back a row's `games`, so that the next row needs no new memory.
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

    /// Reads a row of the table, or returns `None` at the header of another.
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
                    Outcome::Footer(_) | Outcome::Passed(Topic::Comment)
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

    /// Passes over a line that is not read, or returns `None` at the header of a table that may be.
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

    /// Returns the length of the next line, or of as much of it as a line may have.
    fn line_or_start(&mut self) -> io::Result<usize> {
        Ok(self.stream.line_length()?.unwrap_or(LINE_LIMIT))
    }
}
