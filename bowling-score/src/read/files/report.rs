//! Prints the warnings and the number of input errors after a command's results.

use anyhow::{Result, bail};
use tooling::cli::{Message, SilentExit, counted};

/// The warnings from reading the input and the number of input errors, which are printed after the
/// results.
#[derive(Default)]
#[must_use]
pub struct Report {
    pub warnings: Vec<Message>,
    pub(super) faults: u64,
    pub(super) shown_faults: u64,
    /// Whether any row of the input contained a game.
    pub(super) has_games: bool,
}

impl Report {
    /// Prints the warnings and the number of input errors. `outcome` is the result of writing the
    /// command's output. Fails if `outcome` is an error or if the input had errors.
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

    /// Returns a closing message with the number of input errors, such as "went on past 3 faults".
    /// Returns `None` if there were no errors, or if the output already consists of nothing but the
    /// errors.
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
