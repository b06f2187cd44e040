//! What a typed line is.

use super::buffers::Buffers;
use super::outcome::{BadRow, RowGames};
use crate::card::Scorecard;
use crate::notation::lexer::Lexer;
use crate::notation::line::{Line, inspect};
use crate::notation::parser::Parser;
use crate::notation::{Origin, Purpose};
use crate::read::entry::Label;

/// Returns the name and the card of `line`, which was lexed from `text`.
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

/// Returns the game in the line `text`, unless that is blank.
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
    // Whoever types such a game for its card wants to see it, but it is in no average.
    games.is_absent = parser.purpose == Purpose::Stats && buffers.label(name) == Label::Nobody;
    Ok(Some(games))
}

/// Returns the card of the line `text`, if it is a game and has a ball.
pub fn game(text: &[u8], parser: Parser) -> Option<Scorecard> {
    inspect(text, |line| {
        if line.has_marks() {
            Some(parser.line(line).ok()?.0)
        } else {
            None
        }
    })
}

/// Whether the line `text` is a whole game.
pub fn is_finished_game(text: &[u8], parser: Parser) -> bool {
    game(text, parser).is_some_and(|card| card.game().is_over())
}
