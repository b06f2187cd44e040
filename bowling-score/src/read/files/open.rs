//! Opens each file, and has its rows read.

use super::input::Medium;
use super::report::Report;
use super::rows::Rows;
use super::settings::Settings;
use crate::read::entry::Visitor;
use anyhow::{Result, ensure};
use common::internal::cli::{self, printable_os};
use common::internal::{Backend, FastPath};
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;

impl Settings {
    /// Visits the games of `files`, or of standard input if there are none. A terminal is told `prompt`.
    pub fn read_files(
        &self,
        files: &[PathBuf],
        prompt: &str,
        visitor: &mut dyn Visitor,
    ) -> Result<Report> {
        let (mut report, standard_input) = (Report::default(), [PathBuf::from("-")]);
        let files = if files.is_empty() {
            &standard_input
        } else {
            files
        };
        for file in files {
            let name = (file.as_os_str() != "-").then(|| printable_os(file));
            let fast_path = &mut FastPath::new(Backend::Fastest);
            let outcome = cli::open(Some(file), prompt)
                .map_err(Into::into)
                .and_then(|input| {
                    let is_terminal = name.is_none() && io::stdin().is_terminal();
                    let medium = if is_terminal {
                        Medium::Terminal
                    } else {
                        Medium::Text
                    };
                    let rows = Rows::new(self, name.as_deref(), medium, visitor, &mut report);
                    self.read_with(input, &mut cli::Output, rows, fast_path)
                });
            report = self.after(outcome, name, visitor, report)?;
        }
        Ok(report)
    }

    /// Visits the games of `input`.
    pub fn read(
        &self,
        input: impl Read,
        output: &mut dyn Write,
        visitor: &mut dyn Visitor,
        fast_path: &mut FastPath,
    ) -> Result<Report> {
        let mut report = Report::default();
        let outcome = self.read_with(
            input,
            output,
            Rows::new(self, None, Medium::Text, visitor, &mut report),
            fast_path,
        );
        self.after(outcome, None, visitor, report)
    }

    fn read_with(
        &self,
        input: impl Read,
        output: &mut dyn Write,
        rows: Rows<'_>,
        fast_path: &mut FastPath,
    ) -> Result<()> {
        #[cfg(feature = "workbooks")]
        let mut input = io::BufReader::new(input);
        #[cfg(feature = "workbooks")]
        if io::BufRead::fill_buf(&mut input)?
            .get(..4)
            .is_some_and(|start| cli::WORKBOOK_STARTS.contains(&start))
        {
            let sheet = super::workbook::read(input, self)?;
            let (input, rows): (&mut dyn Read, _) = (&mut &sheet.csv[..], rows.of_sheet(&sheet));
            let outcome = cli::with_reader(input, output as &mut dyn Write, |reader| {
                rows.read(reader, fast_path)
            });
            return outcome.map_err(|error| match error.is::<io::Error>() {
                true => error,
                false => error.context(format!("sheet {}", cli::quoted(&sheet.name))),
            });
        }
        let input: &mut dyn Read = &mut self.encoding.unwrap_or_default().decode(input);
        cli::with_reader(input, output as &mut dyn Write, |reader| {
            cli::refuse_workbook(
                reader,
                "save the sheet as CSV, or install with --features workbooks",
            )?;
            ensure!(
                self.sheet.is_none(),
                "--sheet names a sheet, but this is no workbook"
            );
            rows.read(reader, fast_path)
        })
    }

    /// The report to go on with, after the file with this `name` has had its `outcome`.
    fn after(
        &self,
        outcome: Result<()>,
        name: Option<String>,
        visitor: &mut dyn Visitor,
        mut report: Report,
    ) -> Result<Report> {
        let error = match (outcome, name) {
            (Ok(()), _) => return Ok(report),
            // An I/O failure names its stream already.
            (Err(error), Some(name)) if !error.is::<io::Error>() => error.context(name),
            (Err(error), _) => error,
        };
        if !self.keep_going || cli::is_output_failure(&error) {
            report.warnings.iter().for_each(cli::note);
            return Err(error);
        }
        visitor.tell(report.fault(format!("{error:#}")));
        Ok(report)
    }
}
