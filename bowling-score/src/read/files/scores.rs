//! The visitor for the default command, which writes each game's score on its own line.

use crate::notation::Purpose;
use crate::read::entry::{Entry, Visitor};
use crate::read::scanner::score_line;
use anyhow::Result;
use std::io::Write;
use tooling::cli::Message;

/// A [`Visitor`] that writes each game's score on its own line.
#[derive(Default)]
pub struct Scorer {
    /// Whether to suppress notes and other messages, as benchmarks do.
    pub is_quiet: bool,
}

impl Visitor for Scorer {
    fn purpose(&self) -> Purpose {
        Purpose::Score
    }

    fn visit(&mut self, entry: &Entry<'_>, output: &mut dyn Write) -> Result<()> {
        Ok(output.write_all(score_line(entry.score))?)
    }

    fn only_writes_scores(&self) -> bool {
        true
    }

    fn tell(&mut self, message: Message) {
        if !self.is_quiet {
            message.tell();
        }
    }
}
