//! Reads one file row by row, and sees that each row is answered or told of.

mod telling;

pub use telling::diagnose;

use super::input::{self, Arrival, Input};
use super::ledger::Ledger;
use super::listener::Listener;
use super::settings::Settings;
use crate::notation::Purpose;
use crate::notation::parser::Parser;
use crate::read::Source;
use crate::read::plan::head::{OwnedHead, is_line_end};
use crate::read::plan::headers::{Ruling, Suspect};
use crate::read::plan::{Body, Plan, Planner};
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::{BadRow, Outcome, RowGames};
use crate::read::row::remark::{Remark, Topic};
use crate::read::row::typed;
use crate::read::scanner::Scanner;
use crate::read::table::Table;
use crate::read::table::cells::Cells;
use crate::read::table::header::Guess;
use crate::read::table::team::Team;
use anyhow::{Error, Result, bail};
use common::internal::FastPath;
use common::internal::cli::{Message, quoted};
use common::{LINE_LIMIT, ReadError};
use std::io::Write;

const NO_GAME: &str = "the input holds no game";

/// How a file has ended, if that was not with a fault.
pub enum Ending {
    /// It has had a game, sound or not.
    Read,
    /// Its table is understood, but has no game. That is this fault, unless other sheets have some.
    Unplayed(Error),
}

/// The rows of one file.
pub struct Rows<'a, 'v> {
    settings: &'a Settings,
    planner: Planner<'a>,
    input: &'a Input,
    listener: &'a mut Listener<'v>,
    /// The head of the file, once another plan has followed it.
    first_head: Option<OwnedHead>,
    buffers: Buffers,
    ledger: Ledger,
    /// Whether a game has come, sound or not.
    has_game: bool,
    /// Whether a game has had a name.
    has_name: bool,
}

impl<'a, 'v> Rows<'a, 'v> {
    pub fn new(settings: &'a Settings, input: &'a Input, listener: &'a mut Listener<'v>) -> Self {
        let parser = Parser {
            notation: settings.notation,
            purpose: listener.visitor.purpose(),
        };
        let choices = &settings.choices;
        Self {
            settings,
            planner: Planner { parser, choices },
            input,
            first_head: None,
            listener,
            buffers: Buffers::default(),
            ledger: Ledger::default(),
            has_game: false,
            has_name: false,
        }
    }

    /// Visits each game. An error ends the file.
    pub fn read(mut self, reader: &mut Source<'_>, fast_path: &mut FastPath) -> Result<Ending> {
        self.listener.visitor.start(&self.input.document);
        let ending = self.read_rows(reader, &mut Scanner::new(self.planner.parser, fast_path));
        self.listener.ledger.absorb(self.ledger);
        ending
    }

    /// Plans, and reads by the plan, until the file ends.
    fn read_rows(&mut self, reader: &mut Source<'_>, scanner: &mut Scanner<'_>) -> Result<Ending> {
        let mut next_header = None;
        let mut has_table = false;
        let mut hints = Vec::new();
        while reader.peek(0)?.is_some() {
            let plan = self.plan(reader, next_header.take().as_ref())?;
            self.announce(&plan);
            reader.skip_bytes(plan.head.get().text.len() - plan.start().text.len());
            match &plan.body {
                Body::Unseen if hints.is_empty() => hints = self.advice(&plan),
                Body::Unseen => {}
                Body::Typed { heading } => {
                    self.read_typed(reader, &plan, heading.as_deref(), scanner)?
                }
                Body::Table(table) => {
                    reader.skip_bytes(table.header_length());
                    has_table = true;
                    next_header = self.read_table(reader, &plan, table)?;
                }
                Body::Refused(refusal) => self.refuse(reader, &plan, refusal)?,
            }
            if has_table {
                self.first_head.get_or_insert(plan.head);
            }
        }
        if self.has_game {
            return Ok(Ending::Read);
        }
        if has_table {
            let hints = self.listener.unwanted.hints();
            let kept = if hints.is_empty() {
                ""
            } else {
                " that --where keeps"
            };
            let fault = Message::error(format!("{NO_GAME}{kept}")).at(reader.place());
            return Ok(Ending::Unplayed(fault.with_hints(hints).into()));
        }
        // The rows are those of a table that is not understood, as the hints will say.
        self.ledger.clear(Topic::GameAboveHeader);
        let cause = self
            .settings
            .choices
            .unmet()
            .unwrap_or_else(|| NO_GAME.to_owned());
        bail!(Message::error(cause).at(reader.place()).with_hints(hints))
    }

    /// Hands the planner the next rows until it has enough. Below a table, the first is this `header`.
    fn plan(&self, reader: &mut Source<'_>, header: Option<&Guess>) -> Result<Plan> {
        let mut arrival = Arrival::new(self.input.medium, self.planner.parser.purpose);
        while arrival.next_early_row(reader)? {
            if let Some(plan) = self.planner.early_plan(arrival.head(reader), header) {
                return Ok(plan);
            }
        }
        arrival.complete(reader)?;
        Ok(self.planner.plan(arrival.head(reader), header))
    }

    /// Has the planner say what the next row is, which has this `length` and may be a header.
    fn judge(
        &self,
        reader: &mut Source<'_>,
        suspect: Suspect<'_>,
        length: usize,
    ) -> Result<Ruling> {
        let guess = match self
            .planner
            .judge_alone(suspect, &reader.unread()[..length])
        {
            Ok(ruling) => return Ok(ruling),
            Err(guess) => guess,
        };
        let mut arrival = Arrival::new(self.input.medium, self.planner.parser.purpose);
        arrival.complete(reader)?;
        Ok(self
            .planner
            .judge_by_rows_below(suspect, guess, arrival.head(reader)))
    }

    /// Reads typed lines to the end of the file. `heading` is a table that they stand under.
    fn read_typed(
        &mut self,
        reader: &mut Source<'_>,
        plan: &Plan,
        heading: Option<&Table>,
        scanner: &mut Scanner<'_>,
    ) -> Result<()> {
        let parser = self.planner.parser;
        while reader.peek(0)?.is_some() {
            let Some(text) = reader.peek_line(LINE_LIMIT)? else {
                let cause = ReadError::LongLine(reader.place()).reason();
                self.report_fault(reader, BadRow::new(0, cause), 0)?;
                continue;
            };
            let scores =
                heading.and_then(|table| table.scores_among_typed(text, parser, &mut self.buffers));
            let outcome = match scores {
                Some(games) => Outcome::Games(games),
                None => match typed::read(text, parser, &mut self.buffers) {
                    Ok(games) => games.map_or(Outcome::Blank, Outcome::Games),
                    Err(bad) => Outcome::Fault(bad),
                },
            };
            let length = text.len();
            let is_game = outcome.is_finished_game();
            self.account_for(reader, length, outcome, plan)?;
            if is_game {
                scanner.run(reader, self.listener.visitor)?;
            }
        }
        Ok(())
    }

    /// Reads the rows of `table`. If another header comes, it stops there and gives that.
    fn read_table(
        &mut self,
        reader: &mut Source<'_>,
        plan: &Plan,
        table: &Table,
    ) -> Result<Option<Guess>> {
        let mut cells = Cells::default();
        let mut team = Team::new(table);
        while let Some(byte) = reader.peek(0)? {
            if is_line_end(&byte) {
                reader.skip_line_end();
                continue;
            }
            if let Err(cause) = input::row(reader, table.separator(), &mut cells)? {
                self.report_fault(reader, BadRow::new(0, cause), 0)?;
                continue;
            }
            let text = &reader.unread()[..cells.length()];
            let row = table.classify(
                text,
                &cells,
                self.planner.parser,
                &mut team,
                &mut self.buffers,
            );
            let mut outcome = row.outcome;
            if row.may_be_header {
                let as_row = &outcome;
                match self.judge(reader, Suspect { table, as_row }, cells.length())? {
                    Ruling::Row => {}
                    Ruling::Repeated => {
                        outcome = Outcome::Blank;
                        team = Team::new(table);
                    }
                    Ruling::Header(header) => return Ok(Some(header)),
                }
            }
            if !self.has_game
                && matches!(outcome, Outcome::Passed(Topic::Unwanted | Topic::NoValue))
            {
                self.listener.unwanted.add(table, &cells);
            }
            self.account_for(reader, cells.length(), outcome, plan)?;
        }
        Ok(None)
    }

    /// Visits the games of the next row, which has this `length`, or tells of it. Moves past it.
    fn account_for(
        &mut self,
        reader: &mut Source<'_>,
        length: usize,
        outcome: Outcome,
        plan: &Plan,
    ) -> Result<()> {
        let line = reader.place().line;
        let (unread, output) = reader.unread_and_output();
        let text = &unread[..length];
        match outcome {
            Outcome::Blank => {}
            Outcome::Passed(topic) => self.remark(&topic.into(), plan, line, text),
            Outcome::Games(mut games) => {
                self.check_name(&mut games, plan);
                self.visit_games(&games, plan, line, text, output)?;
                self.buffers.recycle(games);
            }
            Outcome::Fault(bad) => return self.report_fault(reader, bad, length),
        }
        reader.skip_bytes(length);
        reader.skip_line_end();
        Ok(())
    }

    /// Remarks on a name that is missing where others have one, or is in another encoding.
    fn check_name(&self, games: &mut RowGames, plan: &Plan) {
        if str::from_utf8(&games.name).is_err() {
            games.remark(Remark::new(Topic::OtherEncoding, [quoted(&games.name)]));
        }
        if games.name.is_empty()
            && self.has_name
            && self.planner.parser.purpose == Purpose::Stats
            && plan
                .table()
                .is_some_and(|table| !table.roles().names.is_empty())
            && games.has_bowled()
        {
            games.remark(Topic::Nameless);
        }
    }

    fn visit_games(
        &mut self,
        games: &RowGames,
        plan: &Plan,
        line: u64,
        text: &[u8],
        output: &mut dyn Write,
    ) -> Result<()> {
        for remark in &games.remarks {
            self.remark(remark, plan, line, text);
        }
        for &topic in &games.clears {
            self.ledger.clear(topic);
        }
        if games.is_finished() {
            self.ledger.clear(Topic::NoneFinished);
        }
        for entry in games.entries(line, self.planner.parser.purpose) {
            match entry {
                Some(entry) => self.listener.visitor.visit(&entry, output)?,
                None => self.remark(&Topic::Unbowled.into(), plan, line, text),
            }
        }
        self.has_game |= !games.is_empty();
        self.has_name |= !games.name.is_empty();
        Ok(())
    }
}
