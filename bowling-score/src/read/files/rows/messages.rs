//! Builds and reports the notes, warnings and errors for a file's rows, with their locations and
//! hints.

use super::{NO_GAME, Rows};
use crate::read::files::input::InputKind;
use crate::read::files::settings::OnFault;
use crate::read::plan::hints::HintMaker;
use crate::read::plan::window::{OwnedWindow, Window};
use crate::read::plan::{Body, NO_SCORES_KNOWN, Plan, Refusal, Refused};
use crate::read::row::outcome::BadRow;
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::cells::Cells;
use crate::read::table::column_name::letters;
use crate::read::table::proposal::Proposal;
use anyhow::{Result, bail};
use common::Place;
use std::io::Write;
use tooling::cli::{Hint, Message, Severity};

impl Rows<'_, '_> {
    /// Records the notes and warnings about a whole table or file, which are listed in `plan`:
    /// lines that were skipped, the columns that are used, and any doubts about them. If the input
    /// is typed at a terminal, the notes are shown at once.
    pub(super) fn record_plan_remarks(&mut self, plan: &Plan) {
        for (heading, remark) in plan.heading_remarks(self.planner.parser) {
            self.remark(&remark, plan, heading.line, heading.text);
        }
        for remark in &plan.remarks {
            self.remark(remark, plan, plan.line, b"");
        }
        if self.input.kind == InputKind::Terminal {
            for note in self
                .ledger
                .take(Severity::Note, &mut self.listener.listing_hint)
            {
                self.listener.visitor.tell(note);
            }
        }
    }

    /// Records a note or warning about the row at line `line`, whose text is `text`. The first
    /// message of each kind also gets hints, such as flags to try, which are based on the table's
    /// layout in `plan`.
    pub(super) fn remark(&mut self, remark: &Remark, plan: &Plan, line: u64, text: &[u8]) {
        if self.listener.visitor.lists_rows() && self.is_sure_warning(remark.topic, plan) {
            self.warned_lines.entry(line).or_insert(remark.topic);
        }
        let is_first = !self.ledger.has(remark.topic) && !self.listener.ledger.has(remark.topic);
        let mut hints = Vec::new();
        // Suggested flags must be tested by reading the rows again, which is slow. So hints are
        // computed only for the remark that is shown.
        if is_first {
            let list = plan
                .column_list
                .as_ref()
                .filter(|_| remark.topic.doubts_columns());
            hints = self.flags_or_list(plan.proposal_for(remark, text).as_ref(), list, plan);
        }
        self.ledger
            .add(remark, (&self.input.document, line), text, hints);
    }

    /// Returns whether a message of the kind `topic` is a warning that will certainly be printed.
    /// Some warnings are not certain, because a later row can prove them to be false alarms.
    fn is_sure_warning(&self, topic: Topic, plan: &Plan) -> bool {
        match topic {
            Topic::NoneFinished | Topic::TurnedFrame => false,
            Topic::Nameless => self.has_name,
            Topic::GameAboveHeader => !matches!(plan.body, Body::Unseen),
            _ => topic.wording().severity == Severity::Warning,
        }
    }

    /// Returns the error for a file in which every line was skipped as text, so that it has no
    /// games. If one of those lines looks like a row of scores, the error points to that line.
    /// Otherwise it points to `end`, the end of the file.
    pub(super) fn only_headings_error(&mut self, plan: &Plan, end: Place) -> Message {
        let unknown_scores = plan
            .unknown_scores
            .and_then(|line| plan.window.get().at_line(line));
        let error = match (self.settings.choices.unmet(), unknown_scores) {
            (Some(unmet), _) => Message::error(unmet).at(end),
            (None, Some(row)) => self.fault(row, BadRow::new(0, NO_SCORES_KNOWN)),
            (None, None) => Message::error(NO_GAME).at(end),
        };
        // The error explains these lines better than the remarks on headings do.
        self.ledger.clear(Topic::GameAboveHeader);
        if unknown_scores.is_some() {
            self.ledger.clear(Topic::Heading);
        }
        error.with_hints(self.refusal_hints(plan))
    }

    /// Returns the advice to print below the error for an unreadable table or file. Command-line
    /// flags are suggested only for the first such error in a file, because checking that they work
    /// is slow.
    fn refusal_hints(&mut self, plan: &Plan) -> Vec<Hint> {
        let is_first = !std::mem::replace(&mut self.has_refusal, true);
        let proposal = plan.proposal.as_ref().filter(|_| is_first);
        let answer = self.flags_or_list(proposal, plan.column_list.as_ref(), plan);
        [plan.hints.clone(), answer].concat()
    }

    /// Returns advice on how to choose a table's columns. If the flags in `proposal` can read the
    /// table, the advice suggests them. Otherwise it includes `list`, which shows the columns and
    /// asks the user to choose.
    fn flags_or_list(
        &self,
        proposal: Option<&Proposal>,
        list: Option<&Hint>,
        plan: &Plan,
    ) -> Vec<Hint> {
        let maker = HintMaker {
            planner: self.planner,
            window: plan.window.get(),
            first_window: self.first_window.as_ref().map(OwnedWindow::get),
            selections: &self.input.selections,
        };
        let mut hints = Vec::new();
        match proposal.map(|proposal| maker.hints(proposal)) {
            Some(Ok(flags)) => return flags,
            Some(Err(failure)) => {
                hints.push(format!("the likeliest flags are not given, since {failure}").into())
            }
            None => {}
        }
        hints.extend(list.cloned());
        hints
    }

    /// Handles a table or file that cannot be read, for the reason in `refusal`. With
    /// `--keep-going`, reports the error and returns `Ok` if another table may follow. Otherwise
    /// returns the error, which ends the file.
    pub(super) fn refuse(
        &mut self,
        plan: &Plan,
        refusal: &Refusal,
        output: &mut dyn Write,
    ) -> Result<()> {
        let bad = refusal.fault.clone();
        let mut fault = match refusal.kind {
            Refused::File => Message::error(bad.cause)
                .at(Place {
                    line: plan.line,
                    column: 1,
                })
                .with_hints(bad.hint),
            _ => self.fault(plan.start(), bad),
        };
        if self.listener.shows_next_fault() {
            fault = fault.with_hints(self.refusal_hints(plan));
        }
        if self.has_game {
            fault = fault.with_hint("this row starts a new table, whose rows are not read");
        }
        if refusal.kind.titles().is_none() {
            bail!(fault);
        }
        self.report_or_stop(fault, output)
    }

    /// Handles an error in a row. With `--keep-going`, reports the error and returns `Ok` so that
    /// reading continues. Otherwise returns the error, which ends the file.
    pub(super) fn report_or_stop(&mut self, fault: Message, output: &mut dyn Write) -> Result<()> {
        self.has_game = true;
        if self.settings.on_fault == OnFault::Stop {
            bail!(fault);
        }
        // Flush first, so that on a terminal the error appears where the row's answer would have.
        output.flush()?;
        self.listener.fault(fault.about(&self.input.document));
        Ok(())
    }

    /// Builds the error message for a bad row, which is the first row of the text `rest`. For a
    /// text file the message quotes the line. For a workbook it names the cell, such as `C7`.
    pub(super) fn fault(&self, rest: Window<'_>, bad: BadRow) -> Message {
        if self.input.kind == InputKind::Sheet
            && let Some(cells) = Cells::split(rest.text, b',')
        {
            let column = letters(cells.column_at(bad.offset));
            return Message::error(bad.cause)
                .at(format!("cell {column}{}", rest.line))
                .at(bad.part)
                .with_hints(bad.hint);
        }
        diagnose(rest, bad)
    }
}

/// Builds the error message for a bad row, which is the first row of the text `rest`. The message
/// quotes the line, with a caret under the error.
pub fn diagnose(rest: Window<'_>, bad: BadRow) -> Message {
    Message::in_text(rest.text, rest.line, bad.offset, bad.part, bad.cause).with_hints(bad.hint)
}
