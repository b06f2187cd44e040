//! Builds and formats the report of a test that a solution failed.

use crate::cli::{clip, printable};
use std::fmt;

/// The maximum number of lines of input or output that a failure report quotes in one section, so
/// that the report fits a screen or two.
const MAX_LINES: usize = 12;
/// The maximum width, in terminal columns, of a line that a failure report quotes.
const MAX_COLUMNS: usize = 156;

/// How many matching lines a report shows above the first difference between two long outputs.
const CONTEXT: usize = 4;

/// The kind of failure, as a contest judge would classify it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Wrong answer, printed as `WA`.
    WrongAnswer,
    /// Time limit exceeded, printed as `TLE`.
    TimeLimit,
    /// Runtime error, printed as `RE`: the solution crashed or used too much memory.
    RuntimeError,
}

/// The report of a test that a solution failed. It displays as sections of detail, followed by a
/// last line that starts with the verdict, such as `WA`.
#[derive(Debug)]
pub struct Failure {
    /// The kind of failure: wrong answer, time limit or runtime error.
    pub verdict: Verdict,
    /// A one-line explanation of why the solution failed.
    pub reason: String,
    /// The output of the failed solution, or empty if none was recorded.
    pub(super) output: Vec<u8>,
    pub(super) is_out_of_memory: bool,
    /// The line of a crashed solution's standard error that is quoted at the end of the verdict.
    pub(super) crash_message: Option<String>,
    sections: String,
}

impl Failure {
    /// Creates a failure report with a one-line `reason` and no sections of detail.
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

    /// Adds a titled section to the report. `text` is neither escaped nor shortened, so it must
    /// come from the judge and not from the solution.
    pub fn show(mut self, title: &str, text: &str) -> Self {
        self.sections += &format!("{title}:\n");
        for line in text.lines() {
            self.sections += format!("  {line}").trim_end();
            self.sections.push('\n');
        }
        self.sections.push('\n');
        self
    }

    /// Adds a titled section that quotes the first lines of `bytes`. They are escaped and
    /// shortened, so they may have any size and content.
    pub(super) fn quote(self, title: &str, bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        self.excerpt(title, &text.lines().collect::<Vec<_>>(), 0, printable)
    }

    /// Adds a titled section that quotes the last lines of `bytes`, escaped and shortened.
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

    /// Adds sections for the expected and the actual output, starting near their first difference.
    /// Invisible characters are made visible.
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

/// Makes every character of an output line visible: leading and trailing spaces become `·`, and
/// anything but printable ASCII is escaped.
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
