//! Finds where a file's games begin, below any lines of text such as a league's name.

use super::Planner;
use super::headers::{Landmark, Widths};
use super::headings::{OtherFormats, TypedKind};
use super::window::Window;
use crate::read::row::outcome::BadRow;
use crate::read::row::typed;
use crate::read::table::cells::SEPARATORS;
use crate::read::table::header::{Candidate, ParsedHeader};
use common::LINE_LIMIT;

/// Where the games begin in a file: the first row after any skipped text such as a league's name,
/// and what kind of row that is.
pub struct Start<'a> {
    /// A line such as `Name,Score` that looked like a header row, but was skipped as text. If there
    /// were several, this is the last.
    pub heading_header: Option<Box<Candidate>>,
    /// The remaining text of the file, after the lines that are skipped at its top.
    pub rest: Window<'a>,
    pub row: FirstRow,
    /// Whether another table comes just before this text.
    pub follows_table: bool,
}

/// What the first row of a file is, after any skipped text such as a league's name: a game, a
/// header row, or something unreadable.
pub enum FirstRow {
    /// The file has no game or header row. Every line is skipped text, such as a league's name.
    Missing,
    /// The row is a game written in marks or pins, possibly with an error in it.
    Typed,
    /// The row starts a table. It is a header row, possibly an unusable one, or the first row of
    /// games in a table that has no header row.
    Header(ParsedHeader),
    /// The row shows that the file is in a format that cannot be read, such as JSON.
    OtherFormat(BadRow),
}

/// The state that is kept from line to line while searching for the first game or header row.
#[derive(Default)]
struct Search {
    formats: OtherFormats,
    widths: Widths,
    /// The line number and kind of the next header row or finished game further down. It is cached
    /// so that no line is searched twice.
    landmark: Option<(u64, Landmark)>,
}

impl Planner<'_> {
    /// Skips lines of text, such as a league's name, at the top of `window`, and returns where the
    /// games begin. If the first row has already been parsed as a header row, `header` is that
    /// result.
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

    /// Decides whether the first line of `rest` is a game or a header row. Returns `None` if it is
    /// text to skip, such as a league's name, and an error if it shows that the file's format is
    /// not supported.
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
            // An unusable header row is skipped as a heading if a valid one, or a finished game,
            // follows.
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

    /// Searches the lines after the first line of `rest` for a header row or a finished game, and
    /// returns which of the two it finds first. Returns `None` if it finds neither.
    fn landmark_below(self, rest: Window<'_>, search: &mut Search) -> Option<Landmark> {
        if search.landmark.is_none_or(|(line, _)| line <= rest.line) {
            search.landmark = self.next_landmark(rest);
        }
        search.landmark.map(|(_, landmark)| landmark)
    }

    /// Returns whether the line `text` is a finished game in marks or pins.
    pub(super) fn is_finished_game(self, text: &[u8]) -> bool {
        text.len() <= LINE_LIMIT && typed::is_finished_game(text, self.parser)
    }
}
