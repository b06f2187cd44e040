//! Says by its plan whether a workbook's sheet holds games.

use super::head::Head;
use super::survey::family_of;
use super::unknown::UnknownTable;
use super::{Body, Plan, Planner, Refused};
use crate::read::row::outcome::Outcome;
use crate::read::table::Table;
use crate::read::table::roles::Layout;
use std::collections::BTreeSet;
use std::rc::Rc;

/// What a sheet shows of games, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    Empty,
    /// A cover, a roster, standings, or a week that is still to come.
    NoGames,
    /// A table whose titles are not known, with a column like scores.
    LikeScores,
    /// Games that cannot be read.
    Faults,
    /// Games below a table that is refused, such as standings.
    BelowRefusal,
    TypedGames,
    Table,
}

impl Evidence {
    /// Whether the sheet holds games that are known as such, and so is one for `--all-sheets`.
    pub fn shows_games(self) -> bool {
        self >= Self::Faults
    }
}

impl Planner<'_> {
    /// Returns what the whole `text` of a sheet shows, and its first table if it has one.
    pub fn evidence(self, text: &[u8]) -> (Evidence, Option<Rc<Table>>) {
        let mut evidence = Evidence::Empty;
        let mut first_table = None;
        let mut with_games = Evidence::Table;
        let mut feed = Head::whole(text);
        let mut walk = self.walk();
        while let Ok(Some(plan)) = walk.next_plan(&mut feed) {
            evidence = evidence.max(self.evidence_of(&plan));
            match &plan.body {
                Body::Table(table) => drop(first_table.get_or_insert_with(|| table.clone())),
                Body::Refused(refusal) if refusal.kind.titles().is_some() => {
                    with_games = Evidence::BelowRefusal
                }
                Body::Unseen => {}
                Body::Typed { .. } | Body::Refused(_) => break,
            }
            while let Ok(Some(row)) = walk.next_row(&mut feed) {
                match row.outcome {
                    Outcome::Games(games) if games.has_pins() => return (with_games, first_table),
                    Outcome::Fault(_) if !may_be_standings(&plan) => evidence = Evidence::Faults,
                    _ => {}
                }
            }
        }
        (evidence, first_table)
    }

    /// Returns what a `plan` shows before any of its rows is read.
    fn evidence_of(self, plan: &Plan) -> Evidence {
        match &plan.body {
            Body::Refused(refusal) if matches!(refusal.kind, Refused::Header(_)) => {
                Evidence::Faults
            }
            Body::Typed { .. } if self.has_finished_game(plan.head.get()) => Evidence::TypedGames,
            Body::Table(_) => Evidence::NoGames,
            Body::Refused(refusal) if matches!(refusal.kind, Refused::Totals(_)) => {
                Evidence::NoGames
            }
            _ if UnknownTable::find(plan.head.get()).is_some_and(|table| table.has_scores()) => {
                Evidence::LikeScores
            }
            _ => Evidence::NoGames,
        }
    }

    /// Returns the columns of games in the first table of a sheet's `text`.
    pub fn game_columns(self, text: &[u8]) -> Vec<usize> {
        match self.plan(Head::whole(text).first_rows(), None).body {
            Body::Table(table) => table.roles().games(),
            _ => Vec::new(),
        }
    }
}

/// Whether a `plan`'s table may hold a season's totals, which are no games, and no faulty ones either.
fn may_be_standings(plan: &Plan) -> bool {
    plan.table()
        .is_some_and(|table| table.roles().is_total && table.roles().layout == Layout::Score)
}

/// Returns what the titles of a `table`'s games have in common with those of another week: all but their numbers.
pub fn kind_of_games(table: &Table) -> BTreeSet<String> {
    let games = table.roles().games().into_iter();
    games
        .map(|column| family_of(&table.titles()[column]))
        .collect()
}
