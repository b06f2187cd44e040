//! Searches each sheet for games, so that the right sheets can be chosen for reading.

use super::book::Book;
use crate::notation::Purpose;
use crate::notation::parser::Parser;
use crate::read::files::settings::Settings;
use crate::read::plan::Planner;
use crate::read::plan::evidence::{Evidence, SheetPreview};
use crate::read::table::choices::Choices;
use anyhow::Result;
use calamine::{Sheet, SheetVisible};

/// The maximum number of sheets whose text is kept in memory. Before the program suggests
/// command-line flags to the user, it tests them on that text.
const MAX_WINDOWS: usize = 64;

/// A workbook's sheet, with the result of searching it for games.
#[derive(Clone)]
pub struct InspectedSheet {
    pub name: String,
    pub is_hidden: bool,
    pub preview: SheetPreview,
}

/// Searches each of `sheets` for games, and returns what was found in each.
pub fn inspect_sheets(
    sheets: Vec<Sheet>,
    book: &mut Book,
    settings: &Settings,
) -> Vec<InspectedSheet> {
    let mut all = Vec::new();
    for sheet in sheets {
        let mut preview = match csv(book, &sheet.name, settings) {
            Ok(csv) => preview(&csv, settings),
            // The sheet is damaged or too large. The error is reported if the sheet is read.
            Err(_) => SheetPreview::of(Evidence::Faults),
        };
        if all.len() >= MAX_WINDOWS {
            preview.window = None;
        }
        all.push(InspectedSheet {
            is_hidden: sheet.visible != SheetVisible::Visible,
            name: sheet.name,
            preview,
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

/// Converts the sheet called `name` to CSV. A game in a merged cell appears only once, while other
/// merged values are repeated in each row that they span.
pub fn csv(book: &mut Book, name: &str, settings: &Settings) -> Result<Vec<u8>> {
    let choices = Choices::of_columns(settings.choices.columns.clone());
    book.csv(name, |csv| {
        let table = planner(settings, &choices).preview(csv).table;
        table.map_or(Vec::new(), |table| table.roles().games())
    })
}

/// Searches a sheet's CSV text for games. Ignores `--where`, so rows that it would filter out count
/// too.
fn preview(csv: &[u8], settings: &Settings) -> SheetPreview {
    let with = |choices: Choices| planner(settings, &choices).preview(csv);
    let preview = with(Choices::of_columns(settings.choices.columns.clone()));
    if settings.choices.columns.is_empty() || preview.evidence == Evidence::Table {
        return preview;
    }
    // The columns that the user chose yield no games here. That is an error only if the sheet has
    // games in other columns.
    SheetPreview {
        evidence: with(Choices::default()).evidence.min(Evidence::Faults),
        table: None,
        ..preview
    }
}
