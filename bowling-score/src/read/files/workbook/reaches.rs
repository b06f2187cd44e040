//! Says which sheets a hint's flags are for.

use super::choice::Choice;
use super::glance::Seen;
use crate::read::files::settings::Settings;
use crate::read::plan::hints::Reach;
use common::internal::cli::SHELL;

/// Returns the choices of sheets for a hint on the sheet with this `name`, which has none if it is the only one.
/// The widest comes first: those that the user has asked for, then all with its titles, then itself.
pub fn of(name: Option<&str>, choice: &Choice, settings: &Settings) -> Vec<Reach> {
    let flag = |name: &str| SHELL.flag("sheet", name);
    let reach = |flags: Vec<String>, sheets: &[&Seen], limit| Reach {
        flags: [flags, settings.flags_for_text()].concat(),
        heads: sheets
            .iter()
            .filter_map(|sheet| sheet.look.head.clone())
            .collect(),
        limit,
    };
    let mut reaches = Vec::new();

    let mut given: Vec<_> = settings.sheets.iter().map(|name| flag(name)).collect();
    given.extend(settings.all_sheets.then(|| "--all-sheets".to_owned()));
    if !given.is_empty() {
        let read: Vec<_> = choice
            .seen
            .iter()
            .filter(|sheet| choice.sheets.contains(&sheet.name))
            .collect();
        reaches.push(reach(given, &read, ""));
    }

    let own = choice
        .seen
        .iter()
        .find(|sheet| Some(&sheet.name[..]) == name);
    let titles = own.and_then(|sheet| sheet.look.titles);
    let is_alike =
        |sheet: &&Seen| titles.is_some() && sheet.look.titles == titles && !sheet.is_hidden;
    let alike: Vec<_> = choice.seen.iter().filter(is_alike).collect();
    if alike.len() > 1 {
        let flags = alike.iter().map(|sheet| flag(&sheet.name)).collect();
        reaches.push(reach(flags, &alike, ", and no sheet with other titles"));
    }

    reaches.push(match name {
        Some(name) => reach(vec![flag(name)], &[], ", and no other sheet"),
        None => reach(Vec::new(), &[], ""),
    });
    reaches
}
