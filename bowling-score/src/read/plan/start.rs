//! Finds where the games begin, and tells a header from a title on the way.

use super::Planner;
use super::head::Head;
use super::titles::{OtherFormats, Title, may_be_game};
use crate::notation::Purpose;
use crate::notation::line::inspect;
use crate::read::row::buffers::Buffers;
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::cells::SEPARATORS;
use crate::read::table::header::BadHeader;
use common::LINE_LIMIT;

/// The first row of a head that is no title.
pub struct Start<'a> {
    pub titles: Vec<Title<'a>>,
    /// The last title that reads as a header, as `Name,Score` does.
    pub title_table: Option<Table>,
    /// The head from that row on.
    pub rest: Head<'a>,
    pub row: FirstRow,
}

/// What the first row below the titles is.
pub enum FirstRow {
    /// There is none: the head is all titles.
    Missing,
    /// A typed game, sound or not.
    Typed,
    /// The header of this table, or its first row if it has none.
    Table(Box<Table>),
    BadHeader(BadHeader),
    /// The start of a file that cannot be read, for this reason.
    OtherFormat(String),
}

impl Planner<'_> {
    /// Goes down the `head` until a row is no title.
    pub(super) fn start<'a>(self, head: Head<'a>) -> Start<'a> {
        let mut start = Start {
            titles: Vec::new(),
            title_table: None,
            rest: head.below(head.text.len()),
            row: FirstRow::Missing,
        };
        let mut formats = OtherFormats::default();
        for rest in head.lines() {
            let row = self.take_title(rest, &mut start, &mut formats);
            if let Some(row) = row.unwrap_or_else(|cause| Some(FirstRow::OtherFormat(cause))) {
                return Start { rest, row, ..start };
            }
        }
        start
    }

    /// Adds the first line of `rest` to the titles, or else says what it is.
    fn take_title<'a>(
        self,
        rest: Head<'a>,
        start: &mut Start<'a>,
        formats: &mut OtherFormats,
    ) -> Result<Option<FirstRow>, String> {
        let text = rest.first_line();
        if self.choices.columns.is_empty() && self.is_finished_game(text) {
            return Ok(Some(FirstRow::Typed));
        }
        formats.check_markup(text)?;
        if let Some(table) = self.headless(rest) {
            return Ok(Some(FirstRow::Table(Box::new(table))));
        }
        let mut title = Title {
            line: rest.line,
            text,
            may_be_game: false,
        };
        match Table::starting(rest.text, self.choices) {
            Ok(Some(table)) if self.is_mere_title(&table, rest) => start.title_table = Some(table),
            Ok(Some(table)) => return Ok(Some(FirstRow::Table(Box::new(table)))),
            Err(_) if self.next_sign(rest).is_some() => {}
            Err(bad) => return Ok(Some(FirstRow::BadHeader(bad))),
            Ok(None) => match self.typed_kind(text) {
                TypedKind::Blank => return Ok(None),
                TypedKind::Heading => formats.check_heading(text)?,
                TypedKind::Unclear if self.next_sign(rest) == Some(Sign::Header) => {
                    title.may_be_game = may_be_game(text)
                }
                TypedKind::Unclear | TypedKind::NamedGame => return Ok(Some(FirstRow::Typed)),
            },
        }
        start.titles.push(title);
        Ok(None)
    }

    /// The table whose columns the user has chosen by letters, if `rest` starts with games in them.
    fn headless(self, rest: Head<'_>) -> Option<Table> {
        if self.choices.columns.is_empty() {
            return None;
        }
        let tables = SEPARATORS.into_iter().rev().filter_map(|separator| {
            let mut rows = rest.rows(separator).map(|row| row.cells);
            let first = rows.next()?;
            // The first row may be cut short, like any other.
            let width = rows
                .map(|cells| cells.count())
                .fold(first.count(), usize::max);
            Table::headless(&first, width, separator, self.choices)
        });
        tables.max_by_key(|table| table.header.titles.len())
    }

    /// A header that says little, as `Name,Score` does, is a title if typed games or another header
    /// come before any row of its own.
    fn is_mere_title(self, table: &Table, rest: Head<'_>) -> bool {
        if !table.header.may_be_title {
            return false;
        }
        let mut has_unfinished_game = false;
        let mut buffers = Buffers::default();
        for below in rest.below(table.header_length).lines() {
            let text = below.first_line();
            let is_heading = self.typed_kind(text) == TypedKind::Heading;
            let is_finished = self.is_finished_game(text);
            // Under a wider header, a row that is faulty or cut short may be legal as a few balls.
            let is_narrow = table.header.titles.len() <= 2;
            let is_typed = is_finished
                || (is_narrow && !is_heading && typed::game(text, self.parser).is_some());
            let first_cell = text
                .split(|&byte| byte == table.separator)
                .next()
                .unwrap_or_default();
            match table.games_in(text, self.parser, &mut buffers) {
                Some(_) if table.overflows_with_marks(text) => return true,
                Some(_) => return is_typed && starts_game(first_cell),
                None if names_game(first_cell) || table.overflows_with_marks(text) => return true,
                None if is_finished || self.is_header(below) => {
                    return true;
                }
                // `Ann,x` is a strike or a slip, as the rows below will show.
                None => has_unfinished_game |= is_typed,
            }
        }
        has_unfinished_game
    }

    /// Which comes first below the first line of `rest`.
    fn next_sign(self, rest: Head<'_>) -> Option<Sign> {
        rest.lines().skip(1).find_map(|below| {
            if self.is_header(below) {
                Some(Sign::Header)
            } else {
                self.is_finished_game(below.first_line())
                    .then_some(Sign::FinishedGame)
            }
        })
    }

    fn is_header(self, rest: Head<'_>) -> bool {
        matches!(Table::starting(rest.text, self.choices), Ok(Some(_)))
            || self.headless(rest).is_some()
    }

    /// Whether the line `text` is a whole typed game.
    pub(super) fn is_finished_game(self, text: &[u8]) -> bool {
        text.len() <= LINE_LIMIT && typed::is_finished_game(text, self.parser)
    }

    fn typed_kind(self, text: &[u8]) -> TypedKind {
        if text.len() > LINE_LIMIT {
            return TypedKind::Unclear;
        }
        inspect(text, |line| {
            if line.is_blank() {
                TypedKind::Blank
            } else if line.is_heading(self.parser.purpose) {
                TypedKind::Heading
            } else if line.has_name() && line.looks_like_game() {
                TypedKind::NamedGame
            } else {
                TypedKind::Unclear
            }
        })
    }
}

/// A line that shows what kind of file it is in.
#[derive(PartialEq)]
enum Sign {
    Header,
    FinishedGame,
}

/// What a line would be at the top of a typed file.
#[derive(PartialEq)]
enum TypedKind {
    Blank,
    Heading,
    NamedGame,
    /// A game or a fault in a typed file, and a title above a header: `2026` is four balls.
    Unclear,
}

/// Initials such as `GG` are a name in their column, but `7/` and `Mina: 7` start a game.
fn starts_game(cell: &[u8]) -> bool {
    let is_initials = cell.iter().all(u8::is_ascii_alphabetic) && !cell.eq_ignore_ascii_case(b"X");
    !is_initials && inspect(cell, |cell| cell.looks_like_game())
}

/// Whether a cell is a name, a colon and marks, mistyped or not.
fn names_game(cell: &[u8]) -> bool {
    inspect(cell, |cell| {
        cell.has_name() && cell.has_marks() && !cell.is_heading(Purpose::Score)
    })
}
