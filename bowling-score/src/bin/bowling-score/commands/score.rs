//! With no subcommand: one score for each game.

use anyhow::Result;
use bowling_score::internal::{OnFault, Scorer, Settings};
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args, Default)]
pub struct Score {
    /// Finished games, one a line or in a table; `-` or none for standard input
    file: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    /// Report each faulty row, score the rest, and then exit with 1
    #[arg(long)]
    keep_going: bool,
}

impl Score {
    /// Scores the games.
    pub fn run(self) -> Result<()> {
        let prompt = "Type one game a line, such as X 7/ 9- X -8 8/ -6 X X X81. Ctrl-D ends.";
        let settings = self.settings.on_fault(OnFault::from_flag(self.keep_going));
        settings
            .read_files(&self.file, prompt, &mut Scorer::default())?
            .close(Ok(()))
    }
}
