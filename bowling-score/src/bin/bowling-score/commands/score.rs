//! With no subcommand: one score for each game.

use crate::reading::Reading;
use anyhow::Result;
use bowling_score::internal::Scorer;
use common::internal::Backend;
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args, Default)]
pub struct Score {
    /// Finished games, one a line or in a table; `-` or none for standard input
    file: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Report each faulty row, score the rest, and then exit with 1
    #[arg(long)]
    keep_going: bool,
}

impl Score {
    /// Scores the games.
    pub fn run(self) -> Result<()> {
        let prompt = "Type one game a line, such as X 7/ 9- X -8 8/ -6 X X X81. Ctrl-D ends.";
        let settings = self.reading.settings(self.keep_going);
        let mut scorer = Scorer::new(&settings, Backend::Fastest);
        settings
            .read_files(&self.file, prompt, &mut scorer)?
            .into_result()
    }
}
