//! The options that say how files of games are read.

use bowling_score::Notation;
use bowling_score::internal::{ColumnChoice, Settings};
use common::internal::Encoding;

#[derive(clap::Args, Default)]
pub struct Reading {
    /// Read each game in this notation, and do not tell them apart line by line
    #[arg(long)]
    pub notation: Option<Notation>,
    /// Say which column of a table holds the game, name, date or score
    #[arg(long, value_name = "ROLE=NAME")]
    column: Vec<ColumnChoice>,
    /// The encoding of a file that is not UTF-8, such as cp949 or windows-1252
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
}

impl Reading {
    pub fn settings(&self, keep_going: bool) -> Settings {
        Settings {
            notation: self.notation,
            encoding: self.encoding.unwrap_or_default(),
            columns: self.column.clone(),
            keep_going,
        }
    }
}
