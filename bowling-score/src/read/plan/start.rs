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

/// Where the games begin in a file: the first row that is not a heading, and what kind of row it
/// is.
pub struct Start<'a> {
    /// The last skipped line that could also be a header row, as `Name,Score` could.
    pub heading_header: Option<Box<Candidate>>,
    /// The text from the first row that is not a heading.
    pub rest: Window<'a>,
    pub row: FirstRow,
    /// Whether another table comes just before this text.
    pub follows_table: bool,
}

/// The kind of the first row that is not skipped as a heading.
pub enum FirstRow {
    /// No such row was found, because every line is a heading.
    Missing,
    /// The row is a typed game, which may have an error.
    Typed,
    /// The row is a header row, which may have an error, or the first row of a table without one.
    Header(ParsedHeader),
    /// The row shows that the file is in a format that cannot be read, such as JSON.
    OtherFormat(BadRow),
}

/// The state that is kept from line to line while searching for the first game or header row.
#[derive(Default)]
struct Search {
    formats: OtherFormats,
    widths: Widths,
    /// The next header or finished game, and its line. It is kept so that no line is looked at twice.
    sign: Option<(u64, Landmark)>,
}

impl Planner<'_> {
    /// Skips the headings at the top of `window`, and returns where the games begin. `header` is
    /// the first row if that has been parsed already.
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
            let row = self.classify_top_line(rest, &mut start, &mut search);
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
    fn classify_top_line<'a>(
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
        match self.parse_first_row(rest, search.widths) {
            Some(Ok(header)) if self.is_only_a_heading(&header, rest) => {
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

    /// Returns which comes first below the first line of `rest`: a header row, or a finished typed
    /// game.
    fn landmark_below(self, rest: Window<'_>, search: &mut Search) -> Option<Landmark> {
        if search.sign.is_none_or(|(line, _)| line <= rest.line) {
            search.sign = self.next_landmark(rest);
        }
        search.sign.map(|(_, sign)| sign)
    }

    /// Returns whether the line `text` is a finished typed game.
    pub(super) fn is_finished_game(self, text: &[u8]) -> bool {
        text.len() <= LINE_LIMIT && typed::is_finished_game(text, self.parser)
    }
}
