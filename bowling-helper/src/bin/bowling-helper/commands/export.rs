//! `tests`: the judge's tests as files.

use crate::practice::judge;
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bowling-helper tests test && oj test -d test -c ./solution")]
pub struct Export {
    /// The folder to write into. No file in it is overwritten
    dir: PathBuf,
}

impl Export {
    /// Writes the files.
    pub fn run(self) -> anyhow::Result<()> {
        common::internal::practice::judge::write_tests(&self.dir, &judge::tests(false))
    }
}
