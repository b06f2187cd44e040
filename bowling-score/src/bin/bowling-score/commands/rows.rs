//! Chooses the rows that `stats --rows` lists: all of them, or one bowler's.

use crate::printing::listing::{Form, Listing};
use anyhow::Result;
use bowling_score::internal::{ListedRow, Season, may_mean, name_key};
use common::internal::cli::{self, Document};
use std::io::{self, Seek, Write};
use tempfile::SpooledTempFile;

/// A bowler's listing goes to a temporary file once it has so many bytes.
const IN_MEMORY: usize = 256 << 10;

/// The listing that is under way.
pub struct Rows {
    form: Form,
    file_count: usize,
    document: Document,
    wanted: Wanted,
}

enum Wanted {
    All(Listing),
    /// Which bowler a name means is known only at the end, so each that it may mean has a listing set aside.
    Bowler {
        key: Vec<u8>,
        candidates: Season<Option<Aside>>,
    },
}

/// A listing that has not been printed.
struct Aside {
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
        }
    }

    /// Hears which file or sheet the next rows are from.
    pub fn start(&mut self, document: &Document) {
        self.document = document.clone();
    }

    pub fn add(&mut self, row: &ListedRow, output: &mut dyn Write) -> io::Result<()> {
        match &mut self.wanted {
            Wanted::All(listing) => listing.write(&self.document, row, output),
            Wanted::Bowler { key, candidates } if may_mean(key, &name_key(&row.name)) => {
                let aside = candidates.sums(&row.name).get_or_insert_with(|| Aside {
                    listing: Listing::new(self.form, self.file_count),
                    text: SpooledTempFile::new(IN_MEMORY),
                });
                aside.listing.write(&self.document, row, &mut aside.text)
            }
            Wanted::Bowler { .. } => Ok(()),
        }
    }

    /// Prints what is left. `found` is the bowler whose figures `stats` would show, if one was named and has any.
    pub fn finish(&mut self, found: Option<&[u8]>) -> Result<()> {
        let (key, candidates) = match &mut self.wanted {
            Wanted::All(listing) => return Ok(listing.finish(&mut cli::Output)?),
            Wanted::Bowler { key, candidates } => (key, candidates),
        };
        // If none of her games counts, her rows say why.
        let Some((name, _)) = candidates.called(found.unwrap_or(key))? else {
            return Ok(());
        };
        let name = name.clone();
        if let Some(Aside { listing, text }) = candidates.sums(&name) {
            listing.finish(text)?;
            text.rewind()?;
            io::copy(text, &mut cli::Output)?;
        }
        Ok(())
    }
}
