//! Tells a header from a title, above a file's first game.

use super::ahead;
use crate::notation::Purpose;
use crate::notation::line::inspect;
use crate::notation::parser::Parser;
use crate::read::Source;
use crate::read::row::outcome::Games;
use crate::read::row::typed;
use crate::read::table::Table;
use crate::read::table::cells::{MAX_ROW, SEPARATORS};
use crate::read::table::choices::Choices;
use crate::read::table::outcome::Outcome;
use crate::read::table::proposal::Sample;
use std::io;

pub struct Top<'a> {
    pub parser: Parser,
    pub choices: &'a Choices,
}

impl Top<'_> {
    /// The length of the next row and what it is, if it is a header, a faulty one or a title that
    /// no typed file could have.
    pub fn header_or_title(&self, reader: &mut Source<'_>) -> io::Result<Option<(usize, Outcome)>> {
        let Some(text) = reader.peek_line(MAX_ROW)?.map(<[u8]>::to_vec) else {
            return Ok(None);
        };
        let (is_marks, is_mistyped, has_name, is_passed) = inspect(&text, |line| {
            let is_passed = line.is_blank() || line.is_heading(self.parser.purpose);
            (
                line.looks_like_game(),
                line.is_mostly_marks(),
                line.has_name(),
                is_passed,
            )
        });
        let is_finished = typed::game(&text, self.parser).is_some_and(|game| game.is_finished());
        if is_finished && self.choices.columns.is_empty() {
            return Ok(None);
        }
        // A title in quotes may run over several lines.
        if !is_marks && text.iter().filter(|&&byte| byte == b'"').count() % 2 == 1 {
            for separator in SEPARATORS {
                drop(ahead::row(reader, separator)?);
            }
        }
        let is_title = match Table::starting(reader.unread(), self.choices) {
            Ok(Some((table, length))) => {
                return Ok(Some(match self.is_mere_title(&table, reader, length)? {
                    true => (text.len(), Outcome::Title(table)),
                    false => (length, Outcome::Header(table)),
                }));
            }
            Err(bad) => {
                let is_readable =
                    |line: &[u8]| self.is_header(line).or_else(|| self.is_finished(line));
                if !ahead::below(reader, text.len(), true, is_readable)? {
                    return Ok(Some((text.len(), Outcome::Fault(bad))));
                }
                true
            }
            Ok(None) if is_passed || (has_name && is_marks) => false,
            // The answer to a game, or its fault, is not kept waiting for the next line.
            Ok(None) => ahead::below(reader, text.len(), !is_marks && !is_mistyped, |line| {
                self.is_header(line)
                    .or_else(|| self.is_finished(line).map(|_| false))
            })?,
        };
        Ok(is_title.then_some((text.len(), Outcome::Heading)))
    }

    /// Whether the lines that have arrived hold no typed game, and look like a table's rows.
    pub fn is_unknown_table(
        &self,
        reader: &mut Source<'_>,
        sample: &mut Sample,
    ) -> io::Result<bool> {
        let number = reader.place().line;
        let has_typed_game = ahead::below(reader, 0, false, |line| {
            sample.add(number, line);
            self.is_finished(line)
        })?;
        Ok(!has_typed_game && sample.hint().is_some())
    }

    /// A header that says little, as `Name,Score` does, is a title if a typed game or another header
    /// comes before any row of its own.
    fn is_mere_title(
        &self,
        table: &Table,
        reader: &mut Source<'_>,
        length: usize,
    ) -> io::Result<bool> {
        let shows_title = |line: &[u8]| {
            // Under a wider header, a row that is faulty or cut short may be legal as a few balls.
            let is_narrow = table.header.titles.len() <= 2;
            let is_typed = !inspect(line, |line| line.is_heading(self.parser.purpose))
                && typed::game(line, self.parser)
                    .is_some_and(|game| is_narrow || game.is_finished());
            let first_cell = line.split(|&byte| byte == table.separator).next();
            match table.games_in(line, self.parser) {
                Some(_) => Some(is_typed && first_cell.is_some_and(starts_game)),
                None if is_typed || first_cell.is_some_and(names_game) => Some(true),
                None => self.is_header(line),
            }
        };
        Ok(table.header.may_be_title && ahead::below(reader, length, true, shows_title)?)
    }

    fn is_header(&self, line: &[u8]) -> Option<bool> {
        let is_headless = || matches!(Table::headless(line, self.choices), Ok(Some(_)));
        (matches!(Table::starting(line, self.choices), Ok(Some(_))) || is_headless())
            .then_some(true)
    }

    fn is_finished(&self, line: &[u8]) -> Option<bool> {
        typed::game(line, self.parser)
            .filter(Games::is_finished)
            .map(|_| true)
    }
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
