//! What the user says about how files are read.

use crate::notation::Notation;
use crate::read::table::choices::{Choices, FOR_TABLES};
use clap::ValueEnum;
use tooling::Encoding;
use tooling::cli::SHELL;

/// How files of games are read.
#[derive(Clone, Default, clap::Args)]
pub struct Settings {
    /// Read each game in this notation, and do not tell them apart line by line
    #[arg(long)]
    pub notation: Option<Notation>,
    #[command(flatten)]
    pub(crate) choices: Choices,
    /// Read this sheet of a workbook, and not the first that has games. It may be repeated, and * is any text
    #[arg(long = "sheet", value_name = "NAME", help_heading = FOR_TABLES)]
    pub(crate) sheets: Vec<String>,
    /// Read each visible sheet of a workbook that has games
    #[arg(long, conflicts_with = "sheets", help_heading = FOR_TABLES)]
    pub(crate) all_sheets: bool,
    /// The encoding of a file that is not UTF-8, such as cp949 or windows-1252
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<Encoding>,
    #[arg(skip)]
    pub(crate) on_fault: OnFault,
}

/// What happens after a faulty row or file.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum OnFault {
    /// The call ends with the fault.
    #[default]
    Stop,
    /// The fault is reported, and the rest is read.
    KeepGoing,
}

impl OnFault {
    /// Returns what the flag `--keep-going` asks for.
    pub fn from_flag(keep_going: bool) -> Self {
        if keep_going {
            Self::KeepGoing
        } else {
            Self::Stop
        }
    }
}

impl Settings {
    /// Returns the flags for the notation and the encoding, which a hint repeats.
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

    /// Returns a copy for games in `notation`.
    pub fn in_notation(&self, notation: Option<Notation>) -> Self {
        Self {
            notation,
            ..self.clone()
        }
    }

    /// Returns a copy that does this about a faulty row or file.
    pub fn on_fault(&self, on_fault: OnFault) -> Self {
        Self {
            on_fault,
            ..self.clone()
        }
    }
}
