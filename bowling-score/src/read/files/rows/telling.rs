//! Tells of a file's remarks and faults, with their places and hints.

use super::Rows;
use crate::read::Source;
use crate::read::files::input::Medium;
use crate::read::files::settings::OnFault;
use crate::read::plan::head::OwnedHead;
use crate::read::plan::hints::Hinter;
use crate::read::plan::{Plan, Refusal, Refused};
use crate::read::row::outcome::BadRow;
use crate::read::row::remark::Remark;
use crate::read::table::cells::Cells;
use crate::read::table::column_name::letters;
use crate::read::table::proposal::Proposal;
use anyhow::{Result, bail};
use common::Reader;
use common::internal::cli::{Hint, Message, Severity};
use std::io::{Read, Write};

impl Rows<'_, '_> {
    /// Counts what a `plan` passes over, takes and doubts. A person who is typing hears the notes at once.
    pub(super) fn announce(&mut self, plan: &Plan) {
        for said in &plan.remarks {
            self.remark(&said.remark, plan, said.line, &said.text);
        }
        if self.input.medium == Medium::Terminal {
            for note in self.ledger.take(Severity::Note) {
                self.listener.visitor.tell(note);
            }
        }
    }

    /// Counts a `remark` on the row `text` in this `line`, which is read by this `plan`.
    pub(super) fn remark(&mut self, remark: &Remark, plan: &Plan, line: u64, text: &[u8]) {
        let is_first = !self.ledger.has(remark.topic) && !self.listener.ledger.has(remark.topic);
        let mut hints = Vec::new();
        // Flags take a trial, so they are worked out only for the remark that is shown.
        if is_first && let Some(proposal) = plan.proposal_for(remark, text) {
            hints = self.flags(proposal, plan);
        }
        self.ledger
            .add(remark, (&self.input.document, line), text, hints);
    }

    /// Returns the hints for a `plan` by which no game is read.
    pub(super) fn advice(&self, plan: &Plan) -> Vec<Hint> {
        let mut hints = plan.hints.clone();
        if let Some(proposal) = plan.proposal.clone() {
            hints.extend(self.flags(proposal, plan));
        }
        hints
    }

    /// Returns the hints that a `proposal` for the table of a `plan` comes to.
    fn flags(&self, proposal: Proposal, plan: &Plan) -> Vec<Hint> {
        let hinter = Hinter {
            planner: self.planner,
            head: plan.head.get(),
            first_head: self.first_head.as_ref().map(OwnedHead::get),
            reaches: &self.input.reaches,
        };
        hinter.hints(proposal)
    }

    /// Ends the file with a `refusal`, or tells of it and moves on to a table that is known to follow.
    pub(super) fn refuse(
        &mut self,
        reader: &mut Source<'_>,
        plan: &Plan,
        refusal: &Refusal,
    ) -> Result<()> {
        let bad = refusal.fault.clone();
        let mut fault = match refusal.kind {
            Refused::File => Message::error(bad.cause)
                .at(reader.place())
                .with_hints(bad.hint),
            _ => self.fault(reader, bad),
        };
        if self.listener.shows_next_fault() {
            fault = fault.with_hints(self.advice(plan));
        }
        match refusal.kind {
            Refused::Header(Some(length)) | Refused::Totals(Some(length)) => {
                self.go_past(reader, fault, length.saturating_sub(refusal.fault.offset))
            }
            _ if self.has_game => {
                bail!(fault.with_hint("this row starts a new table, and nothing below it is read"))
            }
            _ => bail!(fault),
        }
    }

    /// Ends the file with a fault in the next row, or tells of it and moves on. The row has at least
    /// this `length`.
    pub(super) fn report_fault(
        &mut self,
        reader: &mut Source<'_>,
        bad: BadRow,
        length: usize,
    ) -> Result<()> {
        let after_fault = length - bad.offset;
        let fault = self.fault(reader, bad);
        self.go_past(reader, fault, after_fault)
    }

    /// Ends the file with a `fault`, or tells of it and moves past so many `bytes` and the rest of that line.
    fn go_past(&mut self, reader: &mut Source<'_>, fault: Message, bytes: usize) -> Result<()> {
        self.has_game = true;
        if self.settings.on_fault == OnFault::Stop {
            bail!(fault);
        }
        // On a terminal, the fault then stands where its answer would.
        reader.output().flush()?;
        self.listener.fault(fault.about(&self.input.document));
        reader.skip_bytes(bytes);
        reader.skip_to_line_end()?;
        reader.skip_line_end();
        Ok(())
    }

    /// As [`diagnose`]. A workbook has no lines to show, so there a fault names its cell.
    fn fault(&self, reader: &mut Source<'_>, bad: BadRow) -> Message {
        if self.input.medium == Medium::Sheet
            && let Some(cells) = Cells::split(reader.unread(), b',')
        {
            let column = letters(cells.column_at(bad.offset));
            let cell = format!("cell {column}{}", reader.place().line);
            reader.skip_bytes(bad.offset);
            return Message::error(bad.cause)
                .at(cell)
                .at(bad.part)
                .with_hints(bad.hint);
        }
        diagnose(reader, bad)
    }
}

/// Moves from the start of a row to its fault, and gives the full message.
pub fn diagnose(reader: &mut Reader<impl Read, impl Write>, bad: BadRow) -> Message {
    reader.skip_bytes(bad.offset);
    Message::at_next_byte(reader, bad.part, bad.cause).with_hints(bad.hint)
}
