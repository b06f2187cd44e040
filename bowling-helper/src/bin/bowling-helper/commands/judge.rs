//! `judge`: tests anyone's solution.

use crate::practice::judge;
use crate::practice::limit::MAX_CASES;
use common::internal::practice::judge::Options;

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bowling-helper judge -- python3 solution.py")]
pub struct Judge {
    /// Also run all 229,061 distinct cases, 301 to a run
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
            let cases = if self.exhaustive {
                "every case"
            } else {
                "each of the 304 answers"
            };
            Ok(format!(
                "the sample, {cases}, five layouts, and runs of 0 to {MAX_CASES} cases"
            ))
        })
    }
}
