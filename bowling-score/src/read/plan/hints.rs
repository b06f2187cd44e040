//! Makes hints of a plan's proposals. A hint's flags are all that the call needs, and have passed a trial.

use super::trial::TrialFailure;
use super::window::{OwnedWindow, Window};
use super::{Plan, Planner};
use crate::read::entry::Label;
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::cells::Cells;
use crate::read::table::proposal::{Naming, Proposal};
use common::joined;
use std::rc::Rc;
use tooling::cli::Hint;

/// The sheets that a hint's flags would be used on, besides the table that they are for.
#[derive(Default)]
pub struct SheetSelection {
    /// The further flags that the hint gives, such as the one for a sheet.
    pub flags: Vec<String>,
    /// The heads of the other sheets that those flags read.
    pub windows: Vec<OwnedWindow>,
    /// The words that end the hint, if its flags leave other sheets out.
    pub limit: &'static str,
}

/// Makes the hints for one table.
pub struct HintMaker<'a> {
    pub planner: Planner<'a>,
    /// The window that the table's plan was made from.
    pub window: Window<'a>,
    /// The window of the table's file, if other tables come first.
    pub first_window: Option<Window<'a>>,
    /// The choices of sheets, the widest first. The first that the flags fit is taken.
    pub selections: &'a [Rc<SheetSelection>],
}

impl Plan {
    /// Returns the flags that would answer a `remark` on the plan's table, or on its row with this `text`.
    pub fn proposal_for(&self, remark: &Remark, text: &[u8]) -> Option<Proposal> {
        let table = self.table()?;
        let Some(column) = remark.column else {
            let proposal = self.proposal.clone()?;
            let answers = remark.topic == Topic::Pooled || proposal.has_scores();
            return (remark.topic.doubts_columns() && answers).then_some(proposal);
        };
        let mut proposal = self
            .proposal
            .clone()
            .unwrap_or_else(|| Proposal::new(table.titles()));
        proposal.leave_out(column, Cells::split(text, table.separator())?.get(column));
        if remark.topic == Topic::MarkedAbsent {
            let body = self.start().below(table.header_length());
            for row in body.rows(table.separator()) {
                let cell = row.cells.get(column);
                if Label::of(cell) == Label::Nobody {
                    proposal.leave_out(column, cell);
                }
            }
        }
        Some(proposal)
    }
}

impl HintMaker<'_> {
    /// Returns the hints that give a `proposal` as flags, or else the reason why those flags would do harm.
    pub fn hints(&self, proposal: &Proposal) -> Result<Vec<Hint>, TrialFailure> {
        let mut hints = vec![Hint {
            advice: proposal.advice().to_owned(),
            lines: self.lines(proposal)?,
        }];
        if let Some(Ok(lines)) = proposal.for_one_bowler().map(|one| self.lines(&one)) {
            let advice = "if they are all one bowler's games, use".to_owned();
            hints.push(Hint { advice, lines });
        }
        hints.extend(proposal.caveat.clone().map(Hint::from));
        Ok(hints)
    }

    /// Returns the flags for a `proposal` on one line, and on the next what they make of the first row.
    fn lines(&self, proposal: &Proposal) -> Result<Vec<String>, TrialFailure> {
        let mut outcome = Err(TrialFailure::new());
        for selection in self.selections {
            outcome = outcome
                .or_else(|_| self.tried(proposal, Naming::Titles, selection))
                .or_else(|_| self.tried(proposal, Naming::Letters, selection));
        }
        outcome
    }

    fn tried(
        &self,
        proposal: &Proposal,
        naming: Naming,
        selection: &SheetSelection,
    ) -> Result<Vec<String>, TrialFailure> {
        let choices = proposal.choices(self.planner.choices, naming);
        let reading = self
            .planner
            .try_on(&choices, proposal, self.window)?
            .reading(proposal.first_row)?;
        for window in self
            .first_window
            .into_iter()
            .chain(selection.windows.iter().map(OwnedWindow::get))
        {
            self.planner.try_on(&choices, proposal, window)?;
        }
        let mut lines = vec![joined(choices.flags().iter().chain(&selection.flags), " ")];
        lines.extend(reading.map(|reading| reading + selection.limit));
        Ok(lines)
    }
}
