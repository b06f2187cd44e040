//! Turns suggested columns into hints with complete flags, and tests those flags before they are
//! shown.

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

/// A set of a workbook's sheets that a hint may tell the user to read, together with the
/// command-line flags that select those sheets.
#[derive(Default)]
pub struct SheetSelection {
    /// Flags such as `--sheet` and `--encoding`. They are added to the `--column` flags in the
    /// command line that is suggested to the user.
    pub flags: Vec<String>,
    /// The text of each selected sheet. Command-line flags are suggested to the user only if they
    /// work on all of these sheets.
    pub windows: Vec<OwnedWindow>,
    /// Words that tell the user that the suggested command reads only some of the workbook's
    /// sheets, such as ", and no other sheet". Empty if it reads them all.
    pub limit: &'static str,
}

/// Builds the hints that suggest flags for one table.
pub struct HintMaker<'a> {
    pub planner: Planner<'a>,
    /// The table's text, up to 4 MiB.
    pub window: Window<'a>,
    /// The first 4 MiB of the file, if the current table is not the file's first. Command-line
    /// flags are suggested to the user only if they also work on this text.
    pub first_window: Option<Window<'a>>,
    /// The possible `--sheet` flags to include in a command line that is suggested to the user.
    /// They are tried in order, and the first that works is used.
    pub selections: &'a [Rc<SheetSelection>],
}

impl Plan {
    /// Returns the flags that would fix the problem that the warning `remark` reports, if any are
    /// known. If the warning is about one row, `text` is that row.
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
    /// Tests the flags in `proposal`, and returns hints that suggest them to the user. Fails with
    /// the reason if those flags would cause an error or misread the file.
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

    /// Returns two lines of advice: the command-line flags for `proposal`, and the games that the
    /// program would find in the first row with those flags. Fails if the flags do not work on the
    /// file.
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
