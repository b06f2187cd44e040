//! Reads a head with the flags that a hint would propose, to see that they do no harm.

use super::head::Head;
use super::{Body, Planner};
use crate::notation::Purpose;
use crate::read::row::outcome::{Outcome, RowGames};
use crate::read::table::Table;
use crate::read::table::choices::Choices;
use crate::read::table::columns::Role;
use crate::read::table::proposal::Proposal;
use common::internal::cli::{clip, counted, printable};
use common::joined;
use std::rc::Rc;

/// How many of a row's scores a hint shows.
const SHOWN_SCORES: usize = 3;

/// One table of a head, as it is read.
struct TableInHead {
    /// The line that its rows start at.
    line: u64,
    table: Rc<Table>,
    proposal: Proposal,
    /// Each with its line.
    rows: Vec<(u64, Outcome)>,
}

/// The tables of a head, up to anything that is none.
struct Tables {
    all: Vec<TableInHead>,
    /// The line of that, if there is such.
    stop: Option<u64>,
}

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
        let tables = self.try_on(choices, proposal, head)?;
        let rows = tables.iter().flat_map(|table| &table.rows);
        let mut games = rows.filter_map(|(line, outcome)| match outcome {
            Outcome::Games(games) if games.has_bowled() => Some((*line, games)),
            _ => None,
        });
        let first = games.next();
        if let Some(first_row) = proposal.first_row {
            if let Some((line, _)) = first.filter(|&(line, _)| line < first_row) {
                return Err(format!(
                    "they would take the titles in line {line} for games"
                ));
            }
            if tables.first().is_some_and(|table| table.line > first_row) {
                return Err(format!("they would lose the games in line {first_row}"));
            }
        }
        Ok(first.map(|(line, games)| reading(line, games)))
    }

    /// Tries the `choices` that a `proposal` comes to on another `head` that they would hold for.
    pub(super) fn try_on_other(
        self,
        choices: &Choices,
        proposal: &Proposal,
        head: Head<'_>,
    ) -> Result<(), Harm> {
        self.try_on(choices, proposal, head).map(drop)
    }

    /// The tables that the `choices` make of a `head`, unless they give a fault or misread one.
    fn try_on(
        self,
        choices: &Choices,
        proposal: &Proposal,
        head: Head<'_>,
    ) -> Result<Vec<TableInHead>, Harm> {
        let Tables { all, stop } = Planner { choices, ..self }.tables(head);
        if let Some(line) = stop {
            return Err(format!("they do not fit the table in line {line}"));
        }
        for (line, outcome) in all.iter().flat_map(|table| &table.rows) {
            if let Outcome::Fault(bad) = outcome {
                return Err(format!("they fail in line {line}: {}", bad.cause));
            }
        }
        // In a table with other titles, the same letters may be other things.
        for now in self
            .tables(head)
            .all
            .iter()
            .filter(|now| !proposal.is_for(now.table.titles()))
        {
            let then = all.iter().find(|then| then.line == now.line);
            let games = then.map(|then| then.table.roles().games());
            let keeps_games = games == Some(now.table.roles().games());
            if !keeps_games && games.as_deref() != Some(now.proposal.columns(Role::Score)) {
                return Err(format!(
                    "they would misread the table whose rows start in line {}",
                    now.line
                ));
            }
        }
        Ok(all)
    }

    fn tables(self, head: Head<'_>) -> Tables {
        let mut all = Vec::new();
        let mut next = Some((None, head));
        while let Some((header, rest)) = next {
            let plan = self.plan(rest, header.as_ref());
            let (Body::Table(table), Some(proposal)) = (plan.body, plan.proposal) else {
                let stop = Some(plan.line);
                return Tables { all, stop };
            };
            let start = rest
                .lines()
                .find(|start| start.line == plan.line)
                .unwrap_or(rest);
            let body = start.below(table.header_length());
            let read = self.rows_of(&table, body);
            next = read.next.map(|(header, rest)| (Some(header), rest));
            let rows = read
                .rows
                .into_iter()
                .map(|(row, outcome)| (row.rest.line, outcome));
            all.push(TableInHead {
                line: body.line,
                table,
                proposal,
                rows: rows.collect(),
            });
        }
        Tables { all, stop: None }
    }
}

/// Says that this `line` is read as these `games`.
fn reading(line: u64, games: &RowGames) -> String {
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
    format!("that reads line {line} as {name}{count}, {shown}{more}")
}
