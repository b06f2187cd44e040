//! The scanner, which takes the ordinary typed lines: finished games without a note or a doubt.
//!
//! A loop over one game spends its time on mispredicted branches, since strikes fall at random.
//! So games are read side by side: rows are turned into columns, one lane for each game, and
//! [`lanes`] reads a byte of every game at once without a branch.
//!
//! For each block of 32 rows, [`form`] guesses how they are written, [`scan`] finds their names and balls,
//! [`lanes`] bowls them, and [`block`] passes the games to the visitor.
//!
//! It reports nothing. The first row that it does not accept, for any reason, is left to the
//! general reader, and it goes on after that.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod block;
mod form;
mod lanes;
mod portable;
mod scan;

use crate::notation::parser::Parser;
use crate::read::Source;
use crate::read::entry::Visitor;
use anyhow::Result;
use block::Block;
use form::Form;
use scan::{Found, Window};
use tooling::{Attempt, FastPath};

/// An attempt costs as much as the general reader takes for this many rows.
const WORTHWHILE: usize = 3;

pub struct Scanner<'a> {
    parser: Parser,
    path: &'a mut FastPath,
    found: Box<Found>,
    /// The last bytes that have arrived, with zeros after them.
    padded: Box<Window>,
}

impl<'a> Scanner<'a> {
    pub fn new(parser: Parser, path: &'a mut FastPath) -> Self {
        Self {
            parser,
            path,
            found: Box::default(),
            padded: Box::new([0; _]),
        }
    }

    /// Visits as many of the lines that have arrived as it can. `reader` is at the start of a line, and is left at one.
    pub fn run(&mut self, reader: &mut Source<'_>, visitor: &mut dyn Visitor) -> Result<()> {
        if reader.unread().is_empty() || !self.path.is_due() {
            return Ok(());
        }
        let line = reader.place().line;
        let form = Form::guess(reader.unread(), self.parser);
        let (text, output) = reader.unread_and_output();
        let mut bytes = 0;
        let mut rows = 0;
        while let Some(form) = &form {
            let rest = &text[bytes..];
            let window = rest.first_chunk().unwrap_or_else(|| {
                self.padded[..rest.len()].copy_from_slice(rest);
                self.padded[rest.len()..].fill(0);
                &self.padded
            });
            #[cfg(target_arch = "x86_64")]
            let is_done = avx2::scan(self.path.backend, window, form, &mut self.found);
            #[cfg(not(target_arch = "x86_64"))]
            let is_done = false;
            if !is_done {
                portable::scan(window, form, &mut self.found);
            }
            let found = &*self.found;
            let block = Block {
                text: window,
                found,
                first_line: line + rows as u64,
            };
            if visitor.only_writes_scores() {
                block.write_scores(output)?;
            } else {
                block.each(self.parser.purpose, |entry| visitor.visit(entry, output))?;
            }
            bytes += usize::from(found.starts[found.count]);
            rows += found.count;
            if found.count == 0 || found.count < found.lines {
                break;
            }
        }
        reader.skip_counted(bytes, rows);
        let attempt = if rows >= WORTHWHILE {
            Attempt::Hit
        } else {
            Attempt::Miss
        };
        self.path.record(bytes, attempt);
        Ok(())
    }
}
