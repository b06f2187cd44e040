//! Decides how a file is read: once, from its head, and without any I/O.
//!
//! 1. [`start`] goes past the titles, to the first typed game or to a header.
//! 2. [`survey`] says what each column below a header holds, by its values.
//! 3. From those, [`sums`] learns how each sum is made, [`dates`] how dates are written, and
//!    [`audit`] what the header has left unread. [`table`] makes a table's plan of them.
//! 4. [`unknown`] looks at a table whose titles mean nothing to the program.
//! 5. [`flags`] writes the flags that a hint proposes, and tries them on the head.

mod audit;
mod dates;
#[cfg(feature = "workbooks")]
pub mod evidence;
mod flags;
pub mod head;
mod start;
mod sums;
mod survey;
mod table;
pub mod titles;
mod unknown;

use crate::notation::error::OTHER_COLUMNS;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::read::row::outcome::BadRow;

use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::choices::Choices;

use common::LINE_LIMIT;
use head::Head;
use start::{FirstRow, Start};

use titles::Title;
use unknown::UnknownTable;

/// How the rows of a file are read, up to its end or its next header.
pub struct Plan<'a> {
    pub titles: Vec<Title<'a>>,
    /// How many bytes of the head stand above the body: the titles, and a header.
    pub skipped: usize,
    pub body: Body,
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
    /// Whether a longer head would change nothing that matters, so that answers need not wait.
    pub is_final: bool,
}

/// What stands below the titles.
pub enum Body {
    /// The head does not show it. If no game ever comes, the hint may say why.
    Unseen {
        hint: Option<String>,
    },
    /// Typed games. Under a title such as `Name,Score`, a row of its table may stand among them.
    Typed {
        title: Option<Box<Table>>,
    },
    Table(Box<Table>),
    /// A header of games that is refused for this fault.
    BadHeader(BadRow),
    /// A table with unknown titles, which is refused for this fault in its first row.
    UnknownTable(BadRow),
    /// A file that is refused as a whole, for this reason.
    Refused(String),
}

/// What the user has said, and a plan is made for.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub parser: Parser,
    pub choices: &'a Choices,
}

impl Planner<'_> {
    /// The plan for the rows that start with `head`. Below another table, it starts with the header of
    /// the `next_table`, which is then no title.
    pub fn plan<'a>(self, head: Head<'a>, next_table: Option<&Table>) -> Plan<'a> {
        if let Some(table) = next_table {
            return self.plan_table(table.clone(), head, head);
        }
        let start = self.start(head);
        let rest = start.rest;
        let mut plan = match start.row {
            FirstRow::Missing => {
                let hint = UnknownTable::find(head).and_then(|table| table.hint(self, head));
                Plan::new(Body::Unseen { hint })
            }
            FirstRow::Typed => match self.refusal_of_typed(head, &start) {
                Some(refusal) => Plan::new(refusal),
                None => Plan {
                    is_final: self.is_finished_game(rest.first_line()),
                    ..Plan::new(Body::Typed {
                        title: start.title_table.map(Box::new),
                    })
                },
            },
            FirstRow::Table(table) => self.plan_table(*table, rest, head),
            FirstRow::BadHeader(bad) => Plan::new(Body::BadHeader(self.refuse_header(bad, head))),
            FirstRow::OtherFormat(cause) => Plan::new(Body::Refused(cause)),
        };
        plan.titles = start.titles;
        plan.skipped += head.text.len() - rest.text.len();
        plan
    }

    /// Whether any line of `head` is a whole typed game.
    fn has_finished_game(self, head: Head<'_>) -> bool {
        head.lines()
            .any(|line| self.is_finished_game(line.first_line()))
    }

    /// Why the lines from the `start` on are not read as typed games, if they are not. A table that is
    /// not understood is refused once, and not row by row.
    fn refusal_of_typed(self, head: Head<'_>, start: &Start<'_>) -> Option<Body> {
        let rest = start.rest;
        let is_typed = start.title_table.is_some() || self.has_finished_game(rest);
        let table = if is_typed {
            None
        } else {
            UnknownTable::find(head)
        };
        if let Some(unmet) = self.choices.unmet() {
            return Some(Body::Refused(
                match table.and_then(|table| table.hint(self, head)) {
                    Some(hint) => format!("{unmet}\nhint: {hint}"),
                    None => unmet,
                },
            ));
        }
        let table = table?;
        let text = rest.first_line();
        let bad = if text.len() > LINE_LIMIT {
            BadRow::new(0, "this row is no game")
        } else {
            inspect(text, |line| typed::card(line, text, self.parser)).err()?
        };
        if table.header_line.is_none() && bad.hint.as_deref() != Some(OTHER_COLUMNS) {
            return None;
        }
        Some(Body::UnknownTable(
            bad.with_further_hint(table.hint(self, head)?),
        ))
    }
}

impl Plan<'_> {
    fn new(body: Body) -> Self {
        Self {
            titles: Vec::new(),
            skipped: 0,
            body,
            notes: Vec::new(),
            warnings: Vec::new(),
            is_final: false,
        }
    }
}
