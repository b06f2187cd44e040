//! The command-line options that control how files of games are read.

use crate::notation::Notation;
use crate::read::table::choices::{Choices, FOR_TABLES};
use clap::ValueEnum;
use tooling::Encoding;
use tooling::cli::SHELL;

/// How files of games are read.
#[derive(Clone, Default, clap::Args)]
pub struct Settings {
    /// Read every game in this notation instead of detecting it on each line
    #[arg(long)]
    pub notation: Option<Notation>,
    #[command(flatten)]
    pub(crate) choices: Choices,
    /// Read this sheet of a workbook instead of choosing one automatically. May be repeated; *
    /// matches any text
    #[arg(long = "sheet", value_name = "NAME", help_heading = FOR_TABLES)]
    pub(crate) sheets: Vec<String>,
    /// Read every visible sheet that has games
    #[arg(long, conflicts_with = "sheets", help_heading = FOR_TABLES)]
    pub(crate) all_sheets: bool,
    /// The encoding of a file that is not UTF-8, such as cp949 or windows-1252
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<Encoding>,
    #[arg(skip)]
    pub(crate) on_fault: OnFault,
}

/// What to do when a row or a file has an error: stop, or report it and continue.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum OnFault {
    /// Stop reading at the first error in the input, and return that error.
    #[default]
    Stop,
    /// Report each error in the input, and continue with the next row or file.
    KeepGoing,
}

impl OnFault {
    /// Returns `KeepGoing` if the flag `--keep-going` was given, and `Stop` otherwise.
    pub fn from_flag(keep_going: bool) -> Self {
        if keep_going {
            Self::KeepGoing
        } else {
            Self::Stop
        }
    }
}

impl Settings {
    /// Returns the user's `--notation` and `--encoding` flags as shell text, so that a hint that
    /// suggests a command line can include them.
    pub(crate) fn flags_for_text(&self) -> Vec<String> {
        let notation = self
            .notation
            .and_then(|notation| notation.to_possible_value());
        let notation = notation.map(|value| SHELL.flag("notation", value.get_name()));
        let encoding = self
            .encoding
            .map(|encoding| SHELL.flag("encoding", encoding.label()));
        notation.into_iter().chain(encoding).collect()
    }

    /// Returns a copy of these settings with the notation replaced by `notation`.
    pub fn in_notation(&self, notation: Option<Notation>) -> Self {
        Self {
            notation,
            ..self.clone()
        }
    }

    /// Returns a copy of these settings that handles errors in the input as `on_fault` says.
    pub fn on_fault(&self, on_fault: OnFault) -> Self {
        Self {
            on_fault,
            ..self.clone()
        }
    }
}
