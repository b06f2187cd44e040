//! Chooses the rows that `stats --rows` lists: all of them, or one bowler's.

use crate::printing::listing::{Form, Listing};
use anyhow::{Error, Result, anyhow};
use bowling_score::internal::{ListedRow, Season, may_mean, name_key};
use std::collections::VecDeque;
use std::env;
use std::io::{self, BufWriter, Seek, Write};
use tempfile::SpooledTempFile;
use tooling::cli::{self, Document, Message, printable_os};

/// The size in bytes at which one bowler's buffered `--rows` listing moves from memory to a
/// temporary file.
const MAX_BYTES_IN_MEMORY: usize = 256 << 10;

/// How many of the latest rows are buffered before being written. Some warnings are known only at
/// the end of the input, and can be attached only to rows that are still buffered.
const HELD_ROWS: usize = 10_000;

/// The state of a `stats --rows` listing while the input is being read.
pub struct Rows {
    form: Form,
    file_count: usize,
    document: Document,
    wanted: Wanted,
    held: VecDeque<(Document, ListedRow)>,
}

/// Which rows `stats --rows` lists: all of them, or those of the bowler named with `--bowler`.
enum Wanted {
    All(Listing),
    /// Only one bowler's rows are listed. The user may give a partial name, which could match
    /// several bowlers. So the rows of each matching bowler are buffered separately until the end
    /// of the input.
    Bowler {
        key: Vec<u8>,
        candidates: Season<Option<SpooledListing>>,
    },
}

/// One bowler's listing of rows, buffered in memory or in a temporary file until it is printed.
struct SpooledListing {
    listing: Listing,
    text: SpooledTempFile,
}

impl Rows {
    /// Starts a listing of the rows of `file_count` input files. If `bowler` is given, only that
    /// bowler's rows are listed.
    pub fn new(form: Form, file_count: usize, bowler: Option<&[u8]>) -> Self {
        let wanted = match bowler {
            Some(name) => Wanted::Bowler {
                key: name_key(name),
                candidates: Season::default(),
            },
            None => Wanted::All(Listing::new(form, file_count)),
        };
        Self {
            form,
            file_count,
            document: Document::default(),
            wanted,
            held: VecDeque::new(),
        }
    }

    /// Records which file or sheet the following rows come from.
    pub fn start(&mut self, document: &Document) {
        self.document = document.clone();
    }

    /// Adds a row to the buffer, and writes the oldest row if the buffer is full.
    pub fn add(&mut self, row: ListedRow, output: &mut dyn Write) -> Result<()> {
        self.held.push_back((self.document.clone(), row));
        self.write_held(HELD_ROWS, output)
    }

    /// Attaches each of the `warnings` to the rows that it refers to. Rows that have already been
    /// written are not changed.
    pub fn mark(&mut self, warnings: &[Message]) {
        for warning in warnings {
            for (document, row) in &mut self.held {
                if warning
                    .places
                    .lines()
                    .any(|place| place == (&*document, row.line))
                {
                    row.warning = row.warning.or(warning.subject);
                }
            }
        }
    }

    /// Writes the oldest buffered rows, until at most `kept` remain in the buffer.
    fn write_held(&mut self, kept: usize, output: &mut dyn Write) -> Result<()> {
        while self.held.len() > kept
            && let Some((document, row)) = self.held.pop_front()
        {
            match &mut self.wanted {
                Wanted::All(listing) => listing.write(&document, &row, output)?,
                Wanted::Bowler { key, candidates } if may_mean(key, &name_key(&row.name)) => {
                    let spooled =
                        candidates
                            .sums(&row.name)
                            .get_or_insert_with(|| SpooledListing {
                                listing: Listing::new(self.form, self.file_count),
                                text: SpooledTempFile::new(MAX_BYTES_IN_MEMORY),
                            });
                    spooled
                        .listing
                        .write(&document, &row, &mut spooled.text)
                        .map_err(temporary_file_error)?;
                }
                Wanted::Bowler { .. } => {}
            }
        }
        Ok(())
    }

    /// Prints the remaining output of `stats --rows`. If `--bowler` was given and matched a bowler
    /// with at least one game, `found` is her full name.
    pub fn finish(&mut self, found: Option<&[u8]>) -> Result<()> {
        let mut output = BufWriter::new(cli::Output);
        self.write_held(0, &mut output)?;
        let (key, candidates) = match &mut self.wanted {
            Wanted::All(listing) => {
                listing.finish(&mut output)?;
                return Ok(output.flush()?);
            }
            Wanted::Bowler { key, candidates } => (key, candidates),
        };
        // A bowler with no game that counts is still listed, because her rows show the reason.
        let Some((name, _)) = candidates.called(found.unwrap_or(key))? else {
            return Ok(());
        };
        let name = name.clone();
        if let Some(SpooledListing { listing, text }) = candidates.sums(&name) {
            listing.finish(text).map_err(temporary_file_error)?;
            text.rewind()?;
            io::copy(text, &mut cli::Output)?;
        }
        Ok(())
    }
}

fn temporary_file_error(error: io::Error) -> Error {
    anyhow!(
        "cannot write a temporary file in {}: {error}",
        printable_os(env::temp_dir())
    )
}
