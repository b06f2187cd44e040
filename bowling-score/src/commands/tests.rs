//! `tests`: the judge's tests as files.

use crate::practice;
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bowling-score tests test && oj test -d test -c ./solution")]
pub struct Tests {
    /// The folder to write into. No file in it is overwritten
    dir: PathBuf,
}

impl Tests {
    /// Writes the files.
    pub fn run(self) -> anyhow::Result<()> {
        common::judge::write_tests(&self.dir, &practice::tests(false))
    }
}
