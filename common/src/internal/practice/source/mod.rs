//! `source`: a solver or the I/O as one file.

pub(super) mod bundle;
mod template;

use crate::internal::cli::print;
use template::template;

/// The arguments.
#[derive(clap::Args)]
pub struct Source {
    /// Print the fast I/O below a `main` to start from, for any problem, and not the solver
    #[arg(long)]
    template: bool,
}

impl Source {
    /// Prints the file. `solver` is the files of the program's own.
    pub fn run(self, solver: &[&str]) -> anyhow::Result<()> {
        print(&if self.template {
            template()
        } else {
            bundle::solver(solver)
        })
    }
}
