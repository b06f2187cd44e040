//! Reads one file row by row, and sees that each row is answered or told of.

mod next;

use super::headings::{Headings, skipped};
use super::report::Report;
use super::settings::Settings;
use crate::notation::Purpose;
use crate::notation::lexer::Lexer;
use crate::notation::parser::Parser;
use crate::read::Source;
use crate::read::entry::Visitor;
use crate::read::row::outcome::{BadRow, Games};
use crate::read::row::remark::{Ledger, Topic};
use crate::read::scanner::Scanner;
use crate::read::table::Table;
use crate::read::table::cells::Cells;
use crate::read::table::choices::letters;
use crate::read::table::header::Layout;
use crate::read::table::outcome::Outcome;
use anyhow::{Error, Result, bail};
use common::Reader;
use common::internal::cli::{Diagnostic, quoted};
use common::internal::{Encoding, FastPath};
use std::io::{Read, Write};

/// Headings that get a note each.
const MAX_HEADING_NOTES: usize = 5;

/// How the next row is read.
enum Mode {
    /// Above the first game, where headings and a header may stand.
    Top,
    Typed,
    Table(Box<Table>),
}

/// The rows of one file.
pub struct Rows<'a> {
    settings: &'a Settings,
    parser: Parser,
    /// The file's name and a colon, or nothing for standard input.
    prefix: String,
    is_sheet: bool,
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
            is_sheet: false,
            mode: Mode::Top,
            lexer: Lexer::default(),
            headings: Headings::default(),
            ledger: Ledger::default(),
            has_game: false,
            has_name: false,
            has_noted_encoding: false,
        }
    }

    /// The same, for the rows of a workbook's `sheet`.
    #[cfg(feature = "workbooks")]
    pub fn of_sheet(mut self, sheet: &super::workbook::Sheet) -> Self {
        let (name, others) = (quoted(&sheet.name), super::workbook::listed(&sheet.others));
        if !others.is_empty() {
            self.note(format!(
                "took the sheet {name}, and not {others}: --sheet picks another"
            ));
        }
        Self {
            prefix: format!("{}sheet {name}: ", self.prefix),
            is_sheet: true,
            ..self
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
        while reader.peek(0)?.is_some() {
            let (length, outcome) = self.next(reader)?;
            let is_game = matches!(&outcome, Outcome::Games(games) if games.is_finished());
            self.settle(reader, length, outcome)?;
            match &self.mode {
                Mode::Table(table) if is_game && self.needs_no_watching(table) => {
                    if let Some(shape) = table.row_shape(self.has_name) {
                        scanner.run(reader, Some(&shape), self.visitor)?;
                    }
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
                if !matches!(&self.mode, Mode::Table(current) if **current == table) {
                    self.note(format!(
                        "the header in line {line} gives {}",
                        table.header.summary()
                    ));
                }
                self.mode = Mode::Table(Box::new(table));
            }
            Outcome::Games(games) => self.hand_on(&games, line, text, output)?,
            Outcome::Fault(bad) => {
                (self.has_game, rest) = (true, rest - bad.offset);
                let fault = self.fault(reader, bad);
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
        for entry in games.entries(line, self.parser.purpose) {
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

    /// As [`diagnose`]. A fault in a workbook names its cell.
    fn fault(&self, reader: &mut Source<'_>, bad: BadRow) -> Error {
        let cells = Cells::split(reader.unread(), b',').filter(|_| self.is_sheet);
        let cell = cells.map(|cells| {
            format!(
                "cell {}{}",
                letters(cells.column_at(bad.offset)),
                reader.place().line
            )
        });
        Error::new(Diagnostic {
            cell,
            ..diagnose(reader, bad)
        })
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
