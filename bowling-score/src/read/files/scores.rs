//! Writes each game's score on a line.

use crate::notation::Purpose;
use crate::read::entry::{Entry, Visitor};

use anyhow::Result;
use common::internal::cli::Message;
use std::io::Write;

/// Writes each game's score on a line.
#[derive(Default)]
pub struct Scorer {
    /// Whether to keep notes to itself, as in a benchmark.
    pub is_quiet: bool,
}

impl Visitor for Scorer {
    fn purpose(&self) -> Purpose {
        Purpose::Score
    }

    fn visit(&mut self, entry: &Entry<'_>, output: &mut dyn Write) -> Result<()> {
        Ok(writeln!(output, "{}", entry.score)?)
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
