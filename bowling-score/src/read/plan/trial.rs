//! Reads a head with the flags that a hint would propose, to see that they do no harm.

use super::Planner;
use super::head::Head;
use super::walk::Section;
use crate::notation::Purpose;
use crate::read::row::outcome::{Outcome, RowGames};
use crate::read::table::choices::Choices;
use crate::read::table::columns::Role;
use crate::read::table::proposal::Proposal;
use common::internal::cli::{Sample, clip, counted, printable};
use common::joined;

/// How many of a row's scores, and of its bowlers, a hint shows.
const SHOWN_SCORES: usize = 3;

/// Why flags must not be proposed, in words.
pub type Harm = String;

impl Planner<'_> {
    /// Tries the `choices` that a `proposal` comes to on the `head` that it was made for. Says what they make
    /// of the first row with games, if there is one.
    pub(super) fn try_on_own(
        self,
        choices: &Choices,
        proposal: &Proposal,
        head: Head<'_>,
    ) -> Result<Option<String>, Harm> {
        let sections = self.try_on(choices, proposal, head)?;
        let rows = || sections.iter().flat_map(|section| &section.rows);
        let mut games = rows().filter_map(|row| match &row.outcome {
            Outcome::Games(games) if games.has_bowled() => Some((row.line, games)),
            _ => None,
        });
        let first = games.next();
        if let Some(first_row) = proposal.first_row {
            if let Some((line, _)) = first.filter(|&(line, _)| line < first_row) {
                return Err(format!(
                    "they would take the titles in line {line} for games"
                ));
            }
            let mut above =
                rows().take_while(|row| matches!(row.outcome, Outcome::Heading | Outcome::Header));
            if above.any(|row| row.line >= first_row) {
                return Err(format!("they would lose the games in line {first_row}"));
            }
        }
        Ok(first.map(|(line, games)| reading(line, games)))
    }

    /// Returns the tables that a `proposal`'s `choices` make of a `head`, unless they give a fault or misread one.
    pub(super) fn try_on(
        self,
        choices: &Choices,
        proposal: &Proposal,
        head: Head<'_>,
    ) -> Result<Vec<Section>, Harm> {
        let tried = Planner { choices, ..self }.sections(head);
        if let Some(Section { plan, .. }) =
            tried.iter().find(|section| section.plan.table().is_none())
        {
            return Err(format!("they do not fit the table in line {}", plan.line));
        }
        for row in tried.iter().flat_map(|section| &section.rows) {
            if let Outcome::Fault(bad) = &row.outcome {
                return Err(format!("they fail in line {}: {}", row.line, bad.cause));
            }
        }
        // In a table with other titles, the same letters may be other things.
        for Section { plan, .. } in self.sections(head) {
            let Some(table) = plan
                .table()
                .filter(|table| proposal.titles() != table.titles())
            else {
                continue;
            };
            let same = tried.iter().find(|section| section.plan.line == plan.line);
            let games = same
                .and_then(|section| section.plan.table())
                .map(|table| table.roles().games());
            let proposed = plan.proposal.as_ref().map(|own| own.columns(Role::Score));
            if games != Some(table.roles().games()) && games.as_deref() != proposed {
                return Err(format!(
                    "they would misread the table in line {}",
                    plan.line
                ));
            }
        }
        Ok(tried)
    }
}

/// Says that this `line` is read as these `games`.
fn reading(line: u64, games: &RowGames) -> String {
    let parts = games
        .parts()
        .iter()
        .filter(|part| part.has_bowled())
        .map(|part| bowler_and_scores(line, part));
    let parts: Sample = parts.collect();
    format!(
        "that reads line {line} as {}",
        parts.listed(SHOWN_SCORES, "; ")
    )
}

fn bowler_and_scores(line: u64, games: &RowGames) -> String {
    let entries = games.entries(line, Purpose::Stats).flatten();
    let scores: Vec<_> = entries.map(|entry| entry.score).collect();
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
    format!("{name}{count}, {shown}{more}")
}
