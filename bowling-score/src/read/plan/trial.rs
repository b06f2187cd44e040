//! Tests the flags that a hint would suggest, by reading the table with them.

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

/// When the program suggests command-line flags, it shows one row as those flags would read it.
/// This is the maximum number of scores, and of bowlers, in that example.
const SHOWN_SCORES: usize = 3;

/// A sentence that says why suggested flags would fail or misread the file.
pub type TrialFailure = String;

/// The result of reading a file's text with suggested flags, to test them.
#[derive(Default)]
pub struct Trial {
    /// The columns of games in each table, keyed by the table's first line number.
    tables: HashMap<u64, Vec<usize>>,
    /// The number of the last line that was read as a heading or a header row, before the first row
    /// of data.
    header_line: u64,
    /// The line number of the first row with games, and a description of those games.
    first_games: Option<(u64, String)>,
}

impl Trial {
    /// Returns a description of the first row with games that was found while testing some flags,
    /// if there is one. Fails if the games did not start at line `first_row` as expected, because
    /// that row was skipped or a header row was read as games.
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
    /// Tests whether some `--column` flags work, by reading the text in `window`. `proposal` has
    /// the flags to test, and `choices` has those flags together with the user's own. Fails if any
    /// row has an error, or if another table in the text would be misread.
    pub(super) fn try_on(
        self,
        choices: &Choices,
        proposal: &Proposal,
        window: Window<'_>,
    ) -> Result<Trial, TrialFailure> {
        let trial = Planner { choices, ..self }.read_window(window)?;
        // In a table with different titles, the same column letters may refer to different data.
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

    /// Reads all rows of the text `window`, to test whether the `--column` and `--where` flags in
    /// `self` work on it. Returns a summary of what was found, or the first error.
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

/// Describes how a row is read, as in "that reads line 2 as Ann: 3 games, 150 160 173".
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
