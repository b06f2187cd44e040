//! Decides how a file is read, and iterates over its rows.
//!
//! A *window* of text goes in: all the rows of a table, up to 4 MiB. A [`Plan`] comes out, which
//! says where the games begin and what each column holds. Start reading at [`walk`], the row
//! iterator, which asks the [`Planner`] for a plan at each new table. The planner works in these
//! steps:
//!
//! 1. [`start`] skips the [`headings`], up to the first typed game or header row. [`headers`]
//!    decides whether a row is a header row.
//! 2. [`table`] goes over the table's rows once, and stores their cells in [`values`]. [`survey`]
//!    then classifies each column by its values.
//! 3. [`explained`] finds the sums, means and handicaps, [`dates`] the order of the dates,
//!    [`summaries`] the rows of highs and means, and [`names`] the columns of names. [`audit`]
//!    finds the columns that the header row leaves unread.
//! 4. If no title is known, [`unknown`] looks for a table anyway. [`likely_games`] suggests its
//!    columns of games, and otherwise the user gets a [`column_list`].
//! 5. When a message needs a suggestion, [`hints`] turns it into flags, which must pass a
//!    [`trial`].

mod audit;
mod column_list;
mod dates;
#[cfg(feature = "workbooks")]
pub mod evidence;
mod explained;
mod headers;
pub mod headings;
pub mod hints;
mod likely_games;
mod names;
mod start;
pub mod stream;
mod summaries;
pub mod survey;
mod table;
mod trial;
mod unknown;
mod values;
pub mod walk;
pub mod window;

use crate::notation::Purpose;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::read::row::outcome::BadRow;
use crate::read::row::remark::Remark;
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::choices::Choices;
use crate::read::table::header::ParsedHeader;
use crate::read::table::proposal::Proposal;
use common::LINE_LIMIT;
use start::{FirstRow, Start};
use std::rc::Rc;
use tooling::cli::Hint;
use unknown::UnknownTable;
use window::{LOOKAHEAD, OwnedWindow, Window};

/// The error message for a table that seems to hold scores, but has no recognised title for them.
pub const NO_SCORES_KNOWN: &str = "these rows seem to hold scores, but no known title says which";

/// Describes how to read the next part of a file. That part is either one table, up to the next
/// header row, or lines with one game each, up to the end of the file.
pub struct Plan {
    /// The text that was examined to decide how to read this part of the file. It is at most 4 MiB
    /// long.
    pub window: OwnedWindow,
    /// The line number of the header row or the first game. The lines above it are skipped.
    pub line: u64,
    pub body: Body,
    /// The columns of a line such as `Name,Score` that was skipped at the top of a file of games in
    /// marks. They are kept so that a later row such as `Ann,90` can still be read as a score.
    pub heading_table: Option<Rc<Table>>,
    /// The notes and warnings about the table as a whole, such as which columns are read.
    pub remarks: Vec<Remark>,
    /// The line number of the first row that seems to hold scores, in a table whose titles are not
    /// recognised.
    pub unknown_scores: Option<u64>,
    /// Advice to print below the error if this part of the file cannot be read. It comes before any
    /// suggested flags.
    pub hints: Vec<Hint>,
    /// The `--column` flags to suggest for an error or a warning, if the sheet shows clearly how it
    /// should be read.
    pub proposal: Option<Proposal>,
    /// A hint that lists the table's columns and asks the user to choose among them. It is shown
    /// when no flags can be suggested.
    pub column_list: Option<Hint>,
}

impl Plan {
    /// Creates a blank [`Plan`], to be filled in with the decisions on how to read the text in
    /// `window`. `start` says at which line the games begin.
    fn new(window: Window<'_>, start: &Start<'_>) -> Self {
        let heading_header = start.heading_header.as_deref();
        Self {
            window: OwnedWindow::new(window),
            line: start.rest.line,
            body: Body::Unseen,
            heading_table: heading_header.map(|header| Rc::new(Table::from_titles(header))),
            remarks: Vec::new(),
            unknown_scores: None,
            hints: Vec::new(),
            proposal: None,
            column_list: None,
        }
    }

    fn refuse(&mut self, kind: Refused, fault: BadRow) {
        self.body = Body::Refused(Refusal { kind, fault });
    }

    /// Returns the examined text without the lines that are skipped at its top, so that it starts
    /// at the header row or the first game.
    pub fn start(&self) -> Window<'_> {
        let window = self.window.get();
        let start = window.at_line(self.line);
        start.unwrap_or_else(|| window.below(window.text.len()))
    }

    /// Returns the description of the table in this part of the file. Returns `None` if the part is
    /// not a table, or is a table that cannot be read.
    pub fn table(&self) -> Option<&Rc<Table>> {
        match &self.body {
            Body::Table(table) => Some(table),
            _ => None,
        }
    }
}

/// The format of a part of a file, not counting any skipped lines at its top: one game on each
/// line, a table, or something that cannot be read.
pub enum Body {
    /// No game or header row has been found yet. All lines so far are skipped text, such as a
    /// league's name.
    Unseen,
    /// The file is not a table, but has one game on each line, written in marks or pins.
    Typed,
    Table(Rc<Table>),
    Refused(Refusal),
}

/// The reason why a table or a whole file is not read. It is reported once, and not for each row.
pub struct Refusal {
    pub kind: Refused,
    /// The error to report for the unreadable table or file. Its position is within the first row.
    pub fault: BadRow,
}

/// The kind of table or file that cannot be read at all, as opposed to one with errors in single
/// rows.
#[derive(PartialEq)]
pub enum Refused {
    /// A table of games whose header row is ambiguous or contradicts the values below it. Contains
    /// the column titles.
    Header(Vec<Vec<u8>>),
    /// A table that has totals instead of games, such as a league's standings. Contains the column
    /// titles.
    Totals(Vec<Vec<u8>>),
    /// A table in which no column title is recognised as games or scores.
    UnknownTable,
    /// The whole file cannot be read, because it is in another format, such as JSON, or lacks the
    /// columns that the user's flags name.
    File,
}

impl Refused {
    /// Returns the column titles of the unreadable table, or `None` if it has no recognised header
    /// row. The titles let reading resume at the next header row that differs from them.
    pub fn titles(&self) -> Option<&[Vec<u8>]> {
        match self {
            Self::Header(titles) | Self::Totals(titles) => Some(titles),
            Self::UnknownTable | Self::File => None,
        }
    }
}

/// Decides how each part of a file is read: where the games begin, and what each column holds. It
/// takes the user's flags into account.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub parser: Parser,
    pub choices: &'a Choices,
}

impl Planner<'_> {
    /// Examines the text in `window`, and decides how to read the rows at its start. If the first
    /// row has already been parsed as a header row, `header` is that result.
    fn plan(self, window: Window<'_>, header: Option<&ParsedHeader>) -> Plan {
        self.plan_from(self.start(window, header), window)
    }

    /// Tries to decide how to read a file from only its first few rows, which are in `window`, so
    /// that output can start early. Returns `None` if more rows are needed.
    fn early_plan(self, window: Window<'_>, header: Option<&ParsedHeader>) -> Option<Plan> {
        let start = self.start(window, header);
        let is_settled = match &start.row {
            FirstRow::Typed => self.is_finished_game(start.rest.first_line()),
            FirstRow::Header(Ok(header)) => self.can_plan_early(header, start.rest),
            _ => false,
        };
        is_settled.then(|| self.plan_from(start, window))
    }

    fn plan_from(self, start: Start<'_>, window: Window<'_>) -> Plan {
        // Every table after the first copies only its own text. Otherwise a file of many small
        // tables would take quadratic time.
        let own_text = |next_table: Option<u64>| match next_table {
            Some(line) if start.follows_table => window.above(line),
            _ => window,
        };
        let mut plan;
        match &start.row {
            FirstRow::Missing => {
                plan = Plan::new(window, &start);
                plan.line = window.lines().last().unwrap_or(window).line + 1;
                unknown::advise(&mut plan, UnknownTable::find(window).as_ref());
            }
            FirstRow::Typed => {
                plan = Plan::new(window, &start);
                self.plan_typed(&mut plan, window, start.rest);
            }
            FirstRow::Header(Ok(header)) => {
                let (header, rows) = self.first_walk(header, start.rest);
                plan = Plan::new(own_text(rows.next_table), &start);
                self.plan_table(&mut plan, &header, rows, start.rest);
            }
            FirstRow::Header(Err(bad)) => {
                plan = Plan::new(own_text(Some(start.rest.line + 1)), &start);
                self.refuse_header(&mut plan, bad, start.rest);
            }
            FirstRow::OtherFormat(fault) => {
                plan = Plan::new(window, &start);
                plan.refuse(Refused::File, fault.clone());
            }
        }
        if self.parser.purpose == Purpose::Stats {
            plan.remarks.extend(headings::captions_across(&plan));
        }
        plan
    }

    /// Returns whether one of the first lines of `window` is a finished game in marks or pins.
    fn has_finished_game(self, window: Window<'_>) -> bool {
        let mut lines = window.lines().take(LOOKAHEAD);
        lines.any(|line| self.is_finished_game(line.first_line()))
    }

    /// Sets `plan` to read the text `rest` as one game on each line. If the lines turn out to be a
    /// table with unrecognised titles, sets it to report an error instead.
    fn plan_typed(self, plan: &mut Plan, window: Window<'_>, rest: Window<'_>) {
        plan.body = Body::Typed;
        let mut table = None;
        // Below a heading such as `Name,Score`, a line that does not parse is a mistyped game, and
        // no sign of an unrecognised table.
        let expects_games = plan
            .heading_table
            .as_ref()
            .is_some_and(|table| table.roles().has_names());
        if !expects_games && !self.has_finished_game(rest) {
            table = UnknownTable::find(window);
            unknown::advise(plan, table.as_ref());
        }
        if let Some(unmet) = self.choices.unmet() {
            plan.refuse(Refused::File, BadRow::new(0, unmet));
        } else if !plan.hints.is_empty()
            && let Some(fault) = self.fault_of_unknown(plan, table.as_ref())
        {
            plan.refuse(Refused::UnknownTable, fault);
        }
    }

    /// Returns an error if lines that were expected to hold one game each are really a `table` with
    /// unrecognised titles, or scores separated by spaces. Returns `None` if they may be games
    /// after all.
    fn fault_of_unknown(self, plan: &Plan, table: Option<&UnknownTable>) -> Option<BadRow> {
        let fault_in = |line| self.fault_as_typed(plan.start().at_line(line)?.first_line());
        let Some(table) = table else {
            return fault_in(plan.line).map(|_| BadRow::new(0, NO_SCORES_KNOWN));
        };
        let has_header = table.header_line.is_some();
        let first = fault_in(plan.line).filter(|fault| has_header || fault.is_other_column);
        // The first line may parse as a game by chance, if it has titles such as `XP` or scores
        // below 100. A row with higher scores cannot.
        let later = || {
            let mut faults = table
                .rows_with_high_scores()
                .filter_map(|row| self.fault_as_typed(row));
            faults.find(|fault| fault.is_other_column)
        };
        let fault = first.or_else(later)?;
        Some(if plan.unknown_scores.is_some() {
            BadRow::new(0, NO_SCORES_KNOWN)
        } else {
            fault
        })
    }

    /// Tries to parse the line `text` as one game in marks or pins, and returns the error if that
    /// fails.
    fn fault_as_typed(self, text: &[u8]) -> Option<BadRow> {
        if text.len() > LINE_LIMIT {
            return Some(BadRow::new(0, "this row is no game"));
        }
        inspect(text, |line| typed::card(line, text, self.parser)).err()
    }
}
