//! Reads spreadsheet workbooks (`.xlsx`, `.xlsb`, `.xls` and `.ods`).
//!
//! The input is a workbook's bytes. Each chosen sheet is converted to CSV, and then read like any
//! text file. Start at [`Run::read_workbook`].
//!
//! - [`book`] opens a workbook with `calamine` and reads a sheet's cells. For an `.ods` file,
//!   [`shapes`] and [`ods`] go through the XML first.
//! - [`grid`] stores those cells and writes them as CSV.
//! - [`inspect`] looks for games in each sheet, and [`choice`] then decides which sheets to read.
//! - [`selections`] works out which sheets the flags in a hint should apply to.
//! - [`limits`] stops a small file from using a lot of memory, and [`damage`] reports a corrupt
//!   file.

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
    /// Reads the chosen sheets of the workbook in `input`, and passes their games to the visitor.
    /// If this returns an error, no further files are read.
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
                // A sheet without games may be a future week, or one that `--where` filters out.
                // That is an error only if it is true of every chosen sheet.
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
