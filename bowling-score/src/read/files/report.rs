//! What is said after the results.

use anyhow::{Result, bail};
use common::internal::cli::{Message, SilentExit, counted};

/// The warnings, and how many faults have been reported.
#[derive(Default)]
#[must_use]
pub struct Report {
    pub warnings: Vec<Message>,
    pub(super) faults: u64,
    pub(super) shown_faults: u64,
}

impl Report {
    /// Shows the warnings after the results, which were written with this `outcome`. Then fails if
    /// that did, or if there were faults.
    pub fn close(self, outcome: Result<()>) -> Result<()> {
        self.warnings.iter().for_each(Message::tell);
        outcome?;
        if let Some(faults) = self.count_of_faults() {
            faults.tell();
            bail!(SilentExit(1));
        }
        Ok(())
    }

    /// Says how many faults reading went on past, if any.
    pub fn count_of_faults(&self) -> Option<Message> {
        let mut text = format!("went on past {}", counted(self.faults, "fault"));
        if self.shown_faults < self.faults {
            text += &format!(", of which the first {} are shown", self.shown_faults);
        }
        (self.faults > 0).then(|| Message::error(text))
    }
}
