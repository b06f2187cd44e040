//! Finds where the games begin.

use super::Planner;
use super::head::Head;
use super::headers::Sign;
use super::headings::{Heading, OtherFormats, TypedKind, may_be_game};
use crate::read::row::outcome::BadRow;
use crate::read::row::typed;
use crate::read::table::header::{Candidate, Guess};
use common::LINE_LIMIT;

/// The first row of a head that is no heading.
pub struct Start<'a> {
    pub headings: Vec<Heading<'a>>,
    /// The last heading that reads as a header, as `Name,Score` does.
    pub heading_header: Option<Box<Candidate>>,
    /// The head from that row on.
    pub rest: Head<'a>,
    pub row: FirstRow,
}

/// What the first row below the headings is.
pub enum FirstRow {
    /// There is none: the head is all headings.
    Missing,
    /// A typed game, sound or not.
    Typed,
    /// A header, sound or not, or the first row of a table that has none.
    Header(Guess),
    /// The start of a file that cannot be read, for this reason.
    OtherFormat(BadRow),
}

impl Planner<'_> {
    /// Goes down the `head` until a row is no heading. Below another table, its first row is this `header`.
    pub(super) fn start<'a>(self, head: Head<'a>, header: Option<&Guess>) -> Start<'a> {
        let mut start = Start {
            headings: Vec::new(),
            heading_header: None,
            rest: head.below(head.text.len()),
            row: FirstRow::Missing,
        };
        if let Some(header) = header {
            let row = FirstRow::Header(header.clone());
            return Start {
                rest: head,
                row,
                ..start
            };
        }
        let mut formats = OtherFormats::default();
        for rest in head.lines() {
            let row = self.take_heading(rest, &mut start, &mut formats);
            if let Some(row) = row.unwrap_or_else(|fault| Some(FirstRow::OtherFormat(fault))) {
                return Start { rest, row, ..start };
            }
        }
        start
    }

    /// Adds the first line of `rest` to the headings, or else says what it is.
    fn take_heading<'a>(
        self,
        rest: Head<'a>,
        start: &mut Start<'a>,
        formats: &mut OtherFormats,
    ) -> Result<Option<FirstRow>, BadRow> {
        let text = rest.first_line();
        if self.choices.columns.is_empty() && self.is_finished_game(text) {
            return Ok(Some(FirstRow::Typed));
        }
        formats.check_markup(text)?;
        let mut heading = Heading {
            line: rest.line,
            text,
            may_be_game: false,
        };
        match self.guess_at_top(rest) {
            Some(guess) if self.heads_first_table(&guess, rest) => {
                return Ok(Some(FirstRow::Header(guess)));
            }
            Some(Ok(header)) => start.heading_header = Some(header),
            Some(Err(_)) => {}
            None => match TypedKind::of(text, self.parser.purpose) {
                TypedKind::Blank => return Ok(None),
                TypedKind::Heading => formats.check_heading(text)?,
                TypedKind::Unclear if self.next_sign(rest) == Some(Sign::Header) => {
                    heading.may_be_game = may_be_game(text)
                }
                TypedKind::Unclear | TypedKind::NamedGame => return Ok(Some(FirstRow::Typed)),
            },
        }
        start.headings.push(heading);
        Ok(None)
    }

    /// Whether the line `text` is a whole typed game.
    pub(super) fn is_finished_game(self, text: &[u8]) -> bool {
        text.len() <= LINE_LIMIT && typed::is_finished_game(text, self.parser)
    }
}
