//! What a typed line is.

use super::outcome::{BadRow, Games, Played};
use crate::card::Scorecard;
use crate::notation::lexer::Lexer;
use crate::notation::line::{Line, inspect};
use crate::notation::parser::Parser;

/// The name and the card of `line`, which was lexed from `text`.
pub fn card(line: Line<'_>, text: &[u8], parser: Parser) -> Result<(Vec<u8>, Scorecard), BadRow> {
    match parser.line(line) {
        Ok((card, name)) => Ok((line.written(name, text).to_vec(), card)),
        Err(error) => Err(BadRow {
            offset: Lexer::offset(text, error.index),
            part: format!("frame {}", error.frame),
            cause: error.cause,
            hint: error.hint.map(str::to_owned),
        }),
    }
}

/// The same as a row's games.
pub fn read(line: Line<'_>, text: &[u8], parser: Parser) -> Result<Games, BadRow> {
    card(line, text, parser).map(|(name, card)| Games::new(&name, Played::Card(card)))
}

/// The game that `text` is, if it is one and has a ball.
pub fn game(text: &[u8], parser: Parser) -> Option<Games> {
    inspect(text, |line| {
        read(line, text, parser).ok().filter(|_| line.has_marks())
    })
}
