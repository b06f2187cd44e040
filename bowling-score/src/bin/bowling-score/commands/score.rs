//! The default command, which runs when no subcommand is given and prints one score for each game.

use anyhow::Result;
use bowling_score::internal::{OnFault, Scorer, Settings};
use std::path::PathBuf;

/// The command-line arguments for scoring games, which is the default command.
#[derive(clap::Args, Default)]
pub struct Score {
    /// Finished games, one a line or in a table; `-` or none for standard input
    file: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    /// Report each bad row, score the rest, and then exit with status 1
    #[arg(long)]
    keep_going: bool,
}

impl Score {
    /// Reads the games from the files or standard input, and prints the score of each.
    pub fn run(self) -> Result<()> {
        let prompt = "Type one game a line, such as X 7/ 9- X -8 8/ -6 X X X81. Ctrl-D ends.";
        let settings = self.settings.on_fault(OnFault::from_flag(self.keep_going));
        settings
            .read_files(&self.file, prompt, &mut Scorer::default())?
            .close(Ok(()))
    }
}
