//! Looks into a sheet before it is read.

use super::book::Book;
use crate::notation::Purpose;
use crate::notation::parser::Parser;
use crate::read::files::settings::Settings;
use crate::read::plan::Planner;
use crate::read::plan::evidence::Evidence;
use crate::read::table::Table;
use crate::read::table::choices::Choices;
use anyhow::Result;
use calamine::{Sheet, SheetVisible};
use std::rc::Rc;

/// A sheet that has been looked into.
pub struct Seen {
    pub name: String,
    pub is_hidden: bool,
    pub evidence: Evidence,
    /// Its first table.
    pub table: Option<Rc<Table>>,
}

impl Seen {
    pub fn new(sheet: Sheet, book: &mut Book, settings: &Settings) -> Self {
        // Reading a sheet that is damaged or too large will say so.
        let csv = csv(book, &sheet.name, settings);
        let (evidence, table) =
            csv.map_or((Evidence::Faults, None), |csv| evidence(&csv, settings));
        Self {
            name: sheet.name,
            is_hidden: sheet.visible != SheetVisible::Visible,
            evidence,
            table,
        }
    }
}

fn planner<'a>(settings: &Settings, choices: &'a Choices) -> Planner<'a> {
    let parser = Parser {
        notation: settings.notation,
        purpose: Purpose::Card,
    };
    Planner { parser, choices }
}

/// The sheet with this `name` as CSV, in which a merged game stands once.
pub fn csv(book: &mut Book, name: &str, settings: &Settings) -> Result<Vec<u8>> {
    let choices = Choices::of_columns(settings.choices.columns.clone());
    book.csv(name, |csv| planner(settings, &choices).game_columns(csv))
}

/// What a sheet's `csv` shows of games. A row that `--where` leaves out counts too.
fn evidence(csv: &[u8], settings: &Settings) -> (Evidence, Option<Rc<Table>>) {
    let with = |choices: Choices| planner(settings, &choices).evidence(csv);
    let (by_titles, table) = with(Choices::default());
    if settings.choices.columns.is_empty() {
        return (by_titles, table);
    }
    match with(Choices::of_columns(settings.choices.columns.clone())) {
        chosen @ (Evidence::Table, _) => chosen,
        // The chosen columns give no games here. That is a fault only if the sheet has some.
        _ => (by_titles.min(Evidence::Faults), None),
    }
}
