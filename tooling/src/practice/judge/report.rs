//! A failed run, as it is shown.

use crate::cli::{clip, printable};
use std::fmt;

/// A quoted text is cut to this many lines and columns, so that a report fits a screen or two.
const MAX_LINES: usize = 12;
const MAX_COLUMNS: usize = 156;

/// Lines that are shown above the first that differs.
const CONTEXT: usize = 4;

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
    /// Why, in one line.
    pub reason: String,
    /// The wrong output, if there is one.
    pub(super) output: Vec<u8>,
    pub(super) is_out_of_memory: bool,
    /// The line of standard error with which the verdict of a crash ends.
    pub(super) crash_message: Option<String>,
    sections: String,
}

impl Failure {
    /// A failure with a `reason` of one line.
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self {
            verdict,
            reason: reason.into(),
            output: Vec::new(),
            is_out_of_memory: false,
            crash_message: None,
            sections: String::new(),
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
    pub(super) fn quote(self, title: &str, bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        self.excerpt(title, &text.lines().collect::<Vec<_>>(), 0, printable)
    }

    /// As [`Failure::quote`], for a text whose end matters most.
    pub(super) fn quote_end(self, title: &str, bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let lines: Vec<_> = text.lines().collect();
        self.excerpt(
            title,
            &lines,
            lines.len().saturating_sub(MAX_LINES),
            printable,
        )
    }

    /// Adds both outputs from near their first difference on, with nothing in them invisible.
    pub(super) fn compare(self, expected: &[&str], given: &[&str]) -> Self {
        let same = expected
            .iter()
            .zip(given)
            .take_while(|(a, b)| a == b)
            .count();
        let start = if same < MAX_LINES { 0 } else { same - CONTEXT };
        self.excerpt("Expected", expected, start, visible)
            .excerpt("Given", given, start, visible)
    }

    fn excerpt<'a>(
        self,
        title: &str,
        lines: &[&'a str],
        start: usize,
        form: impl Fn(&'a str) -> String,
    ) -> Self {
        let mut shown = Vec::new();
        if start > 0 {
            shown.push(format!("({start} lines before)"));
        }
        shown.extend(
            lines
                .iter()
                .skip(start)
                .take(MAX_LINES)
                .map(|line| clip(&form(line), MAX_COLUMNS)),
        );
        match lines.len() - start {
            0 => shown.push("«nothing»".to_owned()),
            1..=MAX_LINES => {}
            count => shown.push(format!("(and {} more lines)", count - MAX_LINES)),
        }
        self.show(title, &shown.join("\n"))
    }
}

/// A line of output with `·` for each space at its ends, and an escape for all but printable ASCII.
fn visible(line: &str) -> String {
    if line.is_empty() {
        return "«empty line»".to_owned();
    }
    let body = line.trim_matches(' ');
    let leading = line.len() - line.trim_start_matches(' ').len();
    let trailing = line.len() - leading - body.len();
    let mut text = "·".repeat(leading);
    for c in body.chars() {
        match c {
            ' '..='~' => text.push(c),
            _ => text.extend(c.escape_default()),
        }
    }
    text + &"·".repeat(trailing)
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::RuntimeError => "RE",
        };
        write!(f, "{}{verdict}: {}", self.sections, printable(&self.reason))?;
        match &self.crash_message {
            Some(message) => write!(f, "; standard error: {message}"),
            None => Ok(()),
        }
    }
}
