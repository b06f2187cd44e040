//! Reads a window with the flags that a hint would propose, to see that they do no harm.

use super::Planner;
use super::window::Window;
use crate::notation::Purpose;
use crate::read::row::outcome::{Outcome, RowGames};
use crate::read::table::choices::Choices;
use crate::read::table::columns::Role;
use crate::read::table::proposal::Proposal;
use common::joined;
use std::collections::HashMap;
use tooling::cli::{Sample, clip, counted, printable};

/// How many of a row's scores, and of its bowlers, a hint shows.
const SHOWN_SCORES: usize = 3;

/// Why flags must not be proposed, in words.
pub type TrialFailure = String;

/// What a window gives when it is read with some flags.
#[derive(Default)]
pub struct Trial {
    /// The columns of the games in each table, by the line at which the table starts.
    tables: HashMap<u64, Vec<usize>>,
    /// The last line before the first table's rows.
    header_line: u64,
    /// The line of the first row with games, and those games in words.
    first_games: Option<(u64, String)>,
}

impl Trial {
    /// Checks that the flags neither lose the `first_row` of their table nor take its titles for games.
    /// Returns what they make of the first row with games, if there is one.
    pub fn reading(self, first_row: Option<u64>) -> Result<Option<String>, TrialFailure> {
        match (first_row, self.first_games) {
            (Some(first_row), Some((line, _))) if line < first_row => Err(format!(
                "they would take the titles in line {line} for games"
            )),
            (Some(first_row), _) if self.header_line >= first_row => {
                Err(format!("they would lose the games in line {first_row}"))
            }
            (_, first_games) => Ok(first_games.map(|(_, reading)| reading)),
        }
    }
}

impl Planner<'_> {
    /// Reads a `window` with the `choices` that a `proposal` comes to. Fails if they give a fault or misread a table.
    pub(super) fn try_on(
        self,
        choices: &Choices,
        proposal: &Proposal,
        window: Window<'_>,
    ) -> Result<Trial, TrialFailure> {
        let trial = Planner { choices, ..self }.read_window(window)?;
        // In a table with other titles, the same letters may be other things.
        self.walk_over(window, |mut walk| {
            while let Ok(Some(plan)) = walk.next_plan() {
                if let Some(table) = plan
                    .table()
                    .filter(|table| proposal.titles() != table.titles())
                {
                    let games = trial.tables.get(&plan.line).map(Vec::as_slice);
                    let proposed = plan.proposal.as_ref().map(|own| own.columns(Role::Score));
                    if games != Some(&table.roles().games())
                        && (games.is_none() || games != proposed)
                    {
                        return Err(format!(
                            "they would misread the table in line {}",
                            plan.line
                        ));
                    }
                }
                while walk.next_whole_row().is_some() {}
            }
            Ok(trial)
        })
    }

    /// Reads each row of a `window`, and fails at the first fault.
    fn read_window(self, window: Window<'_>) -> Result<Trial, TrialFailure> {
        self.walk_over(window, |mut walk| {
            let mut trial = Trial::default();
            let mut has_row = false;
            while let Ok(Some(plan)) = walk.next_plan() {
                let Some(table) = plan.table() else {
                    return Err(format!("they do not fit the table in line {}", plan.line));
                };
                trial.tables.insert(plan.line, table.roles().games());
                while let Some(row) = walk.next_whole_row() {
                    if let Some(bad) = row.outcome.first_fault() {
                        return Err(format!("they fail in line {}: {}", row.line, bad.cause));
                    }
                    match row.outcome {
                        Outcome::Heading | Outcome::Header if !has_row => {
                            trial.header_line = row.line
                        }
                        Outcome::Games(games)
                            if trial.first_games.is_none() && games.has_bowled() =>
                        {
                            has_row = true;
                            trial.first_games = Some((row.line, reading(row.line, &games)));
                        }
                        _ => has_row = true,
                    }
                }
            }
            Ok(trial)
        })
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
