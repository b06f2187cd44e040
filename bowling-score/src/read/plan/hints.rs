//! Writes the flags that a hint proposes, and tries them on the head.

use super::head::Head;
use super::proposal::{Proposal, Tip};
use super::{Body, Plan, Planner};
use crate::notation::Purpose;
use crate::read::entry::Label;
use crate::read::row::outcome::Outcome;
use crate::read::row::remark::Remedy;
use crate::read::table::columns::Role;
use common::internal::cli::{Hint, clip, counted, printable};
use common::joined;

/// How many of a row's scores a hint shows.
const SHOWN_SCORES: usize = 3;

impl Plan {
    /// The tip that a `remedy` for its table comes to.
    pub fn tip(&self, remedy: &Remedy) -> Option<Tip> {
        let Body::Table(table, proposal) = &self.body else {
            return None;
        };
        let mut proposal = proposal.clone();
        match remedy {
            Remedy::Proposed => {}
            &Remedy::AddScore(column) => {
                let mut scores = match proposal.columns(Role::Score) {
                    [] => table.roles().games(),
                    proposed => proposed.to_vec(),
                };
                scores.push(column);
                scores.sort_unstable();
                proposal.set(Role::Score, &scores);
            }
            Remedy::LeaveOut(column, word) => {
                proposal.leave_out(*column, word);
                for row in self.head.get().below(self.skipped).rows(table.separator()) {
                    let cell = row.cells.get(*column);
                    if Label::of(cell) == Label::Nobody {
                        proposal.leave_out(*column, cell);
                    }
                }
            }
        }
        Some(Tip::Try(proposal))
    }
}

impl Planner<'_> {
    /// The hints that the `tips` on a `head` come to.
    pub fn hints(self, tips: &[Tip], head: Head<'_>) -> Vec<Hint> {
        let hint = |tip: &Tip| match tip {
            Tip::Say(advice) => advice.as_str().into(),
            Tip::Try(proposal) => self.hint(&self.completed(proposal.clone(), head), head),
        };
        tips.iter().map(hint).collect()
    }

    /// The `proposal` with all that the table turns out to need once it is followed. Where two bowlers
    /// stand side by side, the name is in doubt first, and then the scores.
    fn completed(self, mut proposal: Proposal, head: Head<'_>) -> Proposal {
        /// Each round adds the columns for one of the four roles.
        const ROUNDS: usize = 4;
        for _ in 0..ROUNDS {
            let choices = &proposal.choices(self.choices);
            match (Planner { choices, ..self }).plan(head, None).body {
                Body::Table(_, more) => {
                    proposal.add(&more);
                    break;
                }
                Body::Refused(refusal) => match &refusal.tips[..] {
                    [Tip::Try(more)] => proposal.add(more),
                    _ => break,
                },
                _ => break,
            }
        }
        proposal
    }

    /// The flags on one line, and on the next what they make of the first row of the `head`.
    fn hint(self, proposal: &Proposal, head: Head<'_>) -> Hint {
        let choices = &proposal.choices(self.choices);
        let mut lines = vec![joined(choices.flags(), " ")];
        lines.extend(Planner { choices, ..self }.first_reading(head));
        let advice = proposal.advice().to_owned();
        Hint { advice, lines }
    }

    /// What the first row with games is read as.
    fn first_reading(self, head: Head<'_>) -> Option<String> {
        let plan = self.plan(head, None);
        let Body::Table(table, _) = &plan.body else {
            return None;
        };
        let rows = self.rows_of(table, head.below(plan.skipped)).rows;
        rows.iter().find_map(|(row, outcome)| {
            let Outcome::Games(games) = outcome else {
                return None;
            };
            let scores: Vec<_> = games
                .entries(row.rest.line, Purpose::Stats)
                .flatten()
                .map(|entry| entry.score)
                .collect();
            let name = if games.name.is_empty() {
                String::new()
            } else {
                clip(&printable(&games.name), 30) + ": "
            };
            let count = counted(scores.len() as u64, "game");
            let shown = joined(scores.iter().take(SHOWN_SCORES), " ");
            let more = if scores.len() > SHOWN_SCORES {
                " …"
            } else {
                ""
            };
            (!scores.is_empty()).then(|| {
                format!(
                    "that reads line {} as {name}{count}, {shown}{more}",
                    row.rest.line
                )
            })
        })
    }
}
