//! Workbooks. Each sheet is turned into CSV, and then read as any text file is.
//!
//! - [`book`] opens one with `calamine`, and gives a sheet's cells. [`shapes`] and [`ods`] go through an `.ods` first.
//! - [`grid`] holds those cells, and writes them as CSV.
//! - [`choice`] says which sheets to read, after a [`inspect`] at each, and [`selections`] which ones a hint is for.
//! - [`limits`] keeps a small file from taking much memory, and [`damage`] tells of a broken one.

mod book;
mod choice;
mod damage;
mod grid;
mod inspect;
mod limits;
mod ods;
mod selections;
mod shapes;

use super::input::{Input, InputKind};
use super::open::Run;
use super::rows::Ending;
use crate::read::row::remark::Topic;
use anyhow::Result;
use book::Book;
use selections::SheetSelections;
use std::io::Read;
use tooling::cli::Document;

impl Run<'_> {
    /// Visits the games of the workbook in `input`. An error ends the whole call.
    pub(super) fn read_workbook(&mut self, input: impl Read, file: &Document) -> Result<()> {
        let opened = limits::read_file(input).and_then(|bytes| {
            let mut book = Book::open(bytes.into())?;
            let choice = choice::choose(&mut book, self.settings)?;
            Ok((book, choice))
        });
        let (mut book, mut choice) = match opened {
            Ok(opened) => opened,
            Err(error) => return self.fail(error, file),
        };
        for remark in std::mem::take(&mut choice.remarks) {
            let topic = Topic::Sheets(remark.topic);
            self.listener
                .ledger
                .add_for_file(topic, file, remark.sentence, remark.hint);
        }

        let has_several = book.sheets().len() > 1;
        let selections = SheetSelections::new(&choice, self.settings);
        let mut unplayed = 0;
        for name in &choice.sheets {
            let input = Input {
                document: if has_several {
                    file.sheet(name)
                } else {
                    file.only_sheet(name)
                },
                kind: InputKind::Sheet,
                selections: selections.of(has_several.then_some(name)),
            };
            let csv = inspect::csv(&mut book, name, self.settings);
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
}
