//! With no subcommand: one score for each game.

use anyhow::Result;
use bowling_score::Notation;
use bowling_score::internal::score_games;
use common::internal::{Backend, cli};
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args, Default)]
pub struct Score {
    /// Finished games, one a line; `-` or none for standard input
    file: Option<PathBuf>,
    /// Read each game in this notation, and do not tell them apart line by line
    #[arg(long)]
    notation: Option<Notation>,
}

impl Score {
    /// Scores the games.
    pub fn run(self) -> Result<()> {
        let prompt = "Type one game a line, such as X 7/ 9- X -8 8/ -6 X X X81. Ctrl-D ends.";
        let input = cli::open(self.file.as_deref(), prompt)?;
        score_games(input, cli::Output, self.notation, Backend::Fastest)
    }
}
