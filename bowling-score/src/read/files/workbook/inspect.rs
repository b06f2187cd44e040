//! Looks into a sheet before it is read.

use super::book::Book;
use crate::notation::Purpose;
use crate::notation::parser::Parser;
use crate::read::files::settings::Settings;
use crate::read::plan::Planner;
use crate::read::plan::evidence::{Evidence, SheetPreview};
use crate::read::table::choices::Choices;
use anyhow::Result;
use calamine::{Sheet, SheetVisible};

/// On how many sheets a hint's flags are tried.
const MAX_WINDOWS: usize = 64;

/// A sheet that has been looked into.
#[derive(Clone)]
pub struct InspectedSheet {
    pub name: String,
    pub is_hidden: bool,
    pub look: SheetPreview,
}

/// Looks into each of the `sheets`, once.
pub fn look_at(sheets: Vec<Sheet>, book: &mut Book, settings: &Settings) -> Vec<InspectedSheet> {
    let mut all = Vec::new();
    for sheet in sheets {
        let mut look = match csv(book, &sheet.name, settings) {
            Ok(csv) => look(&csv, settings),
            // Reading a sheet that is damaged or too large will say so.
            Err(_) => SheetPreview::of(Evidence::Faults),
        };
        if all.len() >= MAX_WINDOWS {
            look.window = None;
        }
        all.push(InspectedSheet {
            is_hidden: sheet.visible != SheetVisible::Visible,
            name: sheet.name,
            look,
        });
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
    book.csv(name, |csv| {
        let table = planner(settings, &choices).look_at(csv).table;
        table.map_or(Vec::new(), |table| table.roles().games())
    })
}

/// Looks for games in a sheet's `csv`. A row that `--where` leaves out counts too.
fn look(csv: &[u8], settings: &Settings) -> SheetPreview {
    let with = |choices: Choices| planner(settings, &choices).look_at(csv);
    let look = with(Choices::of_columns(settings.choices.columns.clone()));
    if settings.choices.columns.is_empty() || look.evidence == Evidence::Table {
        return look;
    }
    // The chosen columns give no games here. That is a fault only if the sheet has some.
    SheetPreview {
        evidence: with(Choices::default()).evidence.min(Evidence::Faults),
        table: None,
        ..look
    }
}
