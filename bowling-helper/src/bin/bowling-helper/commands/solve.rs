//! With no subcommand: the first winning finish for each case.

use anyhow::Result;
use bowling_helper::internal::answer_cases;
use std::path::PathBuf;
use tooling::{Backend, Encoding, FastPath, cli};

/// The arguments.
#[derive(clap::Args, Default)]
pub struct Solve {
    /// Cases, each the opponent's score and the pins of frames 1 to 8; `-` or none for standard input
    file: Option<PathBuf>,
    /// The encoding of a file that is not UTF-8, such as cp949 or utf-16le
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
}

impl Solve {
    /// Answers the cases.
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
