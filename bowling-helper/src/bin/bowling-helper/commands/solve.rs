//! The default command, which prints the first winning finish for each of the contest's cases.

use anyhow::Result;
use bowling_helper::internal::answer_cases;
use std::path::PathBuf;
use tooling::{Backend, Encoding, FastPath, cli};

/// The command-line arguments that apply when no subcommand is given.
#[derive(clap::Args, Default)]
pub struct Solve {
    /// A file of cases, each the opponent's score and your pins in frames 1 to 8; `-` or none reads
    /// standard input
    file: Option<PathBuf>,
    /// The encoding of a file that is not UTF-8, such as cp949 or utf-16le
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
}

impl Solve {
    /// Reads the contest's cases from the file or standard input, and prints an answer for each.
    pub fn run(self) -> Result<()> {
        let prompt = "Type the opponent's score, then your pins in frames 1 to 8. -1 ends.";
        answer_cases(
            self.encoding
                .unwrap_or_default()
                .decode(cli::open(self.file.as_deref(), prompt)?),
            cli::Output,
            &mut FastPath::new(Backend::Fastest),
        )
    }
}
