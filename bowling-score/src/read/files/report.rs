//! What is said after the results.

use anyhow::{Result, bail};
use common::internal::cli::{self, SilentExit, counted};

/// The warnings, and how many faults have been reported.
#[derive(Default)]
#[must_use]
pub struct Report {
    pub warnings: Vec<String>,
    faults: u64,
}

impl Report {
    pub(super) fn warn(&mut self, warning: String) {
        self.warnings.push(format!("warning: {warning}"));
    }

    /// Counts a fault, and gives its message.
    pub(super) fn fault(&mut self, fault: String) -> String {
        self.faults += 1;
        format!("error: {fault}")
    }

    /// Shows the warnings after the results, which were written with this `outcome`. Then fails if
    /// that did, or if there were faults.
    pub fn close(self, outcome: Result<()>) -> Result<()> {
        self.warnings.iter().for_each(cli::note);
        outcome?;
        if self.faults > 0 {
            cli::note(format_args!(
                "error: went on past {}",
                counted(self.faults, "fault")
            ));
            bail!(SilentExit(1));
        }
        Ok(())
    }
}
