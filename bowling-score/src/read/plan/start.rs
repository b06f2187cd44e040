//! Finds where the games begin.

use super::Planner;
use super::head::Head;
use super::headers::{Sign, Widths};
use super::headings::{OtherFormats, TypedKind};
use crate::read::row::outcome::BadRow;
use crate::read::row::typed;
use crate::read::table::cells::SEPARATORS;
use crate::read::table::header::{Candidate, Guess};
use common::LINE_LIMIT;

/// The first row of a head that is no heading.
pub struct Start<'a> {
    /// The last heading that reads as a header, as `Name,Score` does.
    pub heading_header: Option<Box<Candidate>>,
    /// The head from that row on.
    pub rest: Head<'a>,
    pub row: FirstRow,
    /// Whether another table stands above the head.
    pub follows_table: bool,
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

/// What the search for the first row remembers from line to line.
#[derive(Default)]
struct Search {
    formats: OtherFormats,
    widths: Widths,
    /// The next header or finished game, and its line. It is kept so that no line is looked at twice.
    sign: Option<(u64, Sign)>,
}

impl Planner<'_> {
    /// Goes down the `head` until a row is no heading. Below another table, its first row is this `header`.
    pub(super) fn start<'a>(self, head: Head<'a>, header: Option<&Guess>) -> Start<'a> {
        let mut start = Start {
            heading_header: None,
            rest: head,
            row: FirstRow::Missing,
            follows_table: header.is_some(),
        };
        if let Some(header) = header {
            let row = FirstRow::Header(header.clone());
            return Start { row, ..start };
        }
        let mut search = Search::default();
        if !self.choices.columns.is_empty() {
            // A table without a header is as wide as its widest row, since the first may be cut short.
            search.widths = SEPARATORS.map(|separator| {
                let counts = head.rows(separator).map(|row| row.cells.count());
                counts.max().unwrap_or(0)
            });
        }
        for rest in head.lines() {
            let row = self.take_heading(rest, &mut start, &mut search);
            if let Some(row) = row.unwrap_or_else(|fault| Some(FirstRow::OtherFormat(fault))) {
                return Start { rest, row, ..start };
            }
        }
        Start {
            rest: head.below(head.text.len()),
            ..start
        }
    }

    /// Says what the first line of `rest` is, or returns `None` if it is a heading.
    fn take_heading<'a>(
        self,
        rest: Head<'a>,
        start: &mut Start<'a>,
        search: &mut Search,
    ) -> Result<Option<FirstRow>, BadRow> {
        let text = rest.first_line();
        if self.choices.columns.is_empty() && self.is_finished_game(text) {
            return Ok(Some(FirstRow::Typed));
        }
        search.formats.check_markup(text)?;
        match self.guess_at_top(rest, search.widths) {
            Some(Ok(header)) if self.is_mere_heading(&header, rest) => {
                start.heading_header = Some(header)
            }
            // A faulty header is a heading if a sound one or a typed game follows.
            Some(Err(_)) if self.sign_below(rest, search).is_some() => {}
            Some(guess) => return Ok(Some(FirstRow::Header(guess))),
            None => match TypedKind::of(text, self.parser.purpose) {
                TypedKind::Blank => {}
                TypedKind::Heading => search.formats.check_heading(text)?,
                TypedKind::Unclear if self.sign_below(rest, search) == Some(Sign::Header) => {}
                TypedKind::Unclear | TypedKind::NamedGame => return Ok(Some(FirstRow::Typed)),
            },
        }
        Ok(None)
    }

    /// Returns whether a header or a finished game comes first below the first line of `rest`.
    fn sign_below(self, rest: Head<'_>, search: &mut Search) -> Option<Sign> {
        if search.sign.is_none_or(|(line, _)| line <= rest.line) {
            search.sign = self.next_sign(rest);
        }
        search.sign.map(|(_, sign)| sign)
    }

    /// Whether the line `text` is a whole typed game.
    pub(super) fn is_finished_game(self, text: &[u8]) -> bool {
        text.len() <= LINE_LIMIT && typed::is_finished_game(text, self.parser)
    }
}
