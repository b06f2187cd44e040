//! Says by its plan whether a workbook's sheet holds games.

use super::survey::family_of;
use super::unknown::UnknownTable;
use super::walk::Walk;
use super::window::{OwnedWindow, Window};
use super::{Body, Plan, Planner, Refused};
use crate::read::entry::hash_of;
use crate::read::row::outcome::Outcome;
use crate::read::table::Table;
use crate::read::table::proposal::Proposal;
use crate::read::table::roles::Layout;
use std::collections::BTreeSet;
use std::io;
use std::rc::Rc;

/// What a sheet shows of games, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    Empty,
    /// A cover, a roster, standings, or a week that is still to come.
    NoGames,
    /// A table whose titles are not known, with a column like scores.
    LikeScores,
    /// Games that cannot be read, or that stand below a table that is refused.
    Faults,
    TypedGames,
    Table,
}

impl Evidence {
    /// Whether the sheet holds games that are known as such, and so is one for `--all-sheets`.
    pub fn shows_games(self) -> bool {
        self >= Self::Faults
    }
}

/// What a look at a sheet has found.
#[derive(Clone)]
pub struct SheetPreview {
    pub evidence: Evidence,
    /// The sheet's first table.
    pub table: Option<Rc<Table>>,
    /// The sheet's window, on which a hint's flags are tried.
    pub window: Option<OwnedWindow>,
    /// The hash of the titles in that window, known or not, if flags can be proposed for them.
    pub titles: Option<u64>,
}

impl SheetPreview {
    /// Returns a look that has found this `evidence`, and no rows.
    pub fn of(evidence: Evidence) -> Self {
        Self {
            evidence,
            table: None,
            window: None,
            titles: None,
        }
    }
}

impl Planner<'_> {
    /// Looks for a game in the whole `text` of a sheet.
    pub fn look_at(self, text: &[u8]) -> SheetPreview {
        self.walk_over(Window { text, line: 1 }, |walk| self.look(walk))
    }

    fn look(self, mut walk: Walk<'_, &[u8], io::Sink>) -> SheetPreview {
        let mut look = SheetPreview::of(Evidence::Empty);
        let mut with_games = Evidence::Table;
        while let Ok(Some(plan)) = walk.next_plan() {
            look.evidence = look.evidence.max(self.evidence_of(&plan));
            look.window.get_or_insert_with(|| plan.window.clone());
            let titles = plan.table().map(|table| table.titles());
            let titles = titles.or(plan.proposal.as_ref().map(Proposal::titles));
            look.titles = look.titles.or(titles.map(hash_of));
            match &plan.body {
                Body::Table(table) if look.table.is_none() => look.table = Some(table.clone()),
                Body::Table(_) | Body::Unseen => {}
                Body::Refused(refusal) if refusal.kind.titles().is_some() => {
                    with_games = Evidence::Faults
                }
                Body::Typed | Body::Refused(_) => break,
            }
            while let Ok(Some(row)) = walk.next_row() {
                match row.outcome {
                    Outcome::Games(games) if games.has_pins() => {
                        look.evidence = with_games;
                        return look;
                    }
                    Outcome::Fault(_) if !may_be_standings(&plan) => {
                        look.evidence = Evidence::Faults
                    }
                    _ => {}
                }
            }
        }
        look
    }

    /// Returns what a `plan` shows before any of its rows is read.
    fn evidence_of(self, plan: &Plan) -> Evidence {
        match &plan.body {
            Body::Refused(refusal) if matches!(refusal.kind, Refused::Header(_)) => {
                Evidence::Faults
            }
            Body::Typed if self.has_finished_game(plan.start()) => Evidence::TypedGames,
            Body::Table(_) => Evidence::NoGames,
            Body::Refused(refusal) if matches!(refusal.kind, Refused::Totals(_)) => {
                Evidence::NoGames
            }
            _ if UnknownTable::find(plan.window.get())
                .is_some_and(|table| table.may_hold_games()) =>
            {
                Evidence::LikeScores
            }
            _ => Evidence::NoGames,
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
