//! The `judge` subcommand, which tests a user's solution by playing many games against it.

use crate::practice::judge::search;
use tooling::practice::judge::Options;

/// The arguments of the `judge` subcommand.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  magic-blackjack judge -- python3 solution.py")]
pub struct Judge {
    #[command(flatten)]
    options: Options,
}

impl Judge {
    /// Plays the test games against the user's solution, and prints the verdict.
    pub fn run(self) -> anyhow::Result<()> {
        self.options.judge(search)
    }
}
