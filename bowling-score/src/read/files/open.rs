//! Opens each file, and has its rows read.

use super::input::{Input, InputKind};
use super::listener::Listener;
use super::report::Report;
use super::rows::{Ending, Rows};
use super::settings::{OnFault, Settings};
use super::unwanted::Unwanted;
use crate::read::entry::Visitor;
use crate::read::plan::hints::SheetSelection;
use anyhow::{Error, Result, ensure};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use tooling::cli::{self, Document, Message};
use tooling::{Backend, FastPath};

impl Settings {
    /// Visits the games of `files`, or of standard input if there are none. A terminal is told `prompt`.
    pub fn read_files(
        &self,
        files: &[PathBuf],
        prompt: &str,
        visitor: &mut dyn Visitor,
    ) -> Result<Report> {
        self.choices.check()?;
        let mut run = Run {
            settings: self,
            listener: Listener::new(visitor),
            output: &mut cli::Output,
            fast_path: &mut FastPath::new(Backend::Fastest),
        };
        let outcome = match files {
            [] => run.read_file(Path::new("-"), prompt),
            _ => files
                .iter()
                .try_for_each(|file| run.read_file(file, prompt)),
        };
        run.finish(outcome)
    }

    /// Visits the games of `input`.
    pub fn read(
        &self,
        input: impl Read,
        output: &mut dyn Write,
        visitor: &mut dyn Visitor,
        fast_path: &mut FastPath,
    ) -> Result<Report> {
        let mut run = Run {
            settings: self,
            listener: Listener::new(visitor),
            output,
            fast_path,
        };
        let outcome = run.read_input(input, InputKind::Text, &Document::default());
        run.finish(outcome)
    }
}

/// What all files of one call share.
pub struct Run<'a> {
    pub settings: &'a Settings,
    pub listener: Listener<'a>,
    output: &'a mut dyn Write,
    fast_path: &'a mut FastPath,
}

impl Run<'_> {
    fn read_file(&mut self, file: &Path, prompt: &str) -> Result<()> {
        let is_standard_input = file.as_os_str() == "-";
        let document = if is_standard_input {
            Document::default()
        } else {
            Document::file(file)
        };
        let kind = if is_standard_input && io::stdin().is_terminal() {
            InputKind::Terminal
        } else {
            InputKind::Text
        };
        *self.fast_path = FastPath::new(self.fast_path.backend);
        match cli::open(Some(file), prompt) {
            Ok(input) => self.read_input(input, kind, &document),
            Err(error) => self.fail(error.into(), &document),
        }
    }

    /// Reads text or a workbook. An error ends the whole call.
    fn read_input(&mut self, input: impl Read, kind: InputKind, document: &Document) -> Result<()> {
        self.listener.unwanted = Unwanted::default();
        #[cfg(feature = "workbooks")]
        let mut input = io::BufReader::new(input);
        #[cfg(feature = "workbooks")]
        match io::BufRead::fill_buf(&mut input) {
            Ok(start) if cli::starts_workbook(start) => return self.read_workbook(input, document),
            Ok(_) => {}
            Err(error) => return self.fail(error.into(), document),
        }

        let text = self.settings.encoding.unwrap_or_default().decode(input);
        let selection = SheetSelection {
            flags: self.settings.flags_for_text(),
            ..SheetSelection::default()
        };
        let input = Input {
            document: document.clone(),
            kind,
            selections: vec![selection.into()],
        };
        match self.read_text(text, &input) {
            Ok(Ending::Read) => Ok(()),
            Ok(Ending::Unplayed(error)) | Err(error) => self.fail(error, document),
        }
    }

    /// Reads the rows of `text`. An error ends it.
    pub fn read_text(&mut self, mut text: impl Read, input: &Input) -> Result<Ending> {
        let settings = self.settings;
        let rows = Rows::new(settings, input, &mut self.listener);
        let output: &mut dyn Write = &mut self.output;
        cli::with_reader(&mut text as &mut dyn Read, output, |reader| {
            if input.kind != InputKind::Sheet {
                cli::refuse_workbook(
                    reader,
                    "save the sheet as CSV, or install with --features workbooks",
                )?;
                ensure!(
                    settings.sheets.is_empty(),
                    "--sheet names a sheet, but this is no workbook"
                );
            }
            rows.read(reader, self.fast_path)
        })
    }

    /// Deals with an `error` that has ended a `document`: tells of it and goes on, or ends the call.
    pub fn fail(&mut self, error: Error, document: &Document) -> Result<()> {
        if cli::is_output_failure(&error) || cli::is_closed_pipe(&error) {
            return Err(error);
        }
        let mut fault = Message::of_error(&error);
        // An I/O failure names its stream already.
        if !error.is::<io::Error>() {
            fault = fault.about(document);
        }
        if self.settings.on_fault == OnFault::Stop {
            return Err(fault.into());
        }
        self.listener.fault(fault);
        Ok(())
    }

    /// Returns the report, or the error that has ended the call, after the warnings that came before it.
    fn finish(self, outcome: Result<()>) -> Result<Report> {
        let report = self.listener.finish();
        if outcome.is_err() {
            report.warnings.iter().for_each(Message::tell);
        }
        outcome.map(|()| report)
    }
}
