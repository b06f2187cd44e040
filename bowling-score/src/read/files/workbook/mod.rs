//! Workbooks. Each sheet is turned into CSV, and then read as any text file is.
//!
//! - [`book`] opens one with `calamine`, and gives a sheet's cells. [`shapes`] and [`ods`] go through an `.ods` first.
//! - [`grid`] holds those cells, and writes them as CSV.
//! - [`choice`] says which sheets to read, after a [`glance`] at each.
//! - [`limits`] keeps a small file from taking much memory, and [`damage`] tells of a broken one.

mod book;
mod choice;
mod damage;
mod glance;
mod grid;
mod limits;
mod ods;
mod shapes;

use super::input::{Input, Medium};
use super::open::Run;
use super::rows::Ending;
use crate::read::plan::head::OwnedHead;
use crate::read::plan::hints::Reach;
use crate::read::row::remark::Topic;
use anyhow::Result;
use book::Book;
use common::internal::cli::{Document, SHELL};
use std::io::Read;

impl Run<'_> {
    /// Visits the games of the workbook in `input`. An error ends the whole call.
    pub(super) fn read_workbook(&mut self, input: impl Read, file: &Document) -> Result<()> {
        let opened = limits::read_file(input).and_then(|bytes| {
            let mut book = Book::open(bytes.into())?;
            let choice = choice::choose(&mut book, self.settings)?;
            Ok((book, choice))
        });
        let (mut book, choice) = match opened {
            Ok(opened) => opened,
            Err(error) => return self.fail(error, file),
        };
        for remark in choice.remarks {
            let topic = Topic::Sheets(remark.topic);
            self.listener
                .ledger
                .add_for_file(topic, file, remark.sentence, remark.hint);
        }

        let read = choice
            .seen
            .iter()
            .filter(|sheet| choice.sheets.contains(&sheet.name));
        let heads: Vec<_> = read.filter_map(|sheet| sheet.look.head.clone()).collect();
        let has_several = book.sheets().len() > 1;
        let mut unplayed = 0;
        for name in &choice.sheets {
            let input = Input {
                document: file.sheet(name),
                medium: Medium::Sheet,
                reaches: self.reaches(has_several.then_some(name), &heads),
            };
            let csv = glance::csv(&mut book, name, self.settings);
            match csv.and_then(|csv| self.read_text(&csv[..], &input)) {
                Ok(Ending::Read) => {}
                // A week that is still to come, or that `--where` leaves out, is no fault among others.
                Ok(Ending::Unplayed(fault)) => {
                    unplayed += 1;
                    if unplayed == choice.sheets.len() {
                        self.fail(fault, &input.document)?;
                    }
                }
                Err(error) => self.fail(error, &input.document)?,
            }
        }
        Ok(())
    }

    /// Returns a hint keeps the user's choice of sheets if its flags fit all their `heads`. Otherwise it stays on
    /// its own sheet, which has this `name` if there are others.
    fn reaches(&self, name: Option<&str>, heads: &[OwnedHead]) -> Vec<Reach> {
        let settings = self.settings;
        let mut chosen: Vec<_> = settings
            .sheets
            .iter()
            .map(|name| SHELL.flag("sheet", name))
            .collect();
        chosen.extend(settings.all_sheets.then(|| "--all-sheets".to_owned()));
        let with_others = |sheets: Vec<String>| [sheets, settings.flags_for_text()].concat();
        let own = Reach {
            flags: with_others(
                name.into_iter()
                    .map(|name| SHELL.flag("sheet", name))
                    .collect(),
            ),
            heads: Vec::new(),
            is_one_sheet: name.is_some(),
        };
        if chosen.is_empty() {
            return vec![own];
        }
        let all = Reach {
            flags: with_others(chosen),
            heads: heads.to_vec(),
            is_one_sheet: false,
        };
        vec![all, own]
    }
}
