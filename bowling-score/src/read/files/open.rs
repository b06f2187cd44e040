//! Opens each input file, detects whether it is text or a workbook, and starts reading its rows.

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
    /// Reads `files`, or standard input if there are none, and passes each game to `visitor`.
    /// Prints `prompt` first if the input is a terminal.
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

    /// Reads one input stream and passes each game to `visitor`, which writes its answers to
    /// `output`.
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

/// The state shared by all input files of one command: the settings, the output, and the
/// destination of games and messages.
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

    /// Reads the games of one input, which may be text or a workbook. If this returns an error, no
    /// further files are read.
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

    /// Reads the games in `text`, the decoded contents of a file or sheet. Returns an error if
    /// reading had to stop early.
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

    /// Handles an error that stopped the reading of `document`. With `--keep-going`, reports the
    /// error and returns `Ok`. Otherwise, or if the output has failed, returns the error.
    pub fn fail(&mut self, error: Error, document: &Document) -> Result<()> {
        if cli::is_output_failure(&error) || cli::is_closed_pipe(&error) {
            return Err(error);
        }
        let mut fault = Message::from_error(&error);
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

    /// Finishes reading and returns the report of warnings. If `outcome` is an error, prints the
    /// warnings collected so far and returns that error instead.
    fn finish(self, outcome: Result<()>) -> Result<Report> {
        let report = self.listener.finish();
        if outcome.is_err() {
            report.warnings.iter().for_each(Message::tell);
        }
        outcome.map(|()| report)
    }
}
