//! A failed run, as it is shown.

use crate::internal::cli::{clip, printable};
use std::fmt;

/// A quoted text is cut to this many lines and columns.
const MAX_LINES: usize = 40;
const MAX_COLUMNS: usize = 400;

/// How a run fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `WA`
    WrongAnswer,
    /// `TLE`
    TimeLimit,
    /// `RE`
    RuntimeError,
}

/// A failed run. Its last line starts with the verdict.
#[derive(Debug)]
pub struct Failure {
    /// How it failed.
    pub verdict: Verdict,
    reason: String,
    sections: String,
}

impl Failure {
    /// A failure with a `reason` of one line.
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        let (reason, sections) = (reason.into(), String::new());
        Self {
            verdict,
            reason,
            sections,
        }
    }

    /// Adds a section of the judge's own.
    pub fn show(mut self, title: &str, text: &str) -> Self {
        self.sections += &format!("{title}:\n");
        for line in text.lines() {
            self.sections += format!("  {line}").trim_end();
            self.sections.push('\n');
        }
        self.sections.push('\n');
        self
    }

    /// Adds a section of text that may be of any size and hold any bytes.
    pub fn quote(self, title: &str, bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let shown = |line| clip(&printable(line), MAX_COLUMNS);
        let mut lines: Vec<_> = text.lines().take(MAX_LINES).map(shown).collect();
        match text.lines().count() {
            0 => lines.push("(nothing)".to_owned()),
            1..=MAX_LINES => {}
            count => lines.push(format!("(and {} more lines)", count - MAX_LINES)),
        }
        self.show(title, &lines.join("\n"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::RuntimeError => "RE",
        };
        write!(f, "{}{verdict}: {}", self.sections, printable(&self.reason))
    }
}
