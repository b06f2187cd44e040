//! Looks into a sheet before it is read.

use super::book::Book;
use crate::notation::Purpose;
use crate::notation::parser::Parser;
use crate::read::files::settings::Settings;
use crate::read::plan::Planner;
use crate::read::plan::evidence::Evidence;
use crate::read::plan::head::{Head, OwnedHead};
use crate::read::table::Table;
use crate::read::table::choices::Choices;
use anyhow::Result;
use calamine::{Sheet, SheetVisible};
use std::rc::Rc;

/// On how many sheets a hint's flags are tried.
const MAX_HEADS: usize = 64;

/// A sheet that has been looked into.
#[derive(Clone)]
pub struct Seen {
    pub name: String,
    pub is_hidden: bool,
    pub evidence: Evidence,
    /// The sheet's first table.
    pub table: Option<Rc<Table>>,
    /// The sheet's head, on which a hint's flags are tried. Only the first sheets keep theirs.
    pub head: Option<Rc<OwnedHead>>,
}

/// Looks into each of the `sheets`, once.
pub fn look_at(sheets: Vec<Sheet>, book: &mut Book, settings: &Settings) -> Vec<Seen> {
    let mut all = Vec::new();
    for sheet in sheets {
        let mut seen = Seen {
            is_hidden: sheet.visible != SheetVisible::Visible,
            name: sheet.name,
            // Reading a sheet that is damaged or too large will say so.
            evidence: Evidence::Faults,
            table: None,
            head: None,
        };
        if let Ok(csv) = csv(book, &seen.name, settings) {
            (seen.evidence, seen.table) = evidence(&csv, settings);
            if all.len() < MAX_HEADS {
                seen.head = Some(Rc::new(OwnedHead::new(Head::whole(&csv).first_rows())));
            }
        }
        all.push(seen);
    }
    all
}

fn planner<'a>(settings: &Settings, choices: &'a Choices) -> Planner<'a> {
    let parser = Parser {
        notation: settings.notation,
        purpose: Purpose::Card,
    };
    Planner { parser, choices }
}

/// Returns the sheet with this `name` as CSV, in which a merged game stands once.
pub fn csv(book: &mut Book, name: &str, settings: &Settings) -> Result<Vec<u8>> {
    let choices = Choices::of_columns(settings.choices.columns.clone());
    book.csv(name, |csv| planner(settings, &choices).game_columns(csv))
}

/// Returns what a sheet's `csv` shows of games. A row that `--where` leaves out counts too.
fn evidence(csv: &[u8], settings: &Settings) -> (Evidence, Option<Rc<Table>>) {
    let with = |choices: Choices| planner(settings, &choices).evidence(csv);
    if settings.choices.columns.is_empty() {
        return with(Choices::default());
    }
    match with(Choices::of_columns(settings.choices.columns.clone())) {
        chosen @ (Evidence::Table | Evidence::BelowRefusal, _) => chosen,
        // The chosen columns give no games here. That is a fault only if the sheet has some.
        _ => (with(Choices::default()).0.min(Evidence::Faults), None),
    }
}
