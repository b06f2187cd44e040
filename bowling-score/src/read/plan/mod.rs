//! Decides how a file is read, from its head.
//!
//! 1. [`start`] goes past the headings, to the first typed game or to a header. Whether a row is a header,
//!    there or below a table, is for [`headers`] alone to say.
//! 2. [`survey`] says what each column below a header holds, by its values.
//! 3. From those, [`explained`] learns how each sum is made, [`dates`] how dates are written, and
//!    [`audit`] what the header has left unread. [`table`] makes a table's plan of them.
//! 4. [`unknown`] looks at a table whose titles mean nothing to the program. There and in the audit, [`likely`] says
//!    which columns the sheet shows to be games, once [`explained`] has ruled out sums, means and handicaps.
//!    If it shows none, the user gets a [`column_list`].
//! 5. A plan only has a [`Proposal`] for its doubts. When a message needs it, [`hints`] makes flags of that,
//!    and gives them only if they pass a [`trial`] on the head.
//!
//! The [`walk`] goes over the rows of a [`stream`] by those plans, for the reading and for steps 2 and 5 alike.

mod audit;
mod column_list;
mod dates;
#[cfg(feature = "workbooks")]
pub mod evidence;
mod explained;
pub mod head;
mod headers;
pub mod headings;
pub mod hints;
mod likely;
mod names;
mod start;
pub mod stream;
pub mod survey;
mod table;
mod trial;
mod unknown;
mod values;
pub mod walk;

use crate::notation::Purpose;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::read::row::outcome::BadRow;
use crate::read::row::remark::Remark;
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::choices::Choices;
use crate::read::table::columns::Role;
use crate::read::table::header::Guess;
use crate::read::table::proposal::Proposal;
use common::LINE_LIMIT;
use common::internal::cli::Hint;
use head::{Head, OwnedHead};
use start::{FirstRow, Start};
use std::rc::Rc;
use unknown::UnknownTable;

/// Why a table of scores under unknown titles is refused.
const NO_SCORES_KNOWN: &str = "these rows seem to hold scores, but no known title says which";

/// How the rows of a file are read: a table's up to the next header, and typed games to the end.
pub struct Plan {
    /// The head that the plan was made from.
    pub head: OwnedHead,
    /// The line that the body starts at. Those above it are headings.
    pub line: u64,
    pub body: Body,
    /// The notes and warnings on what the plan passes over, takes and doubts.
    pub remarks: Vec<LineRemark>,
    /// What is said below a refusal, before any flags.
    pub hints: Vec<Hint>,
    /// The flags that would answer a refusal or a table's doubts, if the sheet leaves no choice.
    pub proposal: Option<Proposal>,
    /// The list of columns, which the user gets wherever no flags can be given.
    pub column_list: Option<Hint>,
}

impl Plan {
    /// Returns the plan for a `body` that begins at this `start` of a `head`.
    fn new(head: Head<'_>, start: Head<'_>, body: Body) -> Self {
        Self {
            head: OwnedHead::new(head),
            line: start.line,
            body,
            remarks: Vec::new(),
            hints: Vec::new(),
            proposal: None,
            column_list: None,
        }
    }

    fn refuse(&mut self, kind: Refused, fault: BadRow) {
        self.body = Body::Refused(Refusal { kind, fault });
    }

    /// Adds a `remark` on the body as a whole.
    fn remark(&mut self, remark: Remark) {
        self.remarks.push(LineRemark {
            line: self.line,
            text: Vec::new(),
            remark,
        });
    }

    /// Returns the plan's head without the headings.
    pub fn start(&self) -> Head<'_> {
        let head = self.head.get();
        let start = head.at_line(self.line);
        start.unwrap_or(head.below(head.text.len()))
    }

    /// Returns the plan's table, if its body is one.
    pub fn table(&self) -> Option<&Rc<Table>> {
        match &self.body {
            Body::Table(table) => Some(table),
            _ => None,
        }
    }
}

/// A remark on a line of a head.
pub struct LineRemark {
    pub line: u64,
    pub text: Vec<u8>,
    pub remark: Remark,
}

/// What stands below the headings.
pub enum Body {
    /// The head has nothing but headings.
    Unseen,
    /// Typed games. Under a heading such as `Name,Score`, a row of its table may stand among them.
    Typed {
        heading: Option<Rc<Table>>,
    },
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
    /// Returns the plan for the rows that start with a whole `head`. Below another table, its first row is this `header`.
    fn plan(self, head: Head<'_>, header: Option<&Guess>) -> Plan {
        self.plan_from(self.start(head, header), head)
    }

    /// Plans from only the first rows of a head, or returns `None` if that takes more of them.
    fn early_plan(self, head: Head<'_>, header: Option<&Guess>) -> Option<Plan> {
        let start = self.start(head, header);
        let is_settled = match &start.row {
            FirstRow::Typed => self.is_finished_game(start.rest.first_line()),
            FirstRow::Header(Ok(header)) => self.says_enough(header, start.rest),
            _ => false,
        };
        is_settled.then(|| self.plan_from(start, head))
    }

    fn plan_from(self, start: Start<'_>, head: Head<'_>) -> Plan {
        let mut plan = Plan::new(head, start.rest, Body::Unseen);
        match &start.row {
            FirstRow::Missing => {
                plan.line = head.lines().last().unwrap_or(head).line + 1;
                unknown::advise(&mut plan, UnknownTable::find(head).as_ref());
            }
            FirstRow::Typed => self.plan_typed(&mut plan, head, &start),
            FirstRow::Header(Ok(header)) => self.plan_table(&mut plan, header, start.rest),
            FirstRow::Header(Err(bad)) => self.refuse_header(&mut plan, bad, start.rest),
            FirstRow::OtherFormat(fault) => plan.refuse(Refused::File, fault.clone()),
        }
        if self.parser.purpose == Purpose::Stats
            && let Some(captions) = plan
                .table()
                .and_then(|table| headings::captions_across(&start, table))
        {
            plan.remark(captions);
        }
        let headings = headings::remarks(&start, &plan.body, self.parser);
        plan.remarks.splice(..0, headings);
        plan
    }

    /// Whether any line of `head` is a whole typed game.
    fn has_finished_game(self, head: Head<'_>) -> bool {
        head.lines()
            .any(|line| self.is_finished_game(line.first_line()))
    }

    /// Plans the lines from the `start` on as typed games, unless they are a table that is not understood.
    fn plan_typed(self, plan: &mut Plan, head: Head<'_>, start: &Start<'_>) {
        let heading = start.heading_header.as_deref();
        plan.body = Body::Typed {
            heading: heading.map(|header| Rc::new(Table::on_trial(header))),
        };
        let mut table = None;
        if heading.is_none() && !self.has_finished_game(start.rest) {
            table = UnknownTable::find(head);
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
        // Titles such as `XP` may pass for a game, but the row below them does not.
        let below = || {
            fault_in(table.first_line)
                .filter(|fault| table.header_line == Some(plan.line) && fault.is_other_column)
        };
        let fault = first.or_else(below)?;
        let has_balls = plan
            .proposal
            .as_ref()
            .is_some_and(|proposal| !proposal.columns(Role::Game).is_empty());
        Some(if has_balls || !table.has_like_scores() {
            fault
        } else {
            BadRow::new(0, NO_SCORES_KNOWN)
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
