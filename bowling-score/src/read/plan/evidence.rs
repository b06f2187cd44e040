//! Says by its plan whether a workbook's sheet holds games.

use super::head::Head;
use super::survey::family_of;
use super::{Body, Planner, Refused};
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::Outcome;
use crate::read::table::Table;
use crate::read::table::roles::Layout;
use crate::read::table::team::Team;
use std::collections::BTreeSet;
use std::rc::Rc;

/// What a sheet shows of games, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    Empty,
    /// A cover, a roster, a week that is still to come, or a table with unknown titles.
    NoGames,
    /// It is meant to hold games, but none can be read.
    Faults,
    TypedGames,
    Table,
}

impl Evidence {
    /// Whether the sheet must be read, or else be warned of.
    pub fn shows_games(self) -> bool {
        self >= Self::Faults
    }
}

impl Planner<'_> {
    /// What the whole `text` of a sheet shows, and its first table if it has one.
    pub fn evidence(self, text: &[u8]) -> (Evidence, Option<Rc<Table>>) {
        let whole = Head::whole(text);
        let head = whole.first_rows();
        let plan = self.plan(head, None);
        let evidence = match plan.body {
            _ if text.is_empty() => Evidence::Empty,
            Body::Table(table) => {
                let start = whole
                    .lines()
                    .find(|start| start.line == plan.line)
                    .unwrap_or(whole);
                return (
                    self.evidence_in(&table, start.below(table.header_length())),
                    Some(table),
                );
            }
            Body::Refused(refusal) if matches!(refusal.kind, Refused::Header(_)) => {
                Evidence::Faults
            }
            Body::Typed { .. } if self.has_finished_game(head) => Evidence::TypedGames,
            _ => Evidence::NoGames,
        };
        (evidence, None)
    }

    /// The columns of games in the first table of a sheet's `text`.
    pub fn game_columns(self, text: &[u8]) -> Vec<usize> {
        match self.plan(Head::whole(text).first_rows(), None).body {
            Body::Table(table) => table.roles().games(),
            _ => Vec::new(),
        }
    }

    fn evidence_in(self, table: &Table, body: Head<'_>) -> Evidence {
        // The totals of a season's standings are no games, and no faulty ones either.
        let may_be_standings = table.roles().is_total && table.roles().layout == Layout::Score;
        let mut evidence = Evidence::NoGames;
        let mut buffers = Buffers::default();
        let mut team = Team::new(table);
        for row in body.rows(table.separator()) {
            match table
                .classify(row.text, &row.cells, self.parser, &mut team, &mut buffers)
                .outcome
            {
                Outcome::Games(games) if games.has_pins() => return Evidence::Table,
                Outcome::Fault(_) if !may_be_standings => evidence = Evidence::Faults,
                _ => {}
            }
        }
        evidence
    }
}

/// What the titles of a `table`'s games have in common with those of another week: all but their numbers.
pub fn kind_of_games(table: &Table) -> BTreeSet<String> {
    let games = table.roles().games().into_iter();
    games
        .map(|column| family_of(&table.titles()[column]))
        .collect()
}
