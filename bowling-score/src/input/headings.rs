//! The headings above a file's first game, and what they say of a file that cannot be read.

use super::outcome::{BadRow, Games, Played};
use super::typed;
use crate::notation::Purpose;
use crate::notation::error::{OTHER_COLUMNS, WHOLE_GAME};
use crate::notation::line::{Line, inspect};
use crate::notation::parser::Parser;
use crate::table::Table;
use crate::table::cells::SEPARATORS;
use anyhow::{Result, bail};
use common::internal::Encoding;
use common::internal::cli::{clip, printable};

/// The note for line `number`, if its `text` is a heading.
pub fn heading_note(number: u64, text: &[u8]) -> Option<String> {
    inspect(text, |line| line.is_heading(Purpose::Score)).then(|| skipped(number, text))
}

pub fn skipped(number: u64, heading: &[u8]) -> String {
    format!(
        "skipped the heading in line {number}: {}",
        clip(&printable(heading), 44)
    )
}

/// What the headings so far say about the file.
#[derive(Default)]
pub struct Headings {
    /// The last that reads as a header.
    pub title: Option<Table>,
    /// The line of the last that was a row of cells, and that row.
    last_row: Option<(u64, Vec<u8>)>,
    /// The first few names that stood before one ball.
    names: Vec<Vec<char>>,
    /// Whether a line has started with a bracket, as JSON does.
    has_bracket: bool,
}

impl Headings {
    /// Enough for a lane's bowlers. More would make each heading cost more.
    const MAX_NAMES: usize = 32;

    /// Among the typed games under the title `Name,Score`, `Ann,90` is a score all the same.
    pub fn scores_under_title(&self, text: &[u8], parser: Parser) -> Option<Games> {
        let games = self.title.as_ref()?.games_in(text, parser)?;
        let is_scores = matches!(games.played, Played::Scores(_)) && games.remarks.is_empty();
        let is_typed = || {
            games.name.contains(&b':')
                || typed::game(text, parser).is_some_and(|game| game.is_finished())
        };
        (is_scores && !is_typed()).then_some(games)
    }

    /// Whether `text`, the next line, has a key of a JSON object.
    pub fn shows_json(&mut self, text: &[u8]) -> bool {
        self.has_bracket |= matches!(text.trim_ascii_start(), [b'[' | b'{', ..]);
        let pieces = text.split(|&byte| byte == b'"');
        self.has_bracket
            && pieces
                .skip(2)
                .any(|piece| piece.trim_ascii_start().starts_with(b":"))
    }

    /// Takes a heading. `Lane,7` is one, but a name that comes again before a ball is a bowler's.
    pub fn add(&mut self, number: u64, text: &[u8], line: Line<'_>) -> Result<()> {
        if let Some(name) = line.name_before_one_ball() {
            if self.names.iter().any(|known| known == name) {
                bail!("line {number}: the file has a ball on each line, but {WHOLE_GAME}");
            } else if self.names.len() < Self::MAX_NAMES {
                self.names.push(name.to_vec());
            }
        }
        if cell_count(text) > 1 {
            self.last_row = Some((number, text.to_vec()));
        }
        Ok(())
    }

    /// A hint for the faulty `row` in line `number`, if that or the heading above it looks like a header.
    pub fn unknown_header(&mut self, number: u64, row: &[u8], bad: &BadRow) -> Option<String> {
        let cells = row
            .split(|byte| SEPARATORS.contains(byte))
            .filter(|cell| !cell.trim_ascii().is_empty());
        let is_title = |cell: &&[u8]| !inspect(cell, |cell| cell.has_marks());
        if cell_count(row) > 2 && 3 * cells.clone().filter(is_title).count() > 2 * cells.count() {
            self.last_row = Some((number, row.to_vec()));
        }
        // A name and a game need no header, and a title may have a comma, so two cells say little.
        let has_other_columns = bad.hint.as_deref() == Some(OTHER_COLUMNS);
        let fits = |header: &[u8]| match cell_count(header) {
            2 => has_other_columns && cell_count(row) == 2,
            cells => has_other_columns || cell_count(row) == cells,
        };
        self.last_row
            .as_ref()
            .filter(|(_, header)| fits(header))
            .and(self.header_hint())
    }

    /// The hint that the last heading of several cells is a header that is not known.
    pub fn header_hint(&self) -> Option<String> {
        let (line, header) = self.last_row.as_ref()?;
        let hint = format!(
            "line {line} looks like a header, but names no known column of games or scores: \
             name them, as in --column game=NAME or --column score=NAME"
        );
        Some(if str::from_utf8(header).is_ok() {
            hint
        } else {
            format!("{hint}\nhint: {}", Encoding::HINT)
        })
    }
}

/// Roughly how many cells a row has: quotes are not heeded.
fn cell_count(row: &[u8]) -> usize {
    let counts = SEPARATORS.map(|separator| row.iter().filter(|&&byte| byte == separator).count());
    1 + counts.into_iter().max().unwrap_or(0)
}
