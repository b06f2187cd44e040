//! Reads one file row by row, and sees that each row is answered or told of.

use super::input::{self, Medium};
use super::report::Report;
use super::settings::{OnFault, Settings};

use crate::notation::Purpose;
use crate::read::row::buffers::Buffers;

use crate::notation::parser::Parser;
use crate::read::Source;
use crate::read::entry::Visitor;
use crate::read::plan::head::{Head, is_line_end};
use crate::read::plan::titles::{Title, skipped_note};
use crate::read::plan::{Body, Plan, Planner};
use crate::read::row::outcome::{BadRow, RowGames};
use crate::read::row::remark::{Ledger, Message, Topic};
use crate::read::row::typed;
use crate::read::scanner::Scanner;
use crate::read::table::Table;
use crate::read::table::cells::Cells;
use crate::read::table::column_name::letters;
use crate::read::table::header::Layout;
use crate::read::table::outcome::Outcome;
use anyhow::{Error, Result, bail};
use common::Reader;
use common::internal::cli::{Diagnostic, quoted};
use common::internal::{Encoding, FastPath};
use common::{LINE_LIMIT, Place, ReadError};
use std::fmt;
use std::io::{Read, Write};

/// Headings that get a note each.
const MAX_HEADING_NOTES: usize = 5;
const NO_GAME: &str = "the input holds no game";

/// The fault of a table that is understood, but has no game in it. It ends at this place.
#[derive(Debug)]
pub struct Unplayed(Place);

impl fmt::Display for Unplayed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {NO_GAME}", self.0)
    }
}

impl std::error::Error for Unplayed {}

/// The rows of one file.
pub struct Rows<'a> {
    settings: &'a Settings,
    parser: Parser,
    /// What each message starts with: the file's name and a colon, or nothing for standard input.
    prefix: &'a str,
    medium: Medium,
    visitor: &'a mut dyn Visitor,
    report: &'a mut Report,
    buffers: Buffers,
    /// How many headings have had a note of their own.
    heading_notes: usize,
    ledger: Ledger,
    /// Whether a game has come, sound or not.
    has_game: bool,
    /// Whether a game has had a name.
    has_name: bool,
    has_noted_encoding: bool,
}

impl<'a> Rows<'a> {
    pub fn new(
        settings: &'a Settings,
        prefix: &'a str,
        medium: Medium,
        visitor: &'a mut dyn Visitor,
        report: &'a mut Report,
    ) -> Self {
        Self {
            settings,
            parser: Parser {
                notation: settings.notation,
                purpose: visitor.purpose(),
            },
            prefix,
            visitor,
            report,
            medium,
            buffers: Buffers::default(),
            heading_notes: 0,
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
        for message in self.ledger.messages() {
            match message {
                Message::Note(note) => self.visitor.tell(format!("note: {}{note}", self.prefix)),
                Message::Warning(warning) => self.report.warn(format!("{}{warning}", self.prefix)),
            }
        }
        outcome
    }

    /// Plans, and reads by the plan, until the file ends.
    fn read_rows(&mut self, reader: &mut Source<'_>, scanner: &mut Scanner<'_>) -> Result<()> {
        let planner = Planner {
            parser: self.parser,
            choices: &self.settings.choices,
        };
        let mut next_table = None;
        let mut has_table = false;
        let mut first_hint = None;
        while reader.peek(0)?.is_some() {
            let line = reader.place().line;
            let table = next_table.take();
            let text = input::head(reader, self.medium, |head| {
                planner.plan(head, table.as_ref()).is_final
            })?;
            let plan = planner.plan(Head { text: &text, line }, table.as_ref());
            self.announce(&plan);
            reader.skip_bytes(plan.skipped);
            match plan.body {
                Body::Unseen { hint } => first_hint = first_hint.or(hint),
                Body::Typed { title } => self.read_typed(reader, title.as_deref(), scanner)?,
                Body::Table(table) => {
                    has_table = true;
                    next_table = self.read_table(reader, &table, scanner)?;
                }
                Body::BadHeader(bad) | Body::UnknownTable(bad) => {
                    return Err(self.fault(reader, bad));
                }
                Body::Refused(cause) => bail!("{}: {cause}", reader.place()),
            }
        }
        if self.has_game {
            return Ok(());
        }
        if has_table {
            bail!(Unplayed(reader.place()));
        }
        let cause = planner
            .choices
            .unmet()
            .unwrap_or_else(|| NO_GAME.to_owned());
        match first_hint {
            Some(hint) => bail!("{}: {cause}\nhint: {hint}", reader.place()),
            None => bail!("{}: {cause}", reader.place()),
        }
    }

    /// Says what a `plan` passes over, takes and doubts.
    fn announce(&mut self, plan: &Plan<'_>) {
        for &Title {
            line,
            text,
            may_be_game,
        } in &plan.titles
        {
            if may_be_game {
                self.ledger.add(Topic::GameAboveHeader, "", line, text);
            } else if self.heading_notes < MAX_HEADING_NOTES {
                self.heading_notes += 1;
                self.note(&skipped_note(line, text));
            } else {
                self.ledger.add(Topic::Heading, "", line, text);
            }
        }
        for note in &plan.notes {
            self.note(note);
        }
        for warning in &plan.warnings {
            self.report.warn(format!("{}{warning}", self.prefix));
        }
    }

    /// Reads typed lines to the end of the file. `title` is a table that they stand under.
    fn read_typed(
        &mut self,
        reader: &mut Source<'_>,
        title: Option<&Table>,
        scanner: &mut Scanner<'_>,
    ) -> Result<()> {
        while reader.peek(0)?.is_some() {
            let Some(text) = reader.peek_line(LINE_LIMIT)? else {
                let cause = ReadError::LongLine(reader.place()).reason();
                self.report_fault(reader, BadRow::new(0, cause), 0)?;
                continue;
            };
            let scores = title
                .and_then(|table| table.scores_among_typed(text, self.parser, &mut self.buffers));
            let outcome = match scores {
                Some(games) => Outcome::Games(games),
                None => match typed::read(text, self.parser, &mut self.buffers) {
                    Ok(games) => games.map_or(Outcome::Blank, Outcome::Games),
                    Err(bad) => Outcome::Fault(bad),
                },
            };
            let length = text.len();
            let is_game = outcome.is_finished_game();
            self.account_for(reader, length, outcome, None)?;
            if is_game {
                scanner.run(reader, None, self.visitor)?;
            }
        }
        Ok(())
    }

    /// Reads the rows of `table`. If another header comes, it stops there and gives that table.
    fn read_table(
        &mut self,
        reader: &mut Source<'_>,
        table: &Table,
        scanner: &mut Scanner<'_>,
    ) -> Result<Option<Table>> {
        let mut cells = Cells::default();
        let mut shape = table.row_shape();
        while let Some(byte) = reader.peek(0)? {
            if is_line_end(&byte) {
                reader.skip_line_end();
                continue;
            }
            if let Err(cause) = input::row(reader, table.separator, &mut cells)? {
                self.report_fault(reader, BadRow::new(0, cause), 0)?;
                continue;
            }
            let text = &reader.unread()[..cells.length()];
            let outcome = match table.classify(
                text,
                &cells,
                self.parser,
                &self.settings.choices,
                &mut self.buffers,
            ) {
                Outcome::Header(other) if !other.has_titles_of(table) => return Ok(Some(*other)),
                outcome => outcome,
            };
            let is_game = outcome.is_finished_game();
            self.account_for(reader, cells.length(), outcome, Some(table))?;
            if is_game
                && !self.watches_for_turned_frames(table)
                && let Some(shape) = &mut shape
            {
                shape.is_named = self.has_name;
                scanner.run(reader, Some(shape), self.visitor)?;
            }
        }
        Ok(None)
    }

    /// Whether any row may yet get a warning for a frame such as `-9`, so that the scanner must not take it.
    fn watches_for_turned_frames(&self, table: &Table) -> bool {
        matches!(table.header.layout, Layout::Frames(_))
            && !self.ledger.is_cleared(Topic::TurnedFrame)
    }

    /// Visits the games of the next row, which has this `length`, or tells of it. Moves past it.
    fn account_for(
        &mut self,
        reader: &mut Source<'_>,
        length: usize,
        outcome: Outcome,
        table: Option<&Table>,
    ) -> Result<()> {
        let line = reader.place().line;
        let (unread, output) = reader.unread_and_output();
        let text = &unread[..length];
        match outcome {
            Outcome::Blank | Outcome::Header(_) => {}
            Outcome::Passed(topic) => self.ledger.add(topic, "", line, text),
            Outcome::Games(games) => {
                let has_names = table.is_some_and(|table| !table.header.names.is_empty());
                let is_unnamed = has_names && self.has_name && games.name.is_empty();
                let has_bowled = || {
                    games
                        .entries(line, Purpose::Stats)
                        .any(|entry| entry.is_some())
                };
                if is_unnamed && self.parser.purpose == Purpose::Stats && has_bowled() {
                    self.ledger.add(Topic::Nameless, "", line, text);
                }
                self.visit_games(&games, line, text, output)?;
                self.buffers.recycle(games);
            }
            Outcome::Fault(bad) => return self.report_fault(reader, bad, length),
        }
        reader.skip_bytes(length);
        reader.skip_line_end();
        Ok(())
    }

    /// Ends the file with a fault in the next row, or tells of it and moves on. The row has at least
    /// this `length`.
    fn report_fault(&mut self, reader: &mut Source<'_>, bad: BadRow, length: usize) -> Result<()> {
        self.has_game = true;
        let after_fault = length - bad.offset;
        let fault = self.fault(reader, bad);
        if self.settings.on_fault == OnFault::Stop {
            return Err(fault);
        }
        // On a terminal, the fault then stands where its answer would.
        reader.output().flush()?;
        self.visitor
            .tell(self.report.fault(format!("{}{fault}", self.prefix)));
        reader.skip_bytes(after_fault);
        reader.skip_to_line_end()?;
        reader.skip_line_end();
        Ok(())
    }

    fn visit_games(
        &mut self,
        games: &RowGames,
        line: u64,
        text: &[u8],
        output: &mut dyn Write,
    ) -> Result<()> {
        for (topic, detail) in &games.remarks {
            self.ledger.add(*topic, detail, line, text);
        }
        for &topic in &games.clears {
            self.ledger.clear(topic);
        }
        if games.is_finished() {
            self.ledger.clear(Topic::NoneFinished);
        }
        if !self.has_noted_encoding && str::from_utf8(&games.name).is_err() {
            self.has_noted_encoding = true;
            self.note(&format!(
                "the name {} in line {line} is not UTF-8: {}",
                quoted(&games.name),
                Encoding::HINT
            ));
        }
        for entry in games.entries(line, self.parser.purpose) {
            let Some(entry) = entry else {
                self.ledger.add(Topic::Unbowled, "", line, text);
                continue;
            };
            self.visitor.visit(&entry, output)?;
        }
        self.has_game = true;
        self.has_name |= !games.name.is_empty();
        Ok(())
    }

    /// As [`diagnose`]. A fault in a workbook names its cell.
    fn fault(&self, reader: &mut Source<'_>, bad: BadRow) -> Error {
        let mut cell = None;
        if self.medium == Medium::Sheet
            && let Some(cells) = Cells::split(reader.unread(), b',')
        {
            let column = letters(cells.column_at(bad.offset));
            cell = Some(format!("cell {column}{}", reader.place().line));
        }
        Error::new(Diagnostic {
            cell,
            ..diagnose(reader, bad)
        })
    }

    fn note(&mut self, note: &str) {
        self.visitor.tell(format!("note: {}{note}", self.prefix));
    }
}

/// Moves from the start of a row to its fault, and gives the full message.
pub fn diagnose(reader: &mut Reader<impl Read, impl Write>, bad: BadRow) -> Diagnostic {
    reader.skip_bytes(bad.offset);
    Diagnostic::at(reader, bad.part, bad.cause).with_hint(bad.hint)
}
