//! The scanner: a fast path for ordinary typed games, which are finished, unambiguous games written
//! one per line as marks or pins.
//!
//! The input is the text that is already in the reader's buffer. Each game goes to the visitor, or
//! its score is written straight to the output. Start at [`Scanner::run`].
//!
//! A loop over one game spends its time on mispredicted branches, since strikes fall at random. So
//! the scanner reads a *block* of 32 games side by side. Each game gets a *lane*, which is one byte
//! position in a vector, and each step reads one byte of every game without a branch.
//!
//! 1. [`form`] guesses from the first line how the lines are written.
//! 2. [`scan`] finds the names and balls in a block of lines, and transposes the balls into lanes.
//! 3. [`lanes`] checks and scores the games.
//! 4. [`block`] passes the games to the visitor.
//!
//! The scanner never reports an error. It stops at the first line that it does not accept, for any
//! reason. The general reader handles that line, and the scanner resumes after it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod block;
mod form;
mod lanes;
mod portable;
mod scan;

pub use block::score_line;

use crate::notation::parser::Parser;
use crate::read::Source;
use crate::read::entry::Visitor;
use anyhow::Result;
use block::Block;
use form::Form;
use scan::{ScanBuffer, ScannedLines};
use tooling::{Attempt, FastPath};

/// The number of lines that one run of the scanner must accept to be worth its cost. A run takes
/// about as long as the slower general reader needs for this many lines.
const MIN_WORTHWHILE_ROWS: usize = 3;

/// The fast path for reading ordinary games that are written one per line, 32 lines at a time.
pub struct Scanner<'a> {
    parser: Parser,
    path: &'a mut FastPath,
    found: Box<ScannedLines>,
    /// A copy of the end of the buffered input, padded with zeros. Used when too little input
    /// remains to fill the fixed-size array that the scanner reads.
    padded: Box<ScanBuffer>,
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

    /// Reads as many of the buffered lines as the scanner can handle, and passes their games to
    /// `visitor`. `reader` must be at the start of a line, and is left at the start of a line.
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
        let attempt = if rows >= MIN_WORTHWHILE_ROWS {
            Attempt::Hit
        } else {
            Attempt::Miss
        };
        self.path.record(bytes, attempt);
        Ok(())
    }
}
