//! Finds where the games begin.

use super::Planner;
use super::headers::{Landmark, Widths};
use super::headings::{OtherFormats, TypedKind};
use super::window::Window;
use crate::read::row::outcome::BadRow;
use crate::read::row::typed;
use crate::read::table::cells::SEPARATORS;
use crate::read::table::header::{Candidate, ParsedHeader};
use common::LINE_LIMIT;

/// The first row of a window that is no heading.
pub struct Start<'a> {
    /// The last heading that reads as a header, as `Name,Score` does.
    pub heading_header: Option<Box<Candidate>>,
    /// The window from that row on.
    pub rest: Window<'a>,
    pub row: FirstRow,
    /// Whether another table stands above the window.
    pub follows_table: bool,
}

/// What the first row below the headings is.
pub enum FirstRow {
    /// There is none: the window is all headings.
    Missing,
    /// A typed game, sound or not.
    Typed,
    /// A header, sound or not, or the first row of a table that has none.
    Header(ParsedHeader),
    /// The start of a file that cannot be read, for this reason.
    OtherFormat(BadRow),
}

/// What the search for the first row remembers from line to line.
#[derive(Default)]
struct Search {
    formats: OtherFormats,
    widths: Widths,
    /// The next header or finished game, and its line. It is kept so that no line is looked at twice.
    sign: Option<(u64, Landmark)>,
}

impl Planner<'_> {
    /// Goes down the `window` until a row is no heading. Below another table, its first row is this `header`.
    pub(super) fn start<'a>(self, window: Window<'a>, header: Option<&ParsedHeader>) -> Start<'a> {
        let mut start = Start {
            heading_header: None,
            rest: window,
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
                let counts = window.rows(separator).map(|row| row.cells.count());
                counts.max().unwrap_or(0)
            });
        }
        for rest in window.lines() {
            let row = self.take_heading(rest, &mut start, &mut search);
            if let Some(row) = row.unwrap_or_else(|fault| Some(FirstRow::OtherFormat(fault))) {
                return Start { rest, row, ..start };
            }
        }
        Start {
            rest: window.below(window.text.len()),
            ..start
        }
    }

    /// Says what the first line of `rest` is, or returns `None` if it is a heading.
    fn take_heading<'a>(
        self,
        rest: Window<'a>,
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
            Some(Err(_)) if self.landmark_below(rest, search).is_some() => {}
            Some(guess) => return Ok(Some(FirstRow::Header(guess))),
            None => match TypedKind::of(text, self.parser.purpose) {
                TypedKind::Blank => {}
                TypedKind::Heading => search.formats.check_heading(text)?,
                TypedKind::Unclear
                    if self.landmark_below(rest, search) == Some(Landmark::Header) => {}
                TypedKind::Unclear | TypedKind::NamedGame => return Ok(Some(FirstRow::Typed)),
            },
        }
        Ok(None)
    }

    /// Returns whether a header or a finished game comes first below the first line of `rest`.
    fn landmark_below(self, rest: Window<'_>, search: &mut Search) -> Option<Landmark> {
        if search.sign.is_none_or(|(line, _)| line <= rest.line) {
            search.sign = self.next_landmark(rest);
        }
        search.sign.map(|(_, sign)| sign)
    }

    /// Whether the line `text` is a whole typed game.
    pub(super) fn is_finished_game(self, text: &[u8]) -> bool {
        text.len() <= LINE_LIMIT && typed::is_finished_game(text, self.parser)
    }
}
