//! Reads the games of several files, and tells the user of notes and faults.

use super::rows::{Outcome, Rows};
use crate::notation::{Notation, Purpose};
use crate::table::columns::ColumnChoice;
use anyhow::{Error, Result, bail};
use common::Reader;
use common::internal::Encoding;
use common::internal::cli::{self, SilentExit, counted, printable_os};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// How files of games are read.
#[derive(Clone, Default)]
pub struct Settings {
    /// `None` for whichever each game is in.
    pub notation: Option<Notation>,
    /// That of a file without a byte-order mark.
    pub encoding: Encoding,
    /// The columns that the user has named.
    pub columns: Vec<ColumnChoice>,
    /// Whether to report a faulty row or file and go on, or to stop there.
    pub keep_going: bool,
}

/// Takes each game that is read.
pub trait Visitor {
    /// What the games are read for.
    const PURPOSE: Purpose;

    /// Takes the last game of `rows`. Answers go to `reader`'s output.
    fn visit<R: Read, W: Write>(
        &mut self,
        rows: &Rows<'_>,
        reader: &mut Reader<R, W>,
    ) -> Result<()>;
}

/// How many rows and files were faulty, and have been reported.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Faults(u64);

impl Faults {
    /// Fails, with a last note, if there were any.
    pub fn into_result(self) -> Result<()> {
        if self.0 > 0 {
            cli::note(format_args!(
                "error: went on past {}",
                counted(self.0, "fault")
            ));
            bail!(SilentExit(1));
        }
        Ok(())
    }
}

impl Settings {
    /// Visits the games of `files`, or of standard input if there are none. A terminal is told `prompt`.
    pub fn read_files(
        &self,
        files: &[PathBuf],
        prompt: &str,
        visitor: &mut impl Visitor,
    ) -> Result<Faults> {
        let mut faults = Faults::default();
        let standard_input = [PathBuf::from("-")];
        for file in if files.is_empty() {
            &standard_input
        } else {
            files
        } {
            match cli::open(Some(file), prompt) {
                Ok(input) => self.read(input, cli::Output, file, visitor, &mut faults)?,
                Err(error) => self.report(error.into(), &mut faults)?,
            }
        }
        Ok(faults)
    }

    /// Visits the games of `input`, which is called `file`.
    pub(super) fn read<V: Visitor>(
        &self,
        input: impl Read,
        output: impl Write,
        file: &Path,
        visitor: &mut V,
        faults: &mut Faults,
    ) -> Result<()> {
        let name = (file.as_os_str() != "-").then(|| printable_os(file));
        let in_file = |error: Error| {
            name.iter()
                .fold(error, |error, name| error.context(name.clone()))
        };
        let prefix = name
            .as_ref()
            .map(|name| format!("{name}: "))
            .unwrap_or_default();
        cli::with_reader(self.encoding.decode(input), output, |reader| {
            let mut rows = Rows::new(self.notation, V::PURPOSE, &self.columns);
            loop {
                let outcome = rows.next(reader);
                if let Some(notes) = rows.take_notes() {
                    notes
                        .iter()
                        .for_each(|note| cli::note(format_args!("note: {prefix}{note}")));
                }
                match outcome {
                    Ok(Some(Outcome::Game)) => visitor.visit(&rows, reader)?,
                    Ok(Some(Outcome::Passed(_))) => {}
                    Ok(Some(Outcome::Fault(fault))) => {
                        // On a terminal, the fault then stands where its answer would.
                        if self.keep_going {
                            reader.output().flush()?;
                        }
                        self.report(in_file(Error::new(*fault)), faults)?;
                    }
                    Ok(None) => return Ok(()),
                    // An I/O failure names its stream already.
                    Err(error) if error.is::<std::io::Error>() => {
                        reader.output().flush()?;
                        return self.report(error, faults);
                    }
                    Err(error) => return self.report(in_file(error), faults),
                }
            }
        })
    }

    fn report(&self, error: Error, faults: &mut Faults) -> Result<()> {
        if !self.keep_going || cli::is_closed_pipe(&error) {
            return Err(error);
        }
        cli::note(format_args!("error: {error:#}"));
        faults.0 += 1;
        Ok(())
    }
}
