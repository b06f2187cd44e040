//! The visitor for the default command, which writes each game's score on its own line.

use crate::notation::Purpose;
use crate::read::entry::{Entry, Visitor};
use crate::solver::game::PERFECT_SCORE;
use anyhow::Result;
use std::io::Write;
use std::sync::LazyLock;
use tooling::cli::Message;

/// The output line for every possible score, indexed by score, so that each is formatted only once.
static LINES: LazyLock<Vec<String>> = LazyLock::new(|| {
    (0..=PERFECT_SCORE)
        .map(|score| format!("{score}\n"))
        .collect()
});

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
