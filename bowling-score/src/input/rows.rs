//! Reads one file row by row, and sees that each row is answered or told of.

use super::entry::Visitor;
use super::files::{Report, Settings};
use super::headings::{Headings, skipped};
use super::ledger::Ledger;
use super::outcome::{BadRow, Outcome};
use super::top::Top;
use super::{Source, ahead, typed};
use crate::fast::Scanner;
use crate::lexer::Lexer;
use crate::notation::Origin;
use crate::notation::line::Line;
use crate::notation::parser::Parser;
use crate::table::Table;
use anyhow::{Error, Result, bail};
use common::internal::cli::{self, Diagnostic, quoted};
use common::internal::{Encoding, FastPath};
use common::{LINE_LIMIT, ReadError, Reader};
use std::io::{Read, Write};

/// How the next row is read.
enum Mode {
    /// Above the first game, where headings and a header may stand.
    Top,
    Typed,
    Table(Table),
}

/// A row's length and what it is. One that is refused before its end has no length.
type Classified = (Option<usize>, Outcome);

/// The rows of one file.
pub struct Rows<'a> {
    settings: &'a Settings,
    parser: Parser,
    /// The file's name and a colon, or nothing for standard input.
    prefix: String,
    visitor: &'a mut dyn Visitor,
    report: &'a mut Report,
    mode: Mode,
    lexer: Lexer,
    headings: Headings,
    ledger: Ledger,
    /// Whether a game has come, sound or not.
    has_game: bool,
    has_noted_encoding: bool,
}

impl<'a> Rows<'a> {
    pub fn new(
        settings: &'a Settings,
        name: Option<&str>,
        visitor: &'a mut dyn Visitor,
        report: &'a mut Report,
    ) -> Self {
        Self {
            settings,
            parser: Parser {
                notation: settings.notation,
                purpose: visitor.purpose(),
            },
            prefix: name.map(|name| format!("{name}: ")).unwrap_or_default(),
            visitor,
            report,
            mode: Mode::Top,
            lexer: Lexer::default(),
            headings: Headings::default(),
            ledger: Ledger::default(),
            has_game: false,
            has_noted_encoding: false,
        }
    }

    /// Visits each game. An error ends the file.
    pub fn read(mut self, reader: &mut Source<'_>, fast_path: &mut FastPath) -> Result<()> {
        let outcome = self.read_rows(reader, &mut Scanner::new(self.parser, fast_path));
        // The notes follow the answers. A failure to write shows at the last flush.
        let _ = reader.output().flush();
        for (is_warning, message) in self.ledger.messages() {
            match is_warning {
                true => self.report.warn(format!("{}{message}", self.prefix)),
                false => self.visitor.tell(format!("note: {}{message}", self.prefix)),
            }
        }
        outcome
    }

    fn read_rows(&mut self, reader: &mut Source<'_>, scanner: &mut Scanner<'_>) -> Result<()> {
        cli::refuse_workbook(reader)?;
        while reader.peek(0)?.is_some() {
            let (length, outcome) = match &self.mode {
                _ if matches!(reader.unread(), [b'\n' | b'\r', ..]) => (Some(0), Outcome::Blank),
                Mode::Top => self.row_at_top(reader)?,
                Mode::Typed => self.typed_line(reader)?,
                Mode::Table(table) => match ahead::row(reader, table.separator)? {
                    Ok(cells) => {
                        let text = &reader.unread()[..cells.length];
                        (
                            Some(cells.length),
                            table.classify(text, &cells, self.parser, &self.settings.columns),
                        )
                    }
                    Err(cause) => (None, Outcome::Fault(BadRow::new(0, cause))),
                },
            };
            let is_game = matches!(&outcome, Outcome::Games(games) if games.is_finished());
            self.settle(reader, length, outcome)?;
            match &self.mode {
                Mode::Table(table) if is_game => scanner.run(reader, Some(table), self.visitor)?,
                Mode::Typed if is_game => scanner.run(reader, None, self.visitor)?,
                _ => {}
            }
        }
        if !self.has_game {
            let hint = self.missing_columns().or(self.headings.header_hint());
            let hint = hint
                .filter(|_| matches!(self.mode, Mode::Top))
                .map(|hint| format!("\nhint: {hint}"));
            bail!(
                "{}: the input holds no game{}",
                reader.place(),
                hint.unwrap_or_default()
            );
        }
        Ok(())
    }

    fn row_at_top(&mut self, reader: &mut Source<'_>) -> Result<Classified> {
        reader.peek_line(LINE_LIMIT)?;
        let (place, text) = (reader.place(), reader.line_around().1);
        if self.headings.shows_json(text) && typed::game(text, self.parser).is_none() {
            bail!(
                "{place}: this is JSON, not a table or typed games\nhint: export the games as CSV"
            );
        }
        let top = Top {
            parser: self.parser,
            choices: &self.settings.columns,
        };
        match top.header_or_title(reader)? {
            Some((_, Outcome::Fault(bad))) => bail!(diagnose(reader, bad)),
            Some((length, outcome)) => return Ok((Some(length), outcome)),
            None => {}
        }
        let (length, outcome) = self.typed_line(reader)?;
        if let Outcome::Games(_) | Outcome::Fault(_) = outcome {
            if let Some(missing) = self.missing_columns() {
                bail!("{place}: {missing}");
            }
            self.mode = Mode::Typed;
        }
        Ok((length, outcome))
    }

    fn typed_line(&mut self, reader: &mut Source<'_>) -> Result<Classified> {
        let place = reader.place();
        let Some(text) = reader.peek_line(LINE_LIMIT)? else {
            let cause = ReadError::LongLine(place).reason();
            return Ok((None, Outcome::Fault(BadRow::new(0, cause))));
        };
        let line = Line::new(&mut self.lexer, text, Origin::File);
        let outcome = if line.is_blank() {
            Outcome::Blank
        } else if matches!(self.mode, Mode::Top) && line.is_heading(self.parser.purpose) {
            self.headings.add(place.line, text, line)?;
            Outcome::Heading
        } else if let Some(games) = self.headings.scores_under_title(text, self.parser) {
            Outcome::Games(games)
        } else {
            match typed::read(line, text, self.parser) {
                Ok(games) => Outcome::Games(games),
                Err(bad) => {
                    Outcome::Fault(match self.headings.unknown_header(place.line, text, &bad) {
                        Some(hint) => bad.with_hint(hint),
                        None => bad,
                    })
                }
            }
        };
        Ok((Some(text.len()), outcome))
    }

    /// Hands on or tells what the next row is, and moves past it.
    fn settle(
        &mut self,
        reader: &mut Source<'_>,
        length: Option<usize>,
        outcome: Outcome,
    ) -> Result<()> {
        let (line, mut rest) = (reader.place().line, length.unwrap_or(0));
        let (unread, output) = reader.unread_and_output();
        let text = &unread[..rest];
        match outcome {
            Outcome::Blank => {}
            Outcome::Heading => self.note(skipped(line, text)),
            Outcome::Title(table) => {
                self.note(skipped(line, text));
                self.headings.title = Some(table);
            }
            Outcome::Passed(topic) => self.ledger.add(topic, line, text),
            Outcome::Header(table) => {
                if !matches!(&self.mode, Mode::Table(current) if *current == table) {
                    self.note(format!(
                        "the header in line {line} gives {}",
                        table.header.summary()
                    ));
                }
                self.mode = Mode::Table(table);
            }
            Outcome::Games(games) => {
                self.has_game = true;
                games
                    .remarks
                    .iter()
                    .for_each(|&topic| self.ledger.add(topic, line, text));
                if !self.has_noted_encoding && str::from_utf8(&games.name).is_err() {
                    self.has_noted_encoding = true;
                    self.note(format!(
                        "the name {} in line {line} is not UTF-8: {}",
                        quoted(&games.name),
                        Encoding::HINT
                    ));
                }
                games
                    .entries()
                    .try_for_each(|entry| self.visitor.visit(&entry, output))?;
            }
            Outcome::Fault(bad) => {
                (self.has_game, rest) = (true, rest - bad.offset);
                let fault = Error::new(diagnose(reader, bad));
                if !self.settings.keep_going {
                    return Err(fault);
                }
                // On a terminal, the fault then stands where its answer would.
                reader.output().flush()?;
                self.visitor
                    .tell(self.report.fault(format!("{}{fault}", self.prefix)));
            }
        }
        reader.skip_bytes(rest);
        reader.skip_to_line_end()?;
        reader.skip_line_end();
        Ok(())
    }

    fn note(&mut self, note: String) {
        self.visitor.tell(format!("note: {}{note}", self.prefix));
    }

    fn missing_columns(&self) -> Option<String> {
        let names = Vec::from_iter(
            self.settings
                .columns
                .iter()
                .map(|choice| quoted(&choice.name)),
        )
        .join(" and ");
        (!names.is_empty())
            .then(|| format!("--column names {names}, but no header of games or scores does"))
    }
}

/// Moves from the start of a row to its fault, and gives the full message.
pub fn diagnose(reader: &mut Reader<impl Read, impl Write>, bad: BadRow) -> Diagnostic {
    reader.skip_bytes(bad.offset);
    Diagnostic::at(reader, bad.part, bad.cause).with_hint(bad.hint)
}
