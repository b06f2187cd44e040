//! One game of the input.

use crate::lexer::Lexer;
use crate::notation::error::NotationError;
use crate::notation::line::{Line, on_one_line};
use crate::notation::name::Name;
use crate::notation::parser::Parser;
use crate::notation::{Notation, Origin, Purpose};
use crate::scorecard::Scorecard;
use anyhow::Result;
use common::Reader;
use common::internal::cli::Diagnostic;
use std::borrow::Cow;
use std::io::{Read, Write};

/// A game, with its bowler and its date as they were written. Those need not be UTF-8, and are
/// empty if they are not known. Where games are read for their scores, only `score` is kept up.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// The bowler.
    pub name: Vec<u8>,
    /// The date, which is never parsed.
    pub date: Vec<u8>,
    /// The balls, unless the game is known only by its score.
    pub card: Option<Scorecard>,
    /// The score so far.
    pub score: u16,
    /// Whether the game before it stands in the same row.
    pub continues_row: bool,
}

impl Entry {
    /// Whether the game is over, as one that is known only by its score is.
    pub fn is_finished(&self) -> bool {
        self.card.as_ref().is_none_or(|card| card.game().is_over())
    }
}

/// The name, which may be empty, and the card of a game that was given on the command line.
pub fn from_argument(text: &[u8], notation: Option<Notation>) -> Result<(Vec<u8>, Scorecard)> {
    let (mut lexer, text) = (Lexer::default(), on_one_line(text));
    lexer.load(&text);
    match (Parser {
        notation,
        purpose: Purpose::Card,
    })
    .line(Line::new(&mut lexer, &text, Origin::Argument))
    {
        Ok((card, name)) => Ok((name_bytes(name, &lexer, &text).to_vec(), card)),
        Err(error) => {
            let mut reader = Reader::new(&text[..]);
            reader.peek(text.len())?;
            reader.skip_bytes(lexer.offset(&text, error.index));
            Err(diagnose(error, &reader).into())
        }
    }
}

/// A name as it was written in the `line` that `lexer` holds.
#[inline]
pub fn name_bytes<'a>(name: Option<Name>, lexer: &Lexer, line: &'a [u8]) -> &'a [u8] {
    name.map_or(&[], |name| {
        let range = name.text(lexer.items().chars());
        &line[lexer.offset(line, range.start)..lexer.offset(line, range.end)]
    })
}

/// The full message for `error`, at whose place `reader` stands.
pub fn diagnose<R: Read, W: Write>(error: NotationError, reader: &Reader<R, W>) -> Diagnostic {
    Diagnostic::at(reader, format_args!("frame {}", error.frame), error.cause).with_hint(error.hint)
}

/// A bowler's name as every JSON output has it: null if there is none.
#[inline]
pub fn json_name(name: &[u8]) -> Option<Cow<'_, str>> {
    (!name.is_empty()).then(|| String::from_utf8_lossy(name))
}
