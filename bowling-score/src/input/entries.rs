//! Reads a file of games line by line, past blank lines and headings.

use crate::notation::parser::Parser;
use crate::notation::{Notation, Purpose};
use crate::scorecard::Scorecard;
use anyhow::{Result, bail};
use common::internal::cli::{clip, note, printable};
use common::{Place, Reader, Token};
use std::io::{Read, Write};

/// A game, and the bowler's name as it was written.
pub struct Entry {
    /// The name's bytes, which need not be UTF-8.
    pub name: Option<Vec<u8>>,
    /// The game.
    pub card: Scorecard,
}

impl Entry {
    /// Reads a game that was given on the command line.
    pub fn from_argument(bytes: &[u8], notation: Option<Notation>) -> Result<Self> {
        let mut parser = Parser::new(notation, Purpose::Card);
        // A line end within an argument is a blank, so that a pasted game can bring one along.
        let blanked = bytes
            .iter()
            .map(|&b| if b == b'\n' || b == b'\r' { b' ' } else { b });
        let bytes = &blanked.collect::<Vec<_>>();
        parser.load(bytes);
        let place = Place { line: 1, column: 1 };
        Self::loaded(&parser, Token { bytes, place })
    }

    fn loaded(parser: &Parser, line: Token<'_>) -> Result<Self> {
        let card = parser.game().map_err(|error| error.diagnostic(line))?;
        let name = parser.name(line.bytes).map(<[u8]>::to_vec);
        Ok(Self { name, card })
    }
}

/// The games of one input.
pub struct Entries {
    parser: Parser,
    begun: bool,
}

impl Entries {
    /// Games in `notation`, or in whichever each line is in.
    pub fn new(notation: Option<Notation>, purpose: Purpose) -> Self {
        let parser = Parser::new(notation, purpose);
        Self {
            parser,
            begun: false,
        }
    }

    /// The next game, or `None` after the last. An input without any is an error.
    pub fn next<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> Result<Option<Entry>> {
        while let Some(line) = reader.line()? {
            if !self.parser.load(line.bytes) {
                continue;
            }
            if !self.begun && self.parser.is_heading() {
                note_heading(line.place, line.bytes);
                continue;
            }
            self.begun = true;
            return Entry::loaded(&self.parser, line).map(Some);
        }
        if !self.begun {
            bail!("{}: the input holds no game", reader.place());
        }
        Ok(None)
    }
}

/// Tells the user that a heading was passed over.
pub fn note_heading(place: Place, heading: &[u8]) {
    let shown = clip(&printable(heading), 44);
    note(format_args!(
        "note: skipped the heading in line {}: {shown}",
        place.line
    ));
}
