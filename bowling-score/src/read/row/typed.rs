//! Reads a typed game: a game written as a line of marks or pins, and not in a table.

use super::buffers::Buffers;
use super::outcome::{BadRow, RowGames};
use crate::card::Scorecard;
use crate::notation::lexer::Lexer;
use crate::notation::line::{Line, inspect};
use crate::notation::parser::Parser;
use crate::notation::{Origin, Purpose};
use crate::read::entry::Label;

/// Parses `line` as a game, and returns the bowler's name and the scorecard. `text` is the original
/// text that `line` was lexed from.
pub fn card<'a>(
    line: Line<'_>,
    text: &'a [u8],
    parser: Parser,
) -> Result<(&'a [u8], Scorecard), BadRow> {
    match parser.line(line) {
        Ok((card, name)) => Ok((line.written(name, text), card)),
        Err(error) => Err(BadRow {
            offset: Lexer::offset(text, error.index),
            part: format!("frame {}", error.frame),
            cause: error.cause,
            hint: error.hint,
            is_other_column: error.is_other_column,
        }),
    }
}

/// Parses the line `text` as one game of marks or pins, with an optional name. Returns `None` if
/// the line is blank.
pub fn read(
    text: &[u8],
    parser: Parser,
    buffers: &mut Buffers,
) -> Result<Option<Box<RowGames>>, BadRow> {
    let line = Line::new(&mut buffers.lexer, text, Origin::File);
    if line.is_blank() {
        return Ok(None);
    }
    let (name, card) = card(line, text, parser)?;
    let mut games = buffers.new_games();
    games.name.extend(name);
    games.card = Some(card);
    // A game under a name such as `Vacant` still gets a scorecard, but is left out of statistics.
    games.is_absent = parser.purpose == Purpose::Stats && buffers.label(name) == Label::Nobody;
    Ok(Some(games))
}

/// Parses the line `text` as a game, and returns its scorecard. Returns `None` if the line is
/// invalid or has no balls.
pub fn game(text: &[u8], parser: Parser) -> Option<Scorecard> {
    inspect(text, |line| {
        if line.has_marks() {
            Some(parser.line(line).ok()?.0)
        } else {
            None
        }
    })
}

/// Returns whether the line `text` parses as a complete game of marks or pins.
pub fn is_finished_game(text: &[u8], parser: Parser) -> bool {
    game(text, parser).is_some_and(|card| card.game().is_over())
}
