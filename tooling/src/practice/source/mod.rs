//! The `source` command, which prints a solver or the fast I/O library as one file to submit.
//!
//! It takes source texts that were embedded at compile time, and produces one Rust file. Start at
//! [`Source::run`]. `bundle` joins a solver's files, and `template` inlines the crate `common`.

pub(super) mod bundle;
mod template;

use super::files::write_file;
use crate::cli::print;
use std::path::PathBuf;
use template::template;

/// The arguments of the `source` command.
#[derive(clap::Args)]
pub struct Source {
    /// Print a template for any problem (a starter `main` and the fast I/O) instead of the solver
    #[arg(long)]
    template: bool,
    /// Write the code to this file, which must not exist yet. `-` is standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Source {
    /// Prints the single-file program, or writes it to the `--output` file. `solver` contains the
    /// source text of each of the calling program's solver files.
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
