//! `source`: a solver or the I/O as one file.

pub(super) mod bundle;
mod template;

use super::files::write_file;
use crate::cli::print;
use std::path::PathBuf;
use template::template;

/// The arguments.
#[derive(clap::Args)]
pub struct Source {
    /// Print the fast I/O below a `main` to start from, for any problem, and not the solver
    #[arg(long)]
    template: bool,
    /// Write it to this file, which must not exist yet. `-` is standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Source {
    /// Prints or writes the file. `solver` is the files of the program's own.
    pub fn run(self, solver: &[&str]) -> anyhow::Result<()> {
        let text = if self.template {
            template()
        } else {
            bundle::solver(solver)
        };
        match self.output {
            Some(path) if path.as_os_str() != "-" => write_file(&path, text),
            _ => print(&text),
        }
    }
}
