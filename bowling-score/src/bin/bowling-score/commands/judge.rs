//! `judge`: tests anyone's solution.

use crate::practice::judge;
use common::internal::practice::judge::Options;

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bowling-score judge -- python3 solution.py")]
pub struct Judge {
    /// Also run all 241 tenth frames after every kind of eighth and ninth
    #[arg(long)]
    exhaustive: bool,
    #[command(flatten)]
    options: Options,
}

impl Judge {
    /// Judges the solution.
    pub fn run(self) -> anyhow::Result<()> {
        self.options.judge(|session| {
            session.run(&judge::tests(self.exhaustive))?;
            let tenths = if self.exhaustive {
                "every tenth frame"
            } else {
                "each kind of tenth frame"
            };
            Ok(format!(
                "the samples, {tenths}, runs of strikes and random games"
            ))
        })
    }
}
