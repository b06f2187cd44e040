//! What is said after the results.

use anyhow::{Result, bail};
use tooling::cli::{Message, SilentExit, counted};

/// The warnings, and how many faults have been reported.
#[derive(Default)]
#[must_use]
pub struct Report {
    pub warnings: Vec<Message>,
    pub(super) faults: u64,
    pub(super) shown_faults: u64,
    /// Whether any row has given a game.
    pub(super) has_games: bool,
}

impl Report {
    /// Shows the warnings after the results, which were written with this `outcome`. Then fails if
    /// that did, or if there were faults.
    pub fn close(self, outcome: Result<()>) -> Result<()> {
        self.warnings.iter().for_each(Message::tell);
        outcome?;
        if let Some(faults) = self.count_of_faults() {
            faults.tell();
        }
        if self.faults > 0 {
            bail!(SilentExit(1));
        }
        Ok(())
    }

    /// Says how many faults there were, if reading went on to games or not all of them are shown.
    pub fn count_of_faults(&self) -> Option<Message> {
        let verb = if self.has_games {
            "went on past"
        } else {
            "found no game, and"
        };
        let text = format!("{verb} {}", counted(self.faults, "fault"));
        if self.shown_faults < self.faults {
            let shown = self.shown_faults;
            return Some(Message::error(format!(
                "{text}, of which the first {shown} are shown"
            )));
        }
        (self.faults > 0 && self.has_games).then(|| Message::error(text))
    }
}
