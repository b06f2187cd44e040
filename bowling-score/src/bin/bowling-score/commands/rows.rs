//! Chooses the rows that `stats --rows` lists: all of them, or one bowler's.

use crate::printing::listing::{Form, Listing};
use anyhow::{Error, Result, anyhow};
use bowling_score::internal::{ListedRow, Season, may_mean, name_key};
use std::collections::VecDeque;
use std::env;
use std::io::{self, BufWriter, Seek, Write};
use tempfile::SpooledTempFile;
use tooling::cli::{self, Document, Message, printable_os};

/// A bowler's listing goes to a temporary file once it has so many bytes.
const IN_MEMORY: usize = 256 << 10;

/// This many rows are held back before they are written, since some warnings are known only at the end.
const HELD_ROWS: usize = 10_000;

/// The listing that is under way.
pub struct Rows {
    form: Form,
    file_count: usize,
    document: Document,
    wanted: Wanted,
    held: VecDeque<(Document, ListedRow)>,
}

enum Wanted {
    All(Listing),
    /// Which bowler a name means is known only at the end, so each that it may mean has a listing set aside.
    Bowler {
        key: Vec<u8>,
        candidates: Season<Option<SpooledListing>>,
    },
}

/// A listing that has not been printed.
struct SpooledListing {
    listing: Listing,
    text: SpooledTempFile,
}

impl Rows {
    /// Starts the listing of so many files, which is only of a `bowler` if one is named.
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

    /// Hears which file or sheet the next rows are from.
    pub fn start(&mut self, document: &Document) {
        self.document = document.clone();
    }

    /// Takes the next row.
    pub fn add(&mut self, row: ListedRow, output: &mut dyn Write) -> Result<()> {
        self.held.push_back((self.document.clone(), row));
        self.write_held(HELD_ROWS, output)
    }

    /// Marks the rows that one of the `warnings` names, as far as they are still held back.
    pub fn mark(&mut self, warnings: &[Message]) {
        for warning in warnings {
            // The words end before the count, as in "in 3 rows".
            let start = warning
                .text
                .rsplit_once(" in ")
                .filter(|(_, count)| count.starts_with(char::is_numeric));
            let words = start.map_or(&warning.text[..], |(start, _)| start.trim_end_matches(','));
            for (document, row) in &mut self.held {
                if warning
                    .places
                    .lines()
                    .any(|place| place == (&*document, row.line))
                {
                    row.warning.get_or_insert_with(|| words.to_owned());
                }
            }
        }
    }

    /// Writes the oldest rows, until no more than `kept` are held back.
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
                                text: SpooledTempFile::new(IN_MEMORY),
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

    /// Prints what is left. `found` is the bowler whose figures `stats` would show, if one was named and has any.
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
        // If none of her games counts, her rows say why.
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
        printable_os(&env::temp_dir())
    )
}
