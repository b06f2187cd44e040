//! Chooses which sheets of a workbook to read, and prepares notes and warnings about the others.

use super::book::Book;
use super::inspect::{InspectedSheet, inspect_sheets};
use crate::read::entry::name_key;
use crate::read::files::settings::Settings;
use crate::read::plan::evidence::{Evidence, kind_of_games};
use crate::read::row::remark::SheetTopic;
use crate::read::table::Table;
use anyhow::{Context, Result, bail};
use calamine::{Sheet, SheetVisible};
use std::collections::HashMap;
use tooling::cli::{Message, SHELL, Sample, quoted};

/// The decision on which sheets of a workbook to read, with the notes and warnings about it.
#[derive(Default)]
pub struct Choice {
    pub sheets: Vec<String>,
    /// The sheets that were searched for games. Empty if there was only one sheet to choose from.
    pub seen: Vec<InspectedSheet>,
    pub remarks: Vec<SheetRemark>,
}

/// A note or warning about a workbook's sheets, for example that a hidden sheet was not read.
pub struct SheetRemark {
    pub topic: SheetTopic,
    pub sentence: String,
    pub hint: Option<String>,
}

/// Chooses the sheets of `book` to read: those named with `--sheet`, or all visible sheets with
/// games for `--all-sheets`, or otherwise the first visible sheet with the best evidence of games.
pub fn choose(book: &mut Book, settings: &Settings) -> Result<Choice> {
    let mut sheets = book.sheets();
    if !settings.sheets.is_empty() {
        sheets = requested_sheets(&sheets, &settings.sheets)?;
    }
    if let [only] = &sheets[..] {
        return Ok(Choice {
            sheets: vec![only.name.clone()],
            ..Choice::default()
        });
    }
    let mut choice = Choice {
        seen: inspect_sheets(sheets, book, settings),
        ..Choice::default()
    };
    if !settings.sheets.is_empty() {
        let seen = choice.seen.clone();
        choice.sheets = names(&seen).map(str::to_owned).collect();
        // A user who names each sheet knows what it holds, but a pattern may match more sheets than
        // intended.
        if settings.sheets.iter().any(|wanted| wanted.contains('*')) {
            choice.compare_titles(&seen);
        }
        choice.check_names(&seen);
        return Ok(choice);
    }

    let seen = choice.seen.iter().cloned();
    let (with_games, without): (Vec<_>, Vec<_>) =
        seen.partition(|sheet| sheet.preview.evidence.shows_games());
    let (hidden, visible): (Vec<_>, Vec<_>) =
        with_games.into_iter().partition(|sheet| sheet.is_hidden);
    if visible.is_empty() && !hidden.is_empty() {
        let text = format!("only hidden sheets hold games: {}", listed(names(&hidden)));
        bail!(Message::error(text).with_hint(hint_for(&hidden[0])));
    }

    if settings.all_sheets && !visible.is_empty() {
        choice.sheets = names(&visible).map(str::to_owned).collect();
        choice.compare_titles(&visible);
        choice.check_names(&visible);
    } else {
        // If no sheet has recognized games, one is read anyway, because its error message suggests
        // flags for reading it.
        let candidates = visible
            .iter()
            .chain(&without)
            .filter(|sheet| !sheet.is_hidden);
        let best = candidates.rev().max_by_key(|sheet| sheet.preview.evidence);
        let best = best.filter(|sheet| sheet.preview.evidence != Evidence::Empty);
        let best = best.context("the workbook holds no game: its sheets are empty")?;
        choice.sheets.push(best.name.clone());
    }
    choice.remark_on_unread_sheets(&visible, &hidden, &without);
    Ok(choice)
}

impl Choice {
    fn remark(&mut self, topic: SheetTopic, sentence: String, hint: Option<&str>) {
        let hint = hint.map(str::to_owned);
        self.remarks.push(SheetRemark {
            topic,
            sentence,
            hint,
        });
    }

    /// Adds notes and warnings that name the sheets that will not be read. `visible` and `hidden`
    /// are the sheets with games, and `without_games` are the rest.
    fn remark_on_unread_sheets(
        &mut self,
        visible: &[InspectedSheet],
        hidden: &[InspectedSheet],
        without_games: &[InspectedSheet],
    ) {
        let is_unread = |name: &&str| !self.sheets.iter().any(|chosen| chosen == name);
        let unread_with = |is_wanted: fn(Evidence) -> bool| -> Vec<_> {
            let sheets = without_games
                .iter()
                .filter(|sheet| is_wanted(sheet.preview.evidence));
            sheets
                .map(|sheet| sheet.name.as_str())
                .filter(is_unread)
                .collect()
        };
        let gameless = unread_with(|evidence| evidence < Evidence::LikeScores);
        let unknown = unread_with(|evidence| evidence == Evidence::LikeScores);
        let unread: Vec<_> = names(visible).filter(is_unread).collect();
        let taken = match &self.sheets[..] {
            [only] => quoted(only),
            all => format!("{} sheets", all.len()),
        };
        if !gameless.is_empty() {
            let text = format!(
                "took {taken}, and found no known games on {}",
                listed(gameless)
            );
            self.remark(SheetTopic::Gameless, text, None);
        }
        if !unread.is_empty() {
            let text = format!(
                "only the sheet {taken} is read, but there are games on {} too",
                listed(unread)
            );
            let hint = "--all-sheets reads them all, and --sheet NAME those that you name, where * stands for any text";
            self.remark(SheetTopic::Unread, text, Some(hint));
        }
        if let Some(first) = unknown.first() {
            let hint = format!(
                "if those are games, {} says how to read them",
                SHELL.flag("sheet", first)
            );
            let text = format!(
                "columns like scores stand under unknown titles, and are not read, on {}",
                listed(unknown)
            );
            self.remark(SheetTopic::UnknownTitles, text, Some(&hint));
        }
        if let Some(first) = hidden.first() {
            let text = format!(
                "hidden sheets hold games, and are not read: {}",
                listed(names(hidden))
            );
            self.remark(SheetTopic::Hidden, text, Some(&hint_for(first)));
        }
    }

    /// Adds a warning for any of `sheets` whose game columns are titled differently from those on
    /// most sheets. Such a sheet may be a summary that repeats games from the others.
    fn compare_titles(&mut self, sheets: &[InspectedSheet]) {
        let tables: Vec<_> = tables(sheets).collect();
        let kinds: Vec<_> = tables
            .iter()
            .map(|(_, table)| kind_of_games(table))
            .collect();
        let mut counts = HashMap::<_, usize>::new();
        kinds
            .iter()
            .for_each(|kind| *counts.entry(kind).or_default() += 1);
        // If several sets of titles are equally common, the first counts as the usual one.
        let usual = kinds.iter().rev().max_by_key(|kind| counts[kind]);
        let others = tables
            .iter()
            .zip(&kinds)
            .filter(|&(_, kind)| Some(kind) != usual);
        let others: Vec<_> = others.map(|(&(name, _), _)| name).collect();
        if !others.is_empty() {
            let text = format!(
                "the games on {} have other titles than most, so that may be a summary that repeats some",
                listed(others)
            );
            let hint = "if it is, name each sheet with games: --sheet NAME may be repeated";
            self.remark(SheetTopic::OtherTitles, text, Some(hint));
        }
    }

    /// Adds a warning if more than one of `sheets` has no column of bowlers' names. Each sheet may
    /// belong to a different bowler, but the statistics would treat them all as one bowler's.
    fn check_names(&mut self, sheets: &[InspectedSheet]) {
        let nameless = tables(sheets).filter(|(_, table)| !table.roles().has_names());
        let nameless: Vec<_> = nameless.map(|(name, _)| name).collect();
        if nameless.len() > 1 {
            let text = format!(
                "{} have no names, so all their games count for one bowler",
                listed(nameless)
            );
            let hint = "if each sheet is another bowler's, read one at a time with --sheet NAME";
            self.remark(SheetTopic::Nameless, text, Some(hint));
        }
    }
}

/// Returns the sheets that match the `--sheet` arguments in `wanted`, without duplicates. Fails if
/// an argument matches no sheet.
fn requested_sheets(sheets: &[Sheet], wanted: &[String]) -> Result<Vec<Sheet>> {
    let mut named = Vec::new();
    for wanted in wanted {
        let found = matching_sheets(sheets, wanted);
        if found.is_empty() {
            let names = listed(sheets.iter().map(|sheet| sheet.name.as_str()));
            bail!("no sheet is called {}: there are {names}", quoted(wanted));
        }
        for sheet in found {
            if !named.contains(sheet) {
                named.push(sheet.clone());
            }
        }
    }
    Ok(named)
}

/// Returns the sheet whose name is `wanted`, ignoring case and spacing if there is no exact match.
/// If there is none, treats `wanted` as a pattern with `*`, and returns the visible sheets that
/// match.
fn matching_sheets<'a>(sheets: &'a [Sheet], wanted: &str) -> Vec<&'a Sheet> {
    let key = name_key(wanted.as_bytes());
    let key_of = |sheet: &Sheet| name_key(sheet.name.as_bytes());
    let exact = sheets.iter().find(|sheet| sheet.name == wanted);
    if let Some(sheet) = exact.or_else(|| sheets.iter().find(|sheet| key_of(sheet) == key)) {
        return vec![sheet];
    }
    let visible = sheets
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible);
    let pattern = String::from_utf8_lossy(&key);
    visible
        .filter(|sheet| matches_pattern(&String::from_utf8_lossy(&key_of(sheet)), &pattern))
        .collect()
}

/// Returns whether `name` matches `pattern`, in which `*` matches any text. A pattern without a `*`
/// never matches.
fn matches_pattern(name: &str, pattern: &str) -> bool {
    let parts: Vec<_> = pattern.split('*').collect();
    let [start, middle @ .., end] = &parts[..] else {
        return false;
    };
    let inside = name
        .strip_prefix(start)
        .and_then(|rest| rest.strip_suffix(end));
    inside.is_some_and(|inside| {
        middle
            .iter()
            .try_fold(inside, |rest, part| Some(rest.split_once(part)?.1))
            .is_some()
    })
}

fn names(sheets: &[InspectedSheet]) -> impl Iterator<Item = &str> {
    sheets.iter().map(|sheet| sheet.name.as_str())
}

/// Returns the name and the first table of each sheet, skipping sheets that have no table.
fn tables(sheets: &[InspectedSheet]) -> impl Iterator<Item = (&str, &Table)> {
    sheets
        .iter()
        .filter_map(|sheet| Some((&sheet.name[..], sheet.preview.table.as_deref()?)))
}

/// Returns the first few of `names`, in quotes, for use in a message.
fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> Sample {
    names.into_iter().map(quoted).collect()
}

fn hint_for(hidden: &InspectedSheet) -> String {
    format!(
        "a hidden sheet is read if you name it, beside any others: {}",
        SHELL.flag("sheet", &hidden.name)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stands_for_any_text() {
        for pattern in ["week*", "*12", "w*k*2", "*", "week 12*"] {
            assert!(matches_pattern("week 12", pattern), "{pattern}");
        }
        for pattern in ["week", "eek*", "*1", "w*2*1*", "week 1*12"] {
            assert!(!matches_pattern("week 12", pattern), "{pattern}");
        }
    }
}
