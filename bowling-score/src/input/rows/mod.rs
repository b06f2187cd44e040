//! Reads a file row by row, as typed lines or as a table, and says what became of each row.

mod tabled;

use super::entry::{Entry, diagnose, name_bytes};
use super::preamble::{Headings, find_header, heading_note, refuse_workbook};
use crate::lexer::Lexer;
use crate::lexer::characters::NOT_UTF8;
use crate::lexer::stream::{PieceEnd, finish_line};
use crate::notation::error::ENCODING_HINT;
use crate::notation::line::Line;
use crate::notation::name::Name;
use crate::notation::parser::Parser;
use crate::notation::reading::Reading;
use crate::notation::{Notation, Origin, Purpose};
use crate::table::columns::ColumnChoice;
use anyhow::{Result, bail};
use common::internal::cli::{Diagnostic, quoted};
use common::{ReadError, Reader};
use std::io::{Read, Write};
use tabled::Table;

/// What became of a row.
#[derive(Debug)]
pub enum Outcome {
    /// It holds the game that [`Rows::entry`] gives. A row of several scores has this for each.
    Game,
    /// It holds no game, for this reason.
    Passed(Reason),
    /// It is faulty. The rows after it can still be read.
    Fault(Box<Diagnostic>),
}

/// Why a row holds no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It has nothing but separators and a comment.
    Blank,
    /// It is a title above the games.
    Heading,
    /// It names a table's columns.
    Header,
    /// It has neither balls nor a score.
    Unplayed,
    /// It sums up other rows.
    Footer,
}

/// The rows of one input.
pub struct Rows<'a> {
    parser: Parser,
    choices: &'a [ColumnChoice],
    lexer: Lexer,
    table: Option<Table>,
    headings: Headings,
    reading: Reading,
    entry: Entry,
    /// The scores of the last row that are still to be given, the next one last.
    scores: Vec<u16>,
    notes: Vec<String>,
    /// Whether a game has come, sound or not.
    has_begun: bool,
    has_noted_encoding: bool,
    /// Whether the reader is within a line that has been refused.
    is_in_refused_line: bool,
}

impl<'a> Rows<'a> {
    /// Games in `notation`, or in whichever each is in.
    pub fn new(notation: Option<Notation>, purpose: Purpose, choices: &'a [ColumnChoice]) -> Self {
        Self {
            parser: Parser { notation, purpose },
            choices,
            lexer: Lexer::default(),
            table: None,
            headings: Headings::default(),
            reading: Reading::default(),
            entry: Entry::default(),
            scores: Vec::new(),
            notes: Vec::new(),
            has_begun: false,
            has_noted_encoding: false,
            is_in_refused_line: false,
        }
    }

    /// The last game.
    #[inline]
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// Whether each line that is a finished game as a typed line is read as one.
    #[inline]
    pub fn is_typed(&self) -> bool {
        self.table.as_ref().is_none_or(|table| table.is_title)
    }

    /// Takes what the user should be told about the rows so far.
    #[inline]
    pub fn take_notes(&mut self) -> Option<Vec<String>> {
        (!self.notes.is_empty()).then(|| std::mem::take(&mut self.notes))
    }

    /// Reads a row, or gives `None` after the last. An error ends the input.
    #[inline(always)]
    pub fn next<R: Read, W: Write>(
        &mut self,
        reader: &mut Reader<R, W>,
    ) -> Result<Option<Outcome>> {
        if let Some(score) = self.scores.pop() {
            (self.entry.score, self.entry.continues_row) = (score, true);
            return Ok(Some(Outcome::Game));
        }
        if std::mem::take(&mut self.is_in_refused_line) {
            reader.skip_to_line_end()?;
            finish_line(reader, 0);
        }
        let outcome = match reader.peek(0)? {
            None if self.has_begun => return Ok(None),
            None => return Err(self.no_game(reader)),
            Some(b'\n' | b'\r') => {
                finish_line(reader, 0);
                Outcome::Passed(Reason::Blank)
            }
            Some(_) if self.table.is_some() => self.row_below_header(reader)?,
            Some(_) if self.has_begun => self.typed_line(reader)?,
            Some(_) => self.row_at_top(reader)?,
        };
        self.has_begun |= !matches!(outcome, Outcome::Passed(_));
        Ok(Some(outcome))
    }

    #[cold]
    fn no_game<R: Read, W: Write>(&mut self, reader: &Reader<R, W>) -> anyhow::Error {
        self.confirm_header(false);
        let hint = self
            .missing_columns()
            .or(self.headings.header_hint())
            .filter(|_| self.table.is_none());
        let hint = hint
            .map(|hint| format!("\nhint: {hint}"))
            .unwrap_or_default();
        anyhow::anyhow!("{}: the input holds no game{hint}", reader.place())
    }

    fn missing_columns(&self) -> Option<String> {
        let names =
            Vec::from_iter(self.choices.iter().map(|choice| quoted(&choice.name))).join(" and ");
        (!names.is_empty())
            .then(|| format!("--column names {names}, but no header of games or scores does"))
    }

    #[cold]
    fn row_at_top<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> Result<Outcome> {
        refuse_workbook(reader)?;
        if let Some(found) = find_header(reader, self.choices, self.parser)? {
            return Ok(self.start_table(found, reader));
        }
        let place = reader.place();
        match (self.typed_line(reader)?, self.missing_columns()) {
            (Outcome::Game | Outcome::Fault(_), Some(missing)) => bail!("{place}: {missing}"),
            (outcome, _) => Ok(outcome),
        }
    }

    #[inline(always)]
    fn typed_line<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> Result<Outcome> {
        let piece = self.lexer.load_line(reader)?;
        if piece.end == PieceEnd::More {
            return Ok(self.refuse_line(reader, ReadError::LongLine(reader.place()).reason()));
        }
        let text = &reader.unread()[..piece.length];
        let line = Line::new(&mut self.lexer, text, Origin::File);
        let outcome = if line.is_blank() {
            Outcome::Passed(Reason::Blank)
        } else if !self.has_begun && line.is_heading(self.parser.purpose) {
            self.headings.add(reader.place().line, text, line)?;
            self.notes.push(heading_note(reader.place().line, text));
            Outcome::Passed(Reason::Heading)
        } else {
            match self.parser.line_into(&line, &mut self.reading) {
                Ok(name) => self.take_typed_game(name, text, reader),
                Err(error) => {
                    let offset = self.lexer.offset(text, error.index);
                    let hint = self
                        .headings
                        .unknown_header(reader.place().line, text, &error);
                    reader.skip_bytes(offset);
                    let diagnostic = diagnose(error, reader).with_hint(hint);
                    finish_line(reader, piece.length - offset);
                    return Ok(Outcome::Fault(Box::new(diagnostic)));
                }
            }
        };
        finish_line(reader, piece.length);
        Ok(outcome)
    }

    /// Takes the game that has been read from the line `text`.
    #[inline(always)]
    fn take_typed_game<R: Read, W: Write>(
        &mut self,
        name: Option<Name>,
        text: &[u8],
        reader: &Reader<R, W>,
    ) -> Outcome {
        if self.parser.purpose != Purpose::Score || self.lexer.items().has(NOT_UTF8) {
            let name = name_bytes(name, &self.lexer, text);
            Self::label(&mut self.entry, name, &[]);
            if !self.has_noted_encoding && is_foreign(name) {
                self.note_encoding(name, reader);
            }
        }
        self.take_card()
    }

    #[inline(always)]
    fn take_card(&mut self) -> Outcome {
        self.entry.score = self.reading.card.game().score();
        if self.parser.purpose != Purpose::Score {
            self.entry.card = Some(self.reading.card.clone());
        }
        Outcome::Game
    }

    #[inline]
    fn label(entry: &mut Entry, name: &[u8], date: &[u8]) {
        name.clone_into(&mut entry.name);
        date.clone_into(&mut entry.date);
        entry.continues_row = false;
    }

    #[cold]
    fn note_encoding<R: Read, W: Write>(&mut self, name: &[u8], reader: &Reader<R, W>) {
        self.has_noted_encoding = true;
        let (line, name) = (reader.place().line, quoted(name));
        self.notes.push(format!(
            "the name {name} in line {line} is not UTF-8: {ENCODING_HINT}"
        ));
    }

    /// Refuses the line that starts here, without waiting for its end.
    #[cold]
    fn refuse_line<R: Read, W: Write>(&mut self, reader: &Reader<R, W>, cause: String) -> Outcome {
        self.is_in_refused_line = true;
        Outcome::Fault(Box::new(Diagnostic::at(reader, "", cause)))
    }
}

#[inline]
fn is_foreign(name: &[u8]) -> bool {
    !name.is_ascii() && str::from_utf8(name).is_err()
}
