//! `judge`: plays against anyone's solution.

use crate::practice::judge::search;
use tooling::practice::judge::Options;

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  magic-blackjack judge -- python3 solution.py")]
pub struct Judge {
    #[command(flatten)]
    options: Options,
}

impl Judge {
    /// Judges the solution.
    pub fn run(self) -> anyhow::Result<()> {
        self.options.judge(search)
    }
}
