//! Writes each game's score on a line.

use crate::notation::Purpose;
use crate::read::entry::{Entry, Visitor};
use crate::solver::game::PERFECT_SCORE;
use anyhow::Result;
use std::io::Write;
use std::sync::LazyLock;
use tooling::cli::Message;

/// The line of output for each score, so that none is formatted twice.
static LINES: LazyLock<Vec<String>> = LazyLock::new(|| {
    (0..=PERFECT_SCORE)
        .map(|score| format!("{score}\n"))
        .collect()
});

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
        Ok(output.write_all(LINES[usize::from(entry.score)].as_bytes())?)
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
