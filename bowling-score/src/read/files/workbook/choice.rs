//! Chooses the sheets to read, and accounts for the others.

use super::book::Book;
use crate::notation::Purpose;
use crate::notation::parser::Parser;
use crate::read::entry::name_key;
use crate::read::files::settings::Settings;
use crate::read::plan::Planner;
use crate::read::plan::evidence::Evidence;
use crate::read::table::choices::Choices;
use anyhow::{Context, Result, bail};
use calamine::{Sheet, SheetVisible};
use common::internal::cli::{Message, SHELL, quoted};
use common::joined;

/// Enough names for a message.
const MAX_LISTED: usize = 12;

/// The names of the sheets to read, and what is to be said of the others.
#[derive(Default)]
pub struct Choice {
    pub sheets: Vec<String>,
    pub messages: Vec<Message>,
}

/// A sheet that has been looked into.
struct Seen {
    name: String,
    is_hidden: bool,
    evidence: Evidence,
}

/// The sheets that the user has named. Without any, the best that is visible, or all with games.
pub fn choose(book: &mut Book, settings: &Settings) -> Result<Choice> {
    let sheets = book.sheets();
    if !settings.sheets.is_empty() {
        return named(&sheets, &settings.sheets);
    }
    if let [only] = &sheets[..] {
        return Ok(Choice {
            sheets: vec![only.name.clone()],
            ..Choice::default()
        });
    }

    let seen = sheets.into_iter().map(|sheet| Seen {
        // Reading a sheet that is damaged or too large will say so.
        evidence: book
            .csv(&sheet.name)
            .map_or(Evidence::Faults, |csv| evidence(&csv, settings)),
        is_hidden: sheet.visible != SheetVisible::Visible,
        name: sheet.name,
    });
    let (with_games, without): (Vec<_>, Vec<_>) =
        seen.partition(|sheet| sheet.evidence.shows_games());
    let (hidden, visible): (Vec<_>, Vec<_>) =
        with_games.into_iter().partition(|sheet| sheet.is_hidden);
    if visible.is_empty() && !hidden.is_empty() {
        let text = format!("only hidden sheets hold games: {}", listed(names(&hidden)));
        bail!(Message::error(text).with_hint(hint_for(&hidden[0])));
    }

    let mut choice = Choice::default();
    if settings.all_sheets && !visible.is_empty() {
        choice.sheets = names(&visible).map(str::to_owned).collect();
    } else {
        // If none has known games, reading the first gives a message with flags for it.
        let candidates = visible
            .iter()
            .chain(&without)
            .filter(|sheet| !sheet.is_hidden);
        let best = candidates.rev().max_by_key(|sheet| sheet.evidence);
        let best = best.filter(|sheet| sheet.evidence != Evidence::Empty);
        let best = best.context("the workbook holds no game: its sheets are empty")?;
        choice.sheets.push(best.name.clone());
    }
    choice.account_for(&visible, &hidden, &without);
    Ok(choice)
}

impl Choice {
    /// Tells of each sheet that is not read. The `visible` and the `hidden` ones hold games.
    fn account_for(&mut self, visible: &[Seen], hidden: &[Seen], without_games: &[Seen]) {
        let is_unread = |name: &&str| !self.sheets.iter().any(|chosen| chosen == name);
        let gameless: Vec<_> = names(without_games).filter(is_unread).collect();
        let unread: Vec<_> = names(visible).filter(is_unread).collect();
        let taken = listed(self.sheets.iter().map(String::as_str));
        if !gameless.is_empty() {
            let text = format!(
                "took {taken}, and found no known games on {}",
                listed(gameless)
            );
            self.messages.push(Message::note(text));
        }
        if !unread.is_empty() {
            let text = format!(
                "only the sheet {taken} is read, but there are games on {} too",
                listed(unread)
            );
            let hint = "--all-sheets reads them all, and --sheet NAME those that you name";
            self.messages.push(Message::warning(text).with_hint(hint));
        }
        if let Some(first) = hidden.first() {
            let text = format!(
                "hidden sheets hold games, and are not read: {}",
                listed(names(hidden))
            );
            self.messages
                .push(Message::warning(text).with_hint(hint_for(first)));
        }
    }
}

/// The `wanted` ones among `sheets`, each once.
fn named(sheets: &[Sheet], wanted: &[String]) -> Result<Choice> {
    let names = || sheets.iter().map(|sheet| sheet.name.as_str());
    let mut choice = Choice::default();
    for wanted in wanted {
        let key = name_key(wanted.as_bytes());
        let exact = names().find(|name| name == wanted);
        let Some(name) = exact.or_else(|| names().find(|name| name_key(name.as_bytes()) == key))
        else {
            bail!(
                "no sheet is called {}: there are {}",
                quoted(wanted),
                listed(names())
            );
        };
        if !choice.sheets.iter().any(|chosen| chosen == name) {
            choice.sheets.push(name.to_owned());
        }
    }
    Ok(choice)
}

/// What a sheet's `csv` shows of games. A row that `--where` leaves out counts too.
fn evidence(csv: &[u8], settings: &Settings) -> Evidence {
    let with = |choices: &Choices| {
        let parser = Parser {
            notation: settings.notation,
            purpose: Purpose::Card,
        };
        Planner { parser, choices }.evidence(csv)
    };
    let by_titles = with(&Choices::default());
    if settings.choices.columns.is_empty() {
        return by_titles;
    }
    match with(&Choices::of_columns(settings.choices.columns.clone())) {
        Evidence::Table => Evidence::Table,
        // The chosen columns give no games here. That is a fault only if the sheet has some.
        _ => by_titles.min(Evidence::Faults),
    }
}

fn names(sheets: &[Seen]) -> impl Iterator<Item = &str> {
    sheets.iter().map(|sheet| sheet.name.as_str())
}

/// The first few of `names`.
fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let list = joined(names.by_ref().take(MAX_LISTED).map(quoted), ", ");
    match names.count() {
        0 => list,
        more => format!("{list} and {more} more"),
    }
}

fn hint_for(hidden: &Seen) -> String {
    let name = SHELL
        .quote(hidden.name.as_bytes())
        .unwrap_or_else(|| "NAME".to_owned());
    format!("a hidden sheet is read if you name it: --sheet {name}")
}
