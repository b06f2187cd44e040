//! What the user says about how files are read.

use crate::notation::Notation;
use crate::read::table::choices::Choices;
use common::internal::Encoding;

/// How files of games are read.
#[derive(Clone, Default, clap::Args)]
pub struct Settings {
    /// Read each game in this notation, and do not tell them apart line by line
    #[arg(long)]
    pub notation: Option<Notation>,
    #[command(flatten)]
    pub(crate) choices: Choices,
    /// Read this sheet of a workbook, and not the first that has games
    #[arg(long, value_name = "NAME")]
    pub(crate) sheet: Option<String>,
    /// The encoding of a file that is not UTF-8, such as cp949 or windows-1252
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<Encoding>,
    /// Whether to report a faulty row or file and go on, or to stop there.
    #[arg(skip)]
    pub(crate) keep_going: bool,
}

impl Settings {
    /// The same, for games in `notation`.
    pub fn in_notation(&self, notation: Option<Notation>) -> Self {
        Self {
            notation,
            ..self.clone()
        }
    }

    /// The same, with `keep_going` set so.
    pub fn going_on(&self, keep_going: bool) -> Self {
        Self {
            keep_going,
            ..self.clone()
        }
    }
}
