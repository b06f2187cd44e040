//! Reads one file row by row, and sees that each row is answered or told of.

use super::entry::Visitor;
use super::files::{Report, Settings};
use super::headings::{Headings, skipped};
use super::outcome::{BadRow, Games, Outcome};
use super::remark::{Ledger, Topic};
use super::top::Top;
use super::{Source, ahead, typed};
use crate::fast::Scanner;
use crate::lexer::Lexer;
use crate::notation::line::Line;
use crate::notation::parser::Parser;
use crate::notation::{Origin, Purpose};
use crate::table::Table;
use crate::table::header::Layout;
use anyhow::{Error, Result, bail};
use common::internal::cli::{self, Diagnostic, quoted};
use common::internal::{Encoding, FastPath};
use common::{LINE_LIMIT, ReadError, Reader};
use std::io::{Read, Write};

/// Headings that get a note each.
const MAX_HEADING_NOTES: usize = 5;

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
    /// Whether one has had a name.
    has_name: bool,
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
            has_name: false,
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
                Mode::Table(table) => self.table_row(table, reader)?,
            };
            let is_game = matches!(&outcome, Outcome::Games(games) if games.is_finished());
            self.settle(reader, length, outcome)?;
            match &self.mode {
                Mode::Table(table) if is_game && self.needs_no_watching(table) => {
                    scanner.run(reader, Some((table, self.has_name)), self.visitor)?
                }
                Mode::Typed if is_game => scanner.run(reader, None, self.visitor)?,
                _ => {}
            }
        }
        if !self.has_game {
            let cause = self
                .settings
                .choices
                .unmet()
                .filter(|_| matches!(self.mode, Mode::Top));
            bail!(self.with_proposal(format!(
                "{}: {}",
                reader.place(),
                cause.as_deref().unwrap_or("the input holds no game")
            )));
        }
        Ok(())
    }

    /// Whether the table's ordinary rows can have no remark, so that the scanner may take them.
    fn needs_no_watching(&self, table: &Table) -> bool {
        let may_be_turned = matches!(table.header.layout, Layout::Frames(_))
            && !self.ledger.is_cleared(Topic::TurnedFrame);
        !may_be_turned
            && (self.parser.purpose != Purpose::Stats || table.header.maybe_names.is_empty())
    }

    fn table_row(&self, table: &Table, reader: &mut Source<'_>) -> Result<Classified> {
        Ok(match ahead::row(reader, table.separator)? {
            Ok(cells) => {
                let text = &reader.unread()[..cells.length];
                (
                    Some(cells.length),
                    table.classify(text, &cells, self.parser, &self.settings.choices),
                )
            }
            Err(cause) => (None, Outcome::Fault(BadRow::new(0, cause))),
        })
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
            choices: &self.settings.choices,
        };
        if let Ok(Some(table)) = Table::headless(text, top.choices) {
            self.note(format!("the letters give {}", table.header.summary()));
            let row = self.table_row(&table, reader);
            self.mode = Mode::Table(table);
            return row;
        }
        match top.header_or_title(reader)? {
            Some((_, Outcome::Fault(bad))) => bail!(diagnose(reader, bad)),
            Some((length, outcome)) => return Ok((Some(length), outcome)),
            None => {}
        }
        let (length, outcome) = self.typed_line(reader)?;
        let (unmet, is_fault) = (top.choices.unmet(), matches!(outcome, Outcome::Fault(_)));
        if !is_fault && !matches!(outcome, Outcome::Games(_)) {
            return Ok((length, outcome));
        }
        // A table that is not understood is refused once, and not row by row.
        let is_table = (is_fault || unmet.is_some())
            && top.is_unknown_table(reader, &mut self.headings.sample)?;
        match (unmet, outcome) {
            (Some(unmet), _) => bail!(self.with_proposal(format!("{place}: {unmet}"))),
            (_, Outcome::Fault(bad)) if is_table => {
                bail!(self.with_proposal(diagnose(reader, bad).to_string()))
            }
            (_, outcome) => {
                self.mode = Mode::Typed;
                Ok((length, outcome))
            }
        }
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
            typed::read(line, text, self.parser).map_or_else(Outcome::Fault, Outcome::Games)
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
            Outcome::Heading if self.headings.count == MAX_HEADING_NOTES => {
                self.ledger.add(Topic::Heading, "", line, text)
            }
            Outcome::Heading => {
                self.headings.count += 1;
                self.note(skipped(line, text));
            }
            Outcome::Title(table) => {
                self.note(skipped(line, text));
                self.headings.title = Some(table);
            }
            Outcome::Passed(topic) => self.ledger.add(topic, "", line, text),
            Outcome::Header(table) => {
                if !matches!(&self.mode, Mode::Table(current) if *current == table) {
                    self.note(format!(
                        "the header in line {line} gives {}",
                        table.header.summary()
                    ));
                }
                self.mode = Mode::Table(table);
            }
            Outcome::Games(games) => self.hand_on(&games, line, text, output)?,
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

    fn hand_on(
        &mut self,
        games: &Games,
        line: u64,
        text: &[u8],
        output: &mut dyn Write,
    ) -> Result<()> {
        for (topic, detail) in &games.remarks {
            self.ledger.add(*topic, detail, line, text);
        }
        let finished = games.is_finished().then_some(&Topic::NoneFinished);
        games
            .clears
            .iter()
            .chain(finished)
            .for_each(|&topic| self.ledger.clear(topic));
        if !self.has_noted_encoding && str::from_utf8(&games.name).is_err() {
            self.has_noted_encoding = true;
            self.note(format!(
                "the name {} in line {line} is not UTF-8: {}",
                quoted(&games.name),
                Encoding::HINT
            ));
        }
        let is_by_name = self.parser.purpose == Purpose::Stats
            && matches!(&self.mode, Mode::Table(table) if !table.header.names.is_empty());
        for entry in games.entries(self.parser.purpose) {
            let Some(entry) = entry else {
                self.ledger.add(Topic::Unbowled, "", line, text);
                continue;
            };
            if is_by_name && self.has_name && entry.name.is_empty() {
                self.ledger.add(Topic::Nameless, "", line, text);
            }
            self.visitor.visit(&entry, output)?;
        }
        (self.has_game, self.has_name) = (true, self.has_name || !games.name.is_empty());
        Ok(())
    }

    fn note(&mut self, note: String) {
        self.visitor.tell(format!("note: {}{note}", self.prefix));
    }

    /// A `fault`, with the flags that would read the file if it looks like a table.
    fn with_proposal(&self, fault: String) -> String {
        match self
            .headings
            .sample
            .hint()
            .filter(|_| matches!(self.mode, Mode::Top))
        {
            Some(hint) => format!("{fault}\nhint: {hint}"),
            None => fault,
        }
    }
}

/// Moves from the start of a row to its fault, and gives the full message.
pub fn diagnose(reader: &mut Reader<impl Read, impl Write>, bad: BadRow) -> Diagnostic {
    reader.skip_bytes(bad.offset);
    Diagnostic::at(reader, bad.part, bad.cause).with_hint(bad.hint)
}
