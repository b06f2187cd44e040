//! Decides how a file is read, from its window.
//!
//! 1. [`start`] goes past the headings, to the first typed game or to a header. Whether a row is a header,
//!    there or below a table, is for [`headers`] alone to say.
//! 2. [`survey`] says what each column below a header holds, by its values.
//! 3. From those, [`explained`] learns how each sum is made, [`dates`] how dates are written, and
//!    [`audit`] what the header has left unread. [`table`] makes a table's plan of them.
//! 4. [`unknown`] looks at a table whose titles mean nothing to the program. There and in the audit, [`likely_games`] says
//!    which columns the sheet shows to be games, once [`explained`] has ruled out sums, means and handicaps.
//!    If it shows none, the user gets a [`column_list`].
//! 5. A plan only has a [`Proposal`] for its doubts. When a message needs it, [`hints`] makes flags of that,
//!    and gives them only if they pass a [`trial`] on the window.
//!
//! The [`walk`] goes over the rows of a [`stream`] by those plans, for the reading and for steps 2 and 5 alike.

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

/// Why a table of scores under unknown titles is refused.
pub const NO_SCORES_KNOWN: &str = "these rows seem to hold scores, but no known title says which";

/// How the rows of a file are read: a table's up to the next header, and typed games to the end.
pub struct Plan {
    /// The window that the plan was made from.
    pub window: OwnedWindow,
    /// The line that the body starts at. Those above it are headings.
    pub line: u64,
    pub body: Body,
    /// The table that the last heading would give as a header, as `Name,Score` would. Its rows may stand among typed games.
    pub heading_table: Option<Rc<Table>>,
    /// The notes and warnings on what the plan takes and doubts in its body.
    pub remarks: Vec<Remark>,
    /// The line of the first row of scores, if they stand under titles that are not known.
    pub unknown_scores: Option<u64>,
    /// What is said below a refusal, before any flags.
    pub hints: Vec<Hint>,
    /// The flags that would answer a refusal or a table's doubts, if the sheet leaves no choice.
    pub proposal: Option<Proposal>,
    /// The list of columns, which the user gets wherever no flags can be given.
    pub column_list: Option<Hint>,
}

impl Plan {
    /// Returns a plan that has no body yet, for the rows that begin at this `start` of a `window`.
    fn new(window: Window<'_>, start: &Start<'_>) -> Self {
        let heading_header = start.heading_header.as_deref();
        Self {
            window: OwnedWindow::new(window),
            line: start.rest.line,
            body: Body::Unseen,
            heading_table: heading_header.map(|header| Rc::new(Table::on_trial(header))),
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

    /// Returns the plan's window without the headings.
    pub fn start(&self) -> Window<'_> {
        let window = self.window.get();
        let start = window.at_line(self.line);
        start.unwrap_or_else(|| window.below(window.text.len()))
    }

    /// Returns the plan's table, if its body is one.
    pub fn table(&self) -> Option<&Rc<Table>> {
        match &self.body {
            Body::Table(table) => Some(table),
            _ => None,
        }
    }
}

/// What stands below the headings.
pub enum Body {
    /// The window has nothing but headings.
    Unseen,
    /// Typed games.
    Typed,
    Table(Rc<Table>),
    Refused(Refusal),
}

/// Why a table or a whole file is not read. It is told once, and not row by row.
pub struct Refusal {
    pub kind: Refused,
    /// The fault, which lies in the first row of the body.
    pub fault: BadRow,
}

/// What is refused.
#[derive(PartialEq)]
pub enum Refused {
    /// A table of games with these titles, for its header.
    Header(Vec<Vec<u8>>),
    /// A table of totals with these titles, such as standings.
    Totals(Vec<Vec<u8>>),
    /// A table whose titles are not known.
    UnknownTable,
    /// A file of another kind than the program or the user's flags can take. No row of it is to blame.
    File,
}

impl Refused {
    /// Returns the titles, if the refused rows stand under known ones. Another table may then follow.
    pub fn titles(&self) -> Option<&[Vec<u8>]> {
        match self {
            Self::Header(titles) | Self::Totals(titles) => Some(titles),
            Self::UnknownTable | Self::File => None,
        }
    }
}

/// Makes plans for the purpose and the flags that the user has given.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub parser: Parser,
    pub choices: &'a Choices,
}

impl Planner<'_> {
    /// Returns the plan for the rows that start with a whole `window`. Below another table, its first row is this `header`.
    fn plan(self, window: Window<'_>, header: Option<&ParsedHeader>) -> Plan {
        self.plan_from(self.start(window, header), window)
    }

    /// Plans from only the first rows of a window, or returns `None` if that takes more of them.
    fn early_plan(self, window: Window<'_>, header: Option<&ParsedHeader>) -> Option<Plan> {
        let start = self.start(window, header);
        let is_settled = match &start.row {
            FirstRow::Typed => self.is_finished_game(start.rest.first_line()),
            FirstRow::Header(Ok(header)) => self.says_enough(header, start.rest),
            _ => false,
        };
        is_settled.then(|| self.plan_from(start, window))
    }

    fn plan_from(self, start: Start<'_>, window: Window<'_>) -> Plan {
        // A later table keeps only its own text, so that many small tables take no longer than one large one.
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

    /// Returns whether one of the first lines of `window` is a whole typed game.
    fn has_finished_game(self, window: Window<'_>) -> bool {
        let mut lines = window.lines().take(LOOKAHEAD);
        lines.any(|line| self.is_finished_game(line.first_line()))
    }

    /// Plans the `rest` of a `window` as typed games, unless it is a table that is not understood.
    fn plan_typed(self, plan: &mut Plan, window: Window<'_>, rest: Window<'_>) {
        plan.body = Body::Typed;
        let mut table = None;
        // Below a heading such as `Name,Score`, a line that is no game is a mistyped one.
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

    /// Returns the fault of a `plan`'s rows, if they are no typed games, and rather this `table` or scores with blanks between them.
    fn fault_of_unknown(self, plan: &Plan, table: Option<&UnknownTable>) -> Option<BadRow> {
        let fault_in = |line| self.fault_as_typed(plan.start().at_line(line)?.first_line());
        let Some(table) = table else {
            return fault_in(plan.line).map(|_| BadRow::new(0, NO_SCORES_KNOWN));
        };
        let has_header = table.header_line.is_some();
        let first = fault_in(plan.line).filter(|fault| has_header || fault.is_other_column);
        // Titles such as `XP` and scores below 100 may pass for a game, but higher scores do not.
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

    /// Returns why the line `text` is no typed game, if it is none.
    fn fault_as_typed(self, text: &[u8]) -> Option<BadRow> {
        if text.len() > LINE_LIMIT {
            return Some(BadRow::new(0, "this row is no game"));
        }
        inspect(text, |line| typed::card(line, text, self.parser)).err()
    }
}
