//! Workbooks. Each sheet is turned into CSV, and then read as any text file is.
//!
//! - [`book`] opens one with `calamine`, and gives a sheet's cells. [`ods`] looks at an `.ods` first.
//! - [`grid`] holds those cells, and writes them as CSV.
//! - [`choice`] says which sheets to read.
//! - [`limits`] keeps a small file from taking much memory, and [`damage`] tells of a broken one.

mod book;
mod choice;
mod damage;
mod grid;
mod limits;
mod ods;

use super::input::Medium;
use super::open::Run;
use super::rows::Ending;
use anyhow::Result;
use book::Book;
use common::internal::cli::Document;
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
        for message in choice.messages {
            self.listener.say(message.about(file));
        }

        let mut unplayed = 0;
        for name in &choice.sheets {
            let sheet = file.sheet(name);
            let csv = book.csv(name);
            match csv.and_then(|csv| self.read_text(&csv[..], Medium::Sheet, &sheet)) {
                Ok(Ending::Read) => {}
                // A week that is still to come, or that `--where` leaves out, is no fault among others.
                Ok(Ending::Unplayed(fault)) => {
                    unplayed += 1;
                    if unplayed == choice.sheets.len() {
                        self.fail(fault, &sheet)?;
                    }
                }
                Err(error) => self.fail(error, &sheet)?,
            }
        }
        Ok(())
    }
}
