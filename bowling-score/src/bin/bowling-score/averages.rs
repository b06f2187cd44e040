//! Games, average and high game for each name.

use common::internal::cli::{clip, counted, printable, width};
use std::collections::HashMap;
use std::io::{self, Write};

/// Limits on the table, which keep memory bounded whatever the input.
const MAX_NAMES: usize = 5000;
const MAX_NAME_BYTES: usize = 1 << 20;

/// Columns for a name, which leave room for the figures within 80.
const NAME_WIDTH: usize = 48;

#[derive(Default)]
struct Record {
    /// How many names came before this one.
    rank: usize,
    games: u64,
    total: u64,
    high: u16,
}

/// The finished games so far, by name.
#[derive(Default)]
pub struct Averages {
    records: HashMap<Vec<u8>, Record>,
    name_bytes: usize,
    left_out: u64,
}

impl Averages {
    /// Adds a finished game. Games without a name share the empty one.
    pub fn add(&mut self, name: Vec<u8>, score: u16) {
        let rank = self.records.len();
        if !self.records.contains_key(&name) {
            if rank == MAX_NAMES || self.name_bytes + name.len() > MAX_NAME_BYTES {
                self.left_out += 1;
                return;
            }
            self.name_bytes += name.len();
        }
        let record = self.records.entry(name).or_insert(Record {
            rank,
            ..Record::default()
        });
        record.games += 1;
        record.total += u64::from(score);
        record.high = record.high.max(score);
    }

    /// Writes a blank line and the table, with the names in the order in which they came.
    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let mut rows: Vec<_> = self
            .records
            .iter()
            .map(|(name, r)| (label(name), r))
            .collect();
        rows.sort_by_key(|(_, record)| record.rank);
        let Some(widest) = rows.iter().map(|(name, _)| width(name).max(4)).max() else {
            return Ok(());
        };
        writeln!(output, "\n{:widest$}  Games  Average  High", "Name")?;
        for (
            name,
            &Record {
                games, total, high, ..
            },
        ) in rows
        {
            let padding = " ".repeat(widest - width(&name));
            // In tenths, with a half rounded up.
            let average = (20 * total + games) / (2 * games);
            let (whole, tenths) = (average / 10, average % 10);
            writeln!(
                output,
                "{name}{padding}  {games:5}  {whole:5}.{tenths}  {high:4}"
            )?;
        }
        if self.left_out > 0 {
            let games = counted(self.left_out, "game");
            writeln!(
                output,
                "The table is full: it leaves out {games} of further names."
            )?;
        }
        Ok(())
    }
}

fn label(name: &[u8]) -> String {
    match name {
        [] => "(no name)".to_owned(),
        _ => clip(&printable(name), NAME_WIDTH),
    }
}
