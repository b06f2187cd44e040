//! The main reading loop, which goes through one file or sheet row by row.
//!
//! The input is the file's text. The planner decides how each stretch of rows is read (its *plan*),
//! and yields each row's outcome. This module passes the games to the visitor, and turns the other
//! outcomes into notes, warnings or errors, so that no row is dropped silently.
//!
//! Start at [`Rows::read`]. [`messages`] builds the messages, [`listing`] builds the entries for
//! `stats --rows`, and [`captions`] warns of several bowlers in a table without names.

mod captions;
mod listing;
mod messages;

pub use messages::diagnose;

use super::input::{Input, InputKind};
use super::ledger::Ledger;
use super::listener::Listener;
use super::settings::Settings;
use crate::notation::Purpose;
use crate::notation::parser::Parser;
use crate::read::Source;
use crate::read::plan::stream::{Pace, Stream};
use crate::read::plan::walk::{Walk, WalkedRow};
use crate::read::plan::window::{OwnedWindow, Window};
use crate::read::plan::{Body, Plan, Planner};
use crate::read::row::outcome::{Outcome, RowGames};
use crate::read::row::remark::{Remark, Topic};
use crate::read::scanner::Scanner;
use anyhow::{Error, Result, bail};
use captions::Captions;
use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::rc::Rc;
use tooling::FastPath;
use tooling::cli::{Message, quoted};

const NO_GAME: &str = "the input holds no game";

type FileWalk<'a, 's> = Walk<'a, &'s mut dyn Read, &'s mut dyn Write>;

/// The result of reading a file to its end: either it had games, or it had a table without any.
pub enum Ending {
    /// The file contained at least one game, whether valid or not.
    Read,
    /// The file has a recognized table, but no games in it. The caller reports this error unless
    /// other sheets of the same workbook have games.
    Unplayed(Error),
}

/// The state for reading one file or sheet row by row.
pub struct Rows<'a, 'v> {
    settings: &'a Settings,
    planner: Planner<'a>,
    input: &'a Input,
    listener: &'a mut Listener<'v>,
    /// The text of the file's first table. It is kept because any flags that are suggested to the
    /// user for a later table must work on this table too.
    first_window: Option<OwnedWindow>,
    ledger: Ledger,
    captions: Captions,
    /// Maps the number of each line that has a warning to the kind of its first warning. Only lines
    /// that `stats --rows` has not printed yet are kept.
    warned_lines: BTreeMap<u64, Topic>,
    /// Whether the file has had a game so far, whether valid or not.
    has_game: bool,
    /// Whether any game in the file so far has had a bowler's name.
    has_name: bool,
    has_finished_game: bool,
    /// Whether this file has already had an unreadable table. Only the first such table gets a
    /// suggestion of command-line flags, since finding them is slow.
    has_refusal: bool,
}

impl<'a, 'v> Rows<'a, 'v> {
    pub fn new(settings: &'a Settings, input: &'a Input, listener: &'a mut Listener<'v>) -> Self {
        let parser = Parser {
            notation: settings.notation,
            purpose: listener.visitor.purpose(),
        };
        let choices = &settings.choices;
        let planner = Planner { parser, choices };
        Self {
            settings,
            planner,
            input,
            first_window: None,
            listener,
            ledger: Ledger::default(),
            captions: Captions::default(),
            warned_lines: BTreeMap::new(),
            has_game: false,
            has_name: false,
            has_finished_game: false,
            has_refusal: false,
        }
    }

    /// Reads the whole file and passes each game to the visitor. Returns early if an error stops
    /// the reading.
    pub fn read(mut self, reader: &mut Source<'_>, fast_path: &mut FastPath) -> Result<Ending> {
        self.listener.visitor.start(&self.input.document);
        let ending = self.read_rows(reader, &mut Scanner::new(self.planner.parser, fast_path));
        if !self.has_name {
            self.ledger.clear(Topic::Nameless);
        }
        if self.has_finished_game {
            self.ledger.clear(Topic::NoneFinished);
        }
        self.listener.ledger.absorb(self.ledger);
        ending
    }

    /// Reads the file to its end. For each table, first decides how to read it and then reads its
    /// rows.
    fn read_rows(&mut self, reader: &mut Source<'_>, scanner: &mut Scanner<'_>) -> Result<Ending> {
        let pace = match (self.planner.parser.purpose, self.input.kind) {
            // Statistics are printed at the end, so waiting for more input delays nothing.
            (Purpose::Stats, _) => Pace::Patient,
            (_, InputKind::Terminal) => Pace::Typing,
            _ => Pace::Prompt,
        };
        let mut walk = self.planner.walk(Stream {
            reader,
            first_line: 1,
            pace,
        });
        let mut has_table = false;
        let mut only_headings = None;
        while let Some(plan) = walk.next_plan()? {
            self.record_plan_remarks(&plan);
            let mut refused = Ok(());
            match &plan.body {
                Body::Unseen | Body::Typed => {}
                Body::Table(_) => has_table = true,
                Body::Refused(refusal) => {
                    refused = self.refuse(&plan, refusal, walk.stream.reader.output())
                }
            }
            // `stats --rows` lists every row, including the rows of a table that was refused.
            if refused.is_ok() || self.listener.visitor.lists_rows() {
                self.process_rows(&plan, &mut walk, scanner)?;
            }
            refused?;
            if has_table {
                self.first_window.get_or_insert(plan.window);
            } else {
                only_headings.get_or_insert(plan);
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
        match only_headings {
            Some(plan) if matches!(plan.body, Body::Unseen) => {
                bail!(self.only_headings_error(&plan, reader.place()))
            }
            _ => bail!(Message::error(NO_GAME).at(reader.place())),
        }
    }

    /// Processes every row of the table, or other part of the file, that `plan` describes. Lines
    /// that hold one game each are handed to the fast `scanner` where possible.
    fn process_rows(
        &mut self,
        plan: &Plan,
        walk: &mut FileWalk<'_, '_>,
        scanner: &mut Scanner<'_>,
    ) -> Result<()> {
        // The scanner only produces games, so it cannot be used for `stats --rows`.
        let may_scan = matches!(plan.body, Body::Typed) && !self.listener.visitor.lists_rows();
        while let Some(row) = walk.next_row()? {
            let is_finished_game = row.outcome.is_finished_game();
            self.process_row(row, plan, walk)?;
            if may_scan && is_finished_game {
                walk.pass_row()?;
                scanner.run(walk.stream.reader, self.listener.visitor)?;
            }
        }
        Ok(())
    }

    /// Processes one row: passes its games to the visitor, or records the note, warning or error
    /// for it. `row` must be the row that `walk` returned most recently.
    fn process_row(
        &mut self,
        row: WalkedRow,
        plan: &Plan,
        walk: &mut FileWalk<'_, '_>,
    ) -> Result<()> {
        let line = row.line;
        let (unread, output) = walk.stream.reader.unread_and_output();
        let text = &unread[..row.length];
        let mut listed = Vec::new();
        if self.listener.visitor.lists_rows() {
            listed = listing::entries(&row, text, plan.table().map(Rc::as_ref), &walk.cells);
        }
        if self.planner.parser.purpose == Purpose::Stats
            && let Outcome::Heading
            | Outcome::Skipped(Topic::Caption | Topic::Unplayed | Topic::ShortRow) = row.outcome
        {
            self.captions.add(text);
        }
        match &row.outcome {
            // `record_plan_remarks` and `refuse` have already reported these rows, and a blank row
            // needs no message.
            Outcome::Blank | Outcome::Heading | Outcome::Header | Outcome::Refused => {}
            Outcome::Footer(footer) => self.remark(&footer.topic().into(), plan, line, text),
            &Outcome::Skipped(topic) => {
                if let (Topic::Unwanted | Topic::NoValue, Some(table)) = (topic, plan.table())
                    && !self.has_game
                {
                    self.listener.unwanted.add(table, &walk.cells);
                }
                self.remark(&topic.into(), plan, line, text);
            }
            Outcome::Games(games) => {
                self.listener.report.has_games = true;
                for remark in &games.remarks {
                    self.remark(remark, plan, line, text);
                }
                for &topic in &games.clears {
                    self.ledger.clear(topic);
                }
                for part in games.parts() {
                    self.check_name(part, plan, line, text);
                    self.visit_games(part, plan, line, text, output)?;
                    if let Some(bad) = &part.fault {
                        let fault = self.fault(Window { text: unread, line }, bad.clone());
                        self.report_or_stop(fault, output)?;
                    }
                }
            }
            Outcome::Fault(bad) => {
                let fault = self.fault(Window { text: unread, line }, bad.clone());
                self.report_or_stop(fault, output)?;
            }
        }
        if !listed.is_empty() {
            let warning = self.warned_lines.remove(&line);
            for mut entry in listed {
                entry.warning = warning.map(Topic::first_words);
                self.listener.visitor.list(entry, output)?;
            }
        }
        if let Outcome::Games(games) = row.outcome {
            walk.recycle(games);
        }
        Ok(())
    }

    /// Records a note if the bowler's name is not UTF-8. For statistics, also records a warning if
    /// a missing name could cause several bowlers' games to be counted as one bowler's.
    fn check_name(&mut self, games: &RowGames, plan: &Plan, line: u64, text: &[u8]) {
        if str::from_utf8(&games.name).is_err() {
            let remark = Remark::new(Topic::OtherEncoding, [quoted(&games.name)]);
            self.remark(&remark, plan, line, text);
        }
        let Some(table) = plan.table() else { return };
        if self.planner.parser.purpose != Purpose::Stats || !games.has_bowled() {
            return;
        }
        if table.roles().has_names() {
            self.captions.end_with_names();
            if games.name.is_empty() {
                self.remark(&Topic::Nameless.into(), plan, line, text);
            }
        } else if let Some(remark) = self.captions.end_with_games() {
            self.remark(&remark, plan, line, text);
        }
    }

    /// Passes one bowler's games from a row to the visitor, and records a note for games that do
    /// not count because they are unfinished or were not bowled.
    fn visit_games(
        &mut self,
        games: &RowGames,
        plan: &Plan,
        line: u64,
        text: &[u8],
        output: &mut dyn Write,
    ) -> Result<()> {
        if games.is_finished() {
            self.has_finished_game = true;
        } else if self.planner.parser.purpose == Purpose::Stats && games.has_bowled() {
            self.remark(&Topic::Unfinished.into(), plan, line, text);
        }
        let mut entries = games.entries(line, self.planner.parser.purpose);
        entries.try_for_each(|entry| match &entry {
            Some(entry) => self.listener.visitor.visit(entry, output),
            None => {
                self.remark(&Topic::Unbowled.into(), plan, line, text);
                Ok(())
            }
        })?;
        self.has_game |= !games.is_empty();
        self.has_name |= !games.name.is_empty();
        Ok(())
    }
}
