//! A test helper that runs the reader in this process, and records the games and messages that a
//! user would see.

use bowling_score::internal::{Entry, OnFault, Purpose, Record, Settings, Visitor};
use std::io::{Read, Write};
use tooling::FastPath;
use tooling::cli::Message;

struct Recorder {
    purpose: Purpose,
    messages: Vec<String>,
}

impl Visitor for Recorder {
    fn purpose(&self) -> Purpose {
        self.purpose
    }

    fn visit(&mut self, entry: &Entry<'_>, output: &mut dyn Write) -> anyhow::Result<()> {
        let name = entry.name.escape_ascii();
        let date = entry.date.escape_ascii();
        write!(output, "{name}|{date}|{}|", entry.score)?;
        let mut record = Record::default();
        match (self.purpose, entry.card()) {
            (Purpose::Card, Some(card)) => write!(output, "{:?}", card.pins().collect::<Vec<_>>())?,
            (Purpose::Stats, _) if entry.is_finished() => {
                record.add(entry);
                write!(output, "{:?}", record.tally)?;
            }
            _ => {}
        }
        Ok(writeln!(output)?)
    }

    fn tell(&mut self, message: Message) {
        self.messages.push(message.render());
    }
}

/// Reads all games in `input`, continuing after errors, and writes a line for each to `output`,
/// starting with `name|date|score|`. Returns the text of all notes, errors and warnings.
pub fn read(
    settings: &Settings,
    purpose: Purpose,
    input: impl Read,
    output: &mut Vec<u8>,
    fast_path: &mut FastPath,
) -> Vec<String> {
    let mut recorder = Recorder {
        purpose,
        messages: Vec::new(),
    };
    let report =
        settings
            .on_fault(OnFault::KeepGoing)
            .read(input, output, &mut recorder, fast_path);
    let warnings = report.unwrap().warnings;
    recorder
        .messages
        .extend(warnings.iter().map(Message::render));
    recorder.messages
}
