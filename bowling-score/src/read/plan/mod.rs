//! Decides how a file is read, from its head and without any I/O.
//!
//! 1. [`start`] goes past the headings, to the first typed game or to a header. Whether a row is a header,
//!    there or below a table, is for [`headers`] alone to say.
//! 2. [`survey`] says what each column below a header holds, by its values.
//! 3. From those, [`sums`] learns how each sum is made, [`dates`] how dates are written, and
//!    [`audit`] what the header has left unread. [`table`] makes a table's plan of them.
//! 4. [`unknown`] looks at a table whose titles mean nothing to the program.
//! 5. A plan only has a [`proposal`] for its doubts. When a message needs it, [`hints`] makes flags of that,
//!    and gives them only if they pass a [`trial`] on the head.

mod audit;
mod dates;
#[cfg(feature = "workbooks")]
pub mod evidence;
pub mod head;
pub mod headers;
pub mod headings;
pub mod hints;
mod proposal;
mod start;
mod sums;
mod survey;
mod table;
mod trial;
mod unknown;

pub use proposal::Tip;

use crate::notation::Purpose;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::read::row::outcome::BadRow;
use crate::read::row::remark::Remark;
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::choices::Choices;
use crate::read::table::header::Guess;
use common::LINE_LIMIT;
use head::{Head, OwnedHead};
use proposal::Proposal;
use start::{FirstRow, Start};
use unknown::UnknownTable;

/// How the rows of a file are read: a table's up to the next header, and typed games to the end.
pub struct Plan {
    /// What it was made from.
    pub head: OwnedHead,
    /// How many bytes of the head stand above the body: the headings, and a header.
    pub skipped: usize,
    pub body: Body,
    /// What it passes over, takes and doubts.
    pub remarks: Vec<LineRemark>,
}

/// A remark on a line of a head.
pub struct LineRemark {
    pub line: u64,
    pub text: Vec<u8>,
    pub remark: Remark,
}

/// What stands below the headings.
pub enum Body {
    /// The head does not show it. If no game ever comes, the tips may say why.
    Unseen(Vec<Tip>),
    /// Typed games. Under a heading such as `Name,Score`, a row of its table may stand among them.
    Typed {
        heading: Option<Box<Table>>,
    },
    /// A table, with the flags that would answer its doubts.
    Table(Box<Table>, Proposal),
    Refused(Refusal),
}

/// Why a table or a whole file is not read. It is told once, and not row by row.
pub struct Refusal {
    pub kind: Refused,
    /// It lies in the first row of the body.
    pub fault: BadRow,
    pub tips: Vec<Tip>,
}

/// What is refused.
#[derive(Clone, Copy, PartialEq)]
pub enum Refused {
    /// A table of games, for its header. If the head shows another table after it, its rows have this length.
    Header(Option<usize>),
    /// A table of totals, such as standings, with its length as for a header.
    Totals(Option<usize>),
    /// A table whose titles are not known.
    UnknownTable,
    /// A file of another kind than the program or the user's flags can take. No row of it is to blame.
    File,
}

/// What the user has said, and a plan is made for.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub parser: Parser,
    pub choices: &'a Choices,
}

impl Planner<'_> {
    /// The plan for the rows that start with a whole `head`. Below another table, its first row is this `header`.
    pub fn plan(self, head: Head<'_>, header: Option<&Guess>) -> Plan {
        self.plan_from(self.start(head, header), head)
    }

    /// As [`Planner::plan`], for the first rows of a head. `None` if it needs more of them.
    ///
    /// Statistics come at the end, so they lose nothing by waiting for the whole head.
    pub fn early_plan(self, head: Head<'_>, header: Option<&Guess>) -> Option<Plan> {
        if self.parser.purpose == Purpose::Stats {
            return None;
        }
        let start = self.start(head, header);
        let is_settled = match &start.row {
            FirstRow::Typed => self.is_finished_game(start.rest.first_line()),
            FirstRow::Header(Ok(header)) => self.says_enough(header, start.rest),
            _ => false,
        };
        is_settled.then(|| self.plan_from(start, head))
    }

    fn plan_from(self, start: Start<'_>, head: Head<'_>) -> Plan {
        let mut skipped = head.text.len() - start.rest.text.len();
        let mut remarks = Vec::new();
        let body = match &start.row {
            FirstRow::Missing => {
                Body::Unseen(unknown::tips(head, UnknownTable::find(head).as_ref()))
            }
            FirstRow::Typed => match self.refusal_of_typed(head, &start) {
                Some(refusal) => Body::Refused(refusal),
                None => Body::Typed {
                    heading: start
                        .heading_header
                        .as_deref()
                        .map(Table::on_trial)
                        .map(Box::new),
                },
            },
            FirstRow::Header(Ok(header)) => {
                let body = self.plan_table(header, start.rest, &mut remarks);
                if matches!(body, Body::Table(..)) {
                    skipped += header.length;
                }
                body
            }
            FirstRow::Header(Err(bad)) => Body::Refused(self.refuse_header(bad, start.rest)),
            FirstRow::OtherFormat(fault) => Body::Refused(Refusal {
                kind: Refused::File,
                fault: fault.clone(),
                tips: Vec::new(),
            }),
        };
        let headings = headings::remarks(&start.headings, &body, self.parser).into_iter();
        let remarks = remarks.into_iter().map(|remark| LineRemark {
            line: start.rest.line,
            text: Vec::new(),
            remark,
        });
        let remarks = headings.chain(remarks).collect();
        Plan {
            head: OwnedHead::new(head),
            skipped,
            remarks,
            body,
        }
    }

    /// Whether any line of `head` is a whole typed game.
    fn has_finished_game(self, head: Head<'_>) -> bool {
        head.lines()
            .any(|line| self.is_finished_game(line.first_line()))
    }

    /// Why the lines from the `start` on are not read as typed games, if they are not.
    fn refusal_of_typed(self, head: Head<'_>, start: &Start<'_>) -> Option<Refusal> {
        let is_typed = start.heading_header.is_some() || self.has_finished_game(start.rest);
        let (table, tips) = if is_typed {
            (None, Vec::new())
        } else {
            let table = UnknownTable::find(head);
            let tips = unknown::tips(head, table.as_ref());
            (table, tips)
        };
        if let Some(unmet) = self.choices.unmet() {
            return Some(Refusal {
                kind: Refused::File,
                fault: BadRow::new(0, unmet),
                tips,
            });
        }
        if tips.is_empty() {
            return None;
        }
        let text = start.rest.first_line();
        let fault = if text.len() > LINE_LIMIT {
            BadRow::new(0, "this row is no game")
        } else {
            inspect(text, |line| typed::card(line, text, self.parser)).err()?
        };
        let is_table =
            table.is_none_or(|table| table.header_line.is_some()) || fault.is_other_column;
        is_table.then_some(Refusal {
            kind: Refused::UnknownTable,
            fault,
            tips,
        })
    }
}
