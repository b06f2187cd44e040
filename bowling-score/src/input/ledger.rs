//! Counts the rows of one file that a note or a warning is about.

use super::outcome::Topic;
use common::internal::cli::{clip, counted, printable};
use std::collections::BTreeMap;

/// Line numbers that a message lists.
const MAX_LINES: usize = 5;

struct Account {
    count: u64,
    lines: Vec<u64>,
    first_row: String,
}

#[derive(Default)]
pub struct Ledger(BTreeMap<Topic, Account>);

impl Ledger {
    /// Counts the `row` that starts in this `line`.
    pub fn add(&mut self, topic: Topic, line: u64, row: &[u8]) {
        let account = self.0.entry(topic).or_insert_with(|| Account {
            count: 0,
            lines: Vec::new(),
            first_row: clip(&printable(row), 60),
        });
        account.count += 1;
        if account.lines.len() < MAX_LINES {
            account.lines.push(line);
        }
    }

    /// A message for each topic, with whether it is a warning.
    pub fn messages(&self) -> impl Iterator<Item = (bool, String)> {
        self.0.iter().map(
            |(
                topic,
                Account {
                    count,
                    lines,
                    first_row,
                },
            )| {
                let (what, hint) = topic.words();
                let numbers = Vec::from_iter(lines.iter().map(u64::to_string)).join(", ");
                let more = if *count > lines.len() as u64 {
                    ", …"
                } else {
                    ""
                };
                let plural = if lines.len() > 1 { "s" } else { "" };
                let message = format!(
                    "{what} in {} (line{plural} {numbers}{more})",
                    counted(*count, "row")
                );
                match hint {
                    Some(hint) => (true, format!("{message}: {first_row}\nhint: {hint}")),
                    None => (false, message),
                }
            },
        )
    }
}
