//! Finds out whether a sheet of a workbook holds games, before any sheet is chosen.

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

/// How strongly a workbook's sheet appears to hold games. The variants go from weakest to
/// strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    Empty,
    /// The sheet has text but no games, as a cover, a roster or a future week does.
    NoGames,
    /// The sheet has a table with unknown titles, in which a column looks like scores.
    LikeScores,
    /// The sheet has games, but they contain errors, or come after a table that cannot be read.
    Faults,
    TypedGames,
    Table,
}

impl Evidence {
    /// Returns whether the sheet is known to hold games, so that `--all-sheets` reads it.
    pub fn shows_games(self) -> bool {
        self >= Self::Faults
    }
}

/// What a quick inspection has found out about a workbook's sheet.
#[derive(Clone)]
pub struct SheetPreview {
    pub evidence: Evidence,
    /// The first readable table on the sheet, if there is one.
    pub table: Option<Rc<Table>>,
    /// Up to 4 MiB of the sheet's text, kept so that flags can be tested on it before a hint
    /// suggests them.
    pub window: Option<OwnedWindow>,
    /// A hash of the sheet's column titles, used to find the other sheets with the same titles.
    pub titles: Option<u64>,
}

impl SheetPreview {
    /// Creates the result of inspecting a sheet, with the given `evidence` of games and all other
    /// fields empty.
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
    /// Reads a workbook's sheet, given as CSV `text`, up to its first game. Returns how likely the
    /// sheet is to hold games, together with its first table.
    pub fn preview(self, text: &[u8]) -> SheetPreview {
        self.walk_over(Window { text, line: 1 }, |walk| self.preview_rows(walk))
    }

    fn preview_rows(self, mut walk: Walk<'_, &[u8], io::Sink>) -> SheetPreview {
        let mut preview = SheetPreview::of(Evidence::Empty);
        let mut with_games = Evidence::Table;
        while let Ok(Some(plan)) = walk.next_plan() {
            preview.evidence = preview.evidence.max(self.evidence_of(&plan));
            preview.window.get_or_insert_with(|| plan.window.clone());
            let titles = plan.table().map(|table| table.titles());
            let titles = titles.or(plan.proposal.as_ref().map(Proposal::titles));
            preview.titles = preview.titles.or(titles.map(hash_of));
            match &plan.body {
                Body::Table(table) if preview.table.is_none() => {
                    preview.table = Some(table.clone())
                }
                Body::Table(_) | Body::Unseen => {}
                Body::Refused(refusal) if refusal.kind.titles().is_some() => {
                    with_games = Evidence::Faults
                }
                Body::Typed | Body::Refused(_) => break,
            }
            while let Ok(Some(row)) = walk.next_row() {
                match row.outcome {
                    Outcome::Games(games) if games.has_pins() => {
                        preview.evidence = with_games;
                        return preview;
                    }
                    Outcome::Fault(_) if !may_be_standings(&plan) => {
                        preview.evidence = Evidence::Faults
                    }
                    _ => {}
                }
            }
        }
        preview
    }

    /// Estimates how likely a sheet is to hold games from the layout that was detected for it
    /// (`plan`), without reading any game.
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

/// Returns whether `plan` describes a table whose only column of scores is titled `Total`. Such a
/// table may be a season's standings, so its numbers above 300 are no sign of mistyped games.
fn may_be_standings(plan: &Plan) -> bool {
    plan.table()
        .is_some_and(|table| table.roles().is_total && table.roles().layout == Layout::Score)
}

/// Returns the titles of the table's game columns without their numbers, so that `Game 1` on one
/// sheet and `Game 4` on another compare equal.
pub fn kind_of_games(table: &Table) -> BTreeSet<String> {
    let games = table.roles().games().into_iter();
    games
        .map(|column| family_of(&table.titles()[column]))
        .collect()
}
