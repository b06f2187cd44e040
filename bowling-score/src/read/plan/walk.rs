//! The one walk over a file's rows. It gives each row with its place and its outcome, and follows later headers.
//!
//! Reading a file, surveying a table, trying a hint and looking at a sheet all take this walk, and differ only
//! in what they do with a row:
//!
//! ```text
//! while let Some(plan) = walk.next_plan(feed)? {
//!     while let Some(row) = walk.next_row(feed)? { … }
//! }
//! ```

use super::feed::{Feed, Loaded};
use super::head::Head;
use super::headers::{Ruling, Suspect};
use super::{Body, Plan, Planner};
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::{BadRow, Outcome, RowGames};
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::cells::Cells;
use crate::read::table::header::Guess;
use crate::read::table::team::Team;
use common::{LINE_LIMIT, Place, ReadError};
use std::rc::Rc;

/// A row that the walk has come to. Its text starts the feed's unread bytes, until the walk goes on.
pub struct WalkedRow {
    pub line: u64,
    /// In bytes, without the line end. Of a line that is too long, only so much has been looked at.
    pub length: usize,
    pub outcome: Outcome,
}

/// A walk that is under way.
pub struct Walk<'a> {
    planner: Planner<'a>,
    /// The line that the plan's body starts at.
    body_line: u64,
    stage: Stage,
    /// The length of the last row that was given, until the feed has passed it.
    in_hand: Option<usize>,
    cells: Cells,
    buffers: Buffers,
}

/// What the walk expects below the headings.
enum Stage {
    /// Rows that need a plan. Below a table, the first of them is this header.
    Unplanned(Option<Guess>),
    /// Typed lines, perhaps under a heading that gives a table.
    Typed(Option<Rc<Table>>),
    Header(Rc<Table>),
    Table(Rc<Table>, Team),
    /// Rows that are not read. If they stand under known titles, a header with other titles ends them.
    Refused(Option<Vec<Vec<u8>>>),
}

/// The rows of a head that one plan holds for.
pub struct Section {
    pub plan: Plan,
    pub rows: Vec<WalkedRow>,
}

impl<'a> Planner<'a> {
    /// Starts a walk at the top of a file.
    pub fn walk(self) -> Walk<'a> {
        self.walk_from(Stage::Unplanned(None))
    }

    /// Starts a walk at the first row of a `table`.
    pub(super) fn walk_under(self, table: Table) -> Walk<'a> {
        let team = Team::new(&table);
        self.walk_from(Stage::Table(Rc::new(table), team))
    }

    fn walk_from(self, stage: Stage) -> Walk<'a> {
        Walk {
            planner: self,
            body_line: 0,
            stage,
            in_hand: None,
            cells: Cells::default(),
            buffers: Buffers::default(),
        }
    }

    /// Returns the tables of a `head`, and whatever stands in the place of one.
    pub(super) fn sections(self, mut head: Head<'_>) -> Vec<Section> {
        let mut walk = self.walk();
        let mut sections = Vec::new();
        while let Ok(Some(plan)) = walk.next_plan(&mut head) {
            let mut rows = Vec::new();
            while let Ok(Some(row)) = walk.next_row(&mut head) {
                rows.push(row);
            }
            sections.push(Section { plan, rows });
        }
        sections
    }
}

impl Walk<'_> {
    /// Plans the next rows, once [`Walk::next_row`] has given all of the last plan's. Returns `None` at the end of the input.
    pub fn next_plan<F: Feed>(&mut self, feed: &mut F) -> Result<Option<Plan>, F::Error> {
        if !feed.finds_row()? {
            return Ok(None);
        }
        let header = match &self.stage {
            Stage::Unplanned(header) => header.as_ref(),
            _ => None,
        };
        let plan = match feed.early_plan(|head| self.planner.early_plan(head, header))? {
            Some(plan) => plan,
            None => self.planner.plan(feed.head()?, header),
        };
        self.body_line = plan.line;
        self.stage = match &plan.body {
            Body::Unseen => Stage::Unplanned(None),
            Body::Typed { heading } => Stage::Typed(heading.clone()),
            Body::Table(table) if table.header_length() > 0 => Stage::Header(table.clone()),
            Body::Table(table) => Stage::Table(table.clone(), Team::new(table)),
            Body::Refused(refusal) => Stage::Refused(refusal.kind.titles().map(<[_]>::to_vec)),
        };
        Ok(Some(plan))
    }

    /// Returns the next row that is not empty, or `None` if the present plan holds for no more.
    pub fn next_row<F: Feed>(&mut self, feed: &mut F) -> Result<Option<WalkedRow>, F::Error> {
        self.pass_row(feed)?;
        if !feed.finds_row()? {
            return Ok(None);
        }
        let line = feed.unread().line;
        let read = match &self.stage {
            _ if line < self.body_line => Some((line_or_start(feed)?, Outcome::Heading)),
            Stage::Unplanned(_) => None,
            Stage::Typed(_) => Some(self.typed_line(feed)?),
            Stage::Header(table) => {
                let length = table.header_length();
                self.stage = Stage::Table(table.clone(), Team::new(table));
                Some((length, Outcome::Header))
            }
            Stage::Table(..) => self.table_row(feed)?,
            Stage::Refused(_) => self.refused_line(feed)?,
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

    /// Moves the `feed` past the last row that was given, so that another reader can go on from there.
    pub fn pass_row<F: Feed>(&mut self, feed: &mut F) -> Result<(), F::Error> {
        self.in_hand
            .take()
            .map_or(Ok(()), |length| feed.pass(length))
    }

    /// Returns the cells of the last row of a table that was given.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Takes back a row's `games`, so that the next row needs no new memory.
    pub fn recycle(&mut self, games: RowGames) {
        self.buffers.recycle(games);
    }

    fn typed_line<F: Feed>(&mut self, feed: &mut F) -> Result<(usize, Outcome), F::Error> {
        let Some(length) = feed.line_length()? else {
            let line = feed.unread().line;
            let cause = ReadError::LongLine(Place { line, column: 1 }).reason();
            return Ok((LINE_LIMIT, Outcome::Fault(BadRow::new(0, cause))));
        };
        let text = &feed.unread().text[..length];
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
    fn table_row<F: Feed>(&mut self, feed: &mut F) -> Result<Option<(usize, Outcome)>, F::Error> {
        let Stage::Table(table, team) = &mut self.stage else {
            return Ok(None);
        };
        match feed.load_row(table.separator(), &mut self.cells)? {
            Loaded::Row => {}
            Loaded::Broken(cause) => return Ok(Some((0, Outcome::Fault(BadRow::new(0, cause))))),
            Loaded::Nothing => return Ok(None),
        }
        let length = self.cells.length();
        let row = table.classify(&self.cells, self.planner.parser, team, &mut self.buffers);
        if !row.may_be_header {
            return Ok(Some((length, row.outcome)));
        }
        let suspect = Suspect {
            table,
            as_row: &row.outcome,
        };
        let ruling = match self.planner.judge_alone(suspect, self.cells.row()) {
            Ok(ruling) => ruling,
            Err(guess) => self
                .planner
                .judge_by_rows_below(suspect, guess, feed.head()?),
        };
        Ok(match ruling {
            Ruling::Row => Some((length, row.outcome)),
            Ruling::Repeated => {
                *team = Team::new(table);
                Some((length, Outcome::Header))
            }
            Ruling::Header(header) => {
                self.stage = Stage::Unplanned(Some(header));
                None
            }
        })
    }

    /// Passes over a line that is not read, or returns `None` at the header of a table that may be.
    fn refused_line<F: Feed>(
        &mut self,
        feed: &mut F,
    ) -> Result<Option<(usize, Outcome)>, F::Error> {
        let length = line_or_start(feed)?;
        if let Stage::Refused(Some(titles)) = &self.stage
            && feed.unread().line > self.body_line
            && self
                .planner
                .ends_refused_table(&feed.unread().text[..length], titles)
        {
            self.stage = Stage::Unplanned(None);
            return Ok(None);
        }
        Ok(Some((length, Outcome::Refused)))
    }
}

/// Returns the length of the next line, or of as much of it as a line may have.
fn line_or_start<F: Feed>(feed: &mut F) -> Result<usize, F::Error> {
    Ok(feed.line_length()?.unwrap_or(LINE_LIMIT))
}
