//! Works out which sheets the flags in a hint should apply to.
//!
//! A hint that suggests column flags for one sheet must also say which sheets to read with them.
//! Each candidate set of sheets is a [`SheetSelection`].

use super::choice::Choice;
use super::inspect::InspectedSheet;
use crate::read::files::settings::Settings;
use crate::read::plan::hints::SheetSelection;
use std::collections::HashMap;
use std::rc::Rc;
use tooling::cli::SHELL;

/// Chooses the `--sheet` flags to include when a command line is suggested to the user. For
/// example, it may select all sheets with the same column titles. Each such selection is built only
/// once per workbook.
pub struct SheetSelections<'a> {
    settings: &'a Settings,
    /// The sheets that the user selected with `--sheet` or `--all-sheets`, if either flag was
    /// given.
    given: Option<Rc<SheetSelection>>,
    /// Maps a sheet's name to the set of visible sheets with the same column titles, if there are
    /// at least two.
    alike: HashMap<&'a str, Rc<SheetSelection>>,
}

impl<'a> SheetSelections<'a> {
    pub fn new(choice: &'a Choice, settings: &'a Settings) -> Self {
        Self {
            settings,
            given: given(choice, settings),
            alike: alike(&choice.seen, settings),
        }
    }

    /// Returns the groups of sheets that the user could be advised to read when the sheet `name`
    /// needs `--column` flags. `name` is `None` if the workbook has only one sheet.
    ///
    /// The largest group comes first: the sheets that the user selected, then all sheets with the
    /// same column titles, and then this sheet alone.
    pub fn of(&self, name: Option<&str>) -> Vec<Rc<SheetSelection>> {
        let own = match name {
            Some(name) => selection(vec![flag(name)], &[], ", and no other sheet", self.settings),
            None => selection(Vec::new(), &[], "", self.settings),
        };
        let alike = name.and_then(|name| self.alike.get(name));
        self.given
            .iter()
            .chain(alike)
            .cloned()
            .chain([own])
            .collect()
    }
}

fn given(choice: &Choice, settings: &Settings) -> Option<Rc<SheetSelection>> {
    let mut flags: Vec<_> = settings.sheets.iter().map(|name| flag(name)).collect();
    flags.extend(settings.all_sheets.then(|| "--all-sheets".to_owned()));
    let is_tried = |sheet: &&InspectedSheet| {
        sheet.preview.window.is_some() && choice.sheets.contains(&sheet.name)
    };
    let tried: Vec<_> = choice.seen.iter().filter(is_tried).collect();
    (!flags.is_empty()).then(|| selection(flags, &tried, "", settings))
}

fn alike<'a>(
    seen: &'a [InspectedSheet],
    settings: &Settings,
) -> HashMap<&'a str, Rc<SheetSelection>> {
    let mut by_titles = HashMap::<_, Vec<_>>::new();
    for sheet in seen {
        if let Some(titles) = sheet.preview.titles {
            by_titles.entry(titles).or_default().push(sheet);
        }
    }
    let mut alike = HashMap::new();
    for sheets in by_titles.into_values() {
        let visible: Vec<_> = sheets
            .iter()
            .copied()
            .filter(|sheet| !sheet.is_hidden)
            .collect();
        if visible.len() > 1 {
            let flags = visible.iter().map(|sheet| flag(&sheet.name)).collect();
            let selection = selection(
                flags,
                &visible,
                ", and no sheet with other titles",
                settings,
            );
            alike.extend(
                sheets
                    .iter()
                    .map(|sheet| (&sheet.name[..], selection.clone())),
            );
        }
    }
    alike
}

/// Builds a set of sheets for a hint to suggest. `flags` are the command-line flags that select
/// `sheets`, and `limit` is the text that ends the hint, such as ", and no other sheet".
fn selection(
    flags: Vec<String>,
    sheets: &[&InspectedSheet],
    limit: &'static str,
    settings: &Settings,
) -> Rc<SheetSelection> {
    Rc::new(SheetSelection {
        flags: [flags, settings.flags_for_text()].concat(),
        windows: sheets
            .iter()
            .filter_map(|sheet| sheet.preview.window.clone())
            .collect(),
        limit,
    })
}

fn flag(name: &str) -> String {
    SHELL.flag("sheet", name)
}
