//! Makes hints of a plan's proposals. A hint's flags are all that the call needs, and have passed a trial.

use super::head::{Head, OwnedHead};
use super::trial::Harm;
use super::{Body, Plan, Planner};
use crate::read::entry::Label;
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::cells::Cells;
use crate::read::table::column_name::letters;
use crate::read::table::columns::Role;
use crate::read::table::proposal::{Naming, Proposal};
use common::internal::cli::Hint;
use common::joined;
use std::rc::Rc;

/// The sheets that a hint's flags would be used on, besides the table that they are for.
#[derive(Default)]
pub struct Reach {
    /// The further flags that the hint gives, such as the one for a sheet.
    pub flags: Vec<String>,
    /// The heads of the other sheets that those flags read.
    pub heads: Vec<OwnedHead>,
    /// The words that end the hint, if its flags leave other sheets out.
    pub limit: &'static str,
}

/// Makes the hints for one table.
pub struct Hinter<'a> {
    pub planner: Planner<'a>,
    /// The head that the table's plan was made from.
    pub head: Head<'a>,
    /// The head of the table's file, if other tables come first.
    pub first_head: Option<Head<'a>>,
    /// The choices of sheets, the widest first. The first that the flags fit is taken.
    pub reaches: &'a [Rc<Reach>],
}

impl Plan {
    /// Returns the hints that answer a `remark` on its table in the place of flags, since the sheet bears out none.
    pub fn hints_without_flags(&self, remark: &Remark) -> &[Hint] {
        match remark.topic {
            Topic::MissedGames | Topic::SecondName | Topic::TotalOfCells => &self.hints,
            _ => &[],
        }
    }

    /// Returns the flags that would answer a `remark` on its table, or on the row `text` of that.
    pub fn proposal_for(&self, remark: &Remark, text: &[u8]) -> Option<Proposal> {
        let table = self.table()?;
        let mut proposal = self.proposal.clone()?;
        match (remark.topic, remark.column) {
            (Topic::Pooled, None) => {}
            (Topic::MissedGames | Topic::SecondName | Topic::TotalOfCells, None)
                if proposal.has_scores() => {}
            (Topic::MissedGames, Some(column)) => {
                let mut scores = match proposal.columns(Role::Score) {
                    [] => table.roles().games(),
                    proposed => proposed.to_vec(),
                };
                scores.push(column);
                scores.sort_unstable();
                proposal.set(Role::Score, &scores);
            }
            (Topic::MarkedAbsent, Some(column)) => {
                proposal.leave_out(column, Cells::split(text, table.separator())?.get(column));
                for row in self
                    .start()
                    .below(table.header_length())
                    .rows(table.separator())
                {
                    let cell = row.cells.get(column);
                    if Label::of(cell) == Label::Nobody {
                        proposal.leave_out(column, cell);
                    }
                }
            }
            (Topic::NearSum, Some(column)) => {
                proposal.leave_out(column, Cells::split(text, table.separator())?.get(column));
            }
            _ => return None,
        }
        Some(proposal)
    }
}

impl Hinter<'_> {
    /// Returns the hints that a `proposal` comes to.
    pub fn hints(&self, proposal: Proposal) -> Vec<Hint> {
        self.hints_for(&self.completed(proposal))
    }

    /// Returns the `proposal` with all that the table turns out to need once it is followed. Where two bowlers
    /// stand side by side, the name is in doubt first, and then the scores.
    fn completed(&self, mut proposal: Proposal) -> Proposal {
        /// Each round adds the columns for one of the four roles.
        const ROUNDS: usize = 4;
        for _ in 0..ROUNDS {
            let choices = &proposal.choices(self.planner.choices, Naming::Titles);
            let plan = Planner {
                choices,
                ..self.planner
            }
            .plan(self.head, None);
            let Some(more) = &plan.proposal else { break };
            let is_header_refused =
                matches!(&plan.body, Body::Refused(refusal) if refusal.kind.titles().is_some());
            if is_header_refused || plan.table().is_some() {
                proposal.add(more);
            }
            if !is_header_refused {
                break;
            }
        }
        proposal
    }

    /// Returns a hint for the `proposal`, one for each side that it leaves unread, and one for any other fair reading.
    fn hints_for(&self, proposal: &Proposal) -> Vec<Hint> {
        let lines = match self.lines(proposal) {
            Ok(lines) => lines,
            Err(harm) => {
                return vec![format!("the likeliest flags are not given, since {harm}").into()];
            }
        };
        let advice = proposal.advice().to_owned();
        let mut hints = vec![Hint { advice, lines }];
        for side in &proposal.other_sides {
            let unread = format!(
                "that leaves the games from column {} on unread",
                letters(side.scores[0])
            );
            hints.push(match self.lines(&proposal.for_side(side)) {
                Ok(lines) => Hint {
                    advice: format!("{unread}. If they are the same bowler's, add their scores; if not, run it again with"),
                    lines,
                },
                Err(_) => unread.into(),
            });
        }
        if let Some(Ok(lines)) = proposal.for_one_bowler().map(|one| self.lines(&one)) {
            let advice = "if they are all one bowler's games, use".to_owned();
            hints.push(Hint { advice, lines });
        }
        hints.extend(proposal.caveat.clone().map(Hint::from));
        hints
    }

    /// Returns the flags for a `proposal` on one line, and on the next what they make of the first row.
    fn lines(&self, proposal: &Proposal) -> Result<Vec<String>, Harm> {
        let mut outcome = Err(Harm::new());
        for reach in self.reaches {
            outcome = outcome
                .or_else(|_| self.tried(proposal, Naming::Titles, reach))
                .or_else(|_| self.tried(proposal, Naming::Letters, reach));
        }
        outcome
    }

    fn tried(
        &self,
        proposal: &Proposal,
        naming: Naming,
        reach: &Reach,
    ) -> Result<Vec<String>, Harm> {
        let choices = proposal.choices(self.planner.choices, naming);
        let reading = self.planner.try_on_own(&choices, proposal, self.head)?;
        for head in self
            .first_head
            .into_iter()
            .chain(reach.heads.iter().map(OwnedHead::get))
        {
            self.planner.try_on(&choices, proposal, head)?;
        }
        let mut lines = vec![joined(choices.flags().iter().chain(&reach.flags), " ")];
        lines.extend(reading.map(|reading| reading + reach.limit));
        Ok(lines)
    }
}
