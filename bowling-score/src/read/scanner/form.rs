//! Guesses from the first line how the following lines of games are written.
//!
//! The scanner checks every line against the guess, so a wrong guess costs time but never produces
//! a wrong score.

use super::lanes::{NO_BYTE, Style, Symbols};

use crate::notation::lexer::characters::is_mark;
use crate::notation::parser::Parser;
use crate::notation::{Notation, Purpose};
use crate::solver::game::FRAMES;
use common::LINE_LIMIT;

/// The settings for the fast, vectorized parser: a guess at how the next lines are written, and
/// whether their balls are needed or only their scores.
pub struct Form {
    pub shape: Shape,
    pub symbols: Symbols,
    pub purpose: Purpose,
}

/// What a line contains besides the balls of its game: nothing, trailing whitespace, or a name.
pub enum Shape {
    /// The line contains only the game's balls.
    Whole,
    /// The game's balls are followed by spaces or a carriage return.
    Padded,
    /// The line starts with a bowler's name that is terminated by the given byte, as in `Ann,` or
    /// `Ann: `. A colon must be followed by a space. The line may also have trailing whitespace.
    Named(u8),
}

impl Form {
    pub fn guess(text: &[u8], parser: Parser) -> Option<Self> {
        let line = text[..text.len().min(LINE_LIMIT)]
            .split(|&byte| byte == b'\n')
            .next()?;
        let (shape, symbols) = of_line(line, parser.notation)?;
        Some(Self {
            shape,
            symbols,
            purpose: parser.purpose,
        })
    }
}

fn of_line(line: &[u8], notation: Option<Notation>) -> Option<(Shape, Symbols)> {
    let text = line.trim_ascii_end();
    if let Some(end) = name_end(text) {
        let game = text[end + 1..].trim_ascii_start();
        return Some((Shape::Named(text[end]), symbols(game, notation)?));
    }
    let shape = if text.len() < line.len() {
        Shape::Padded
    } else {
        Shape::Whole
    };
    Some((shape, symbols(text, notation)?))
}

/// Returns the index of the byte that terminates the bowler's name in `line`. That is the first
/// colon, or else the first delimiter (such as a comma) if the text before it is not bowling marks.
fn name_end(line: &[u8]) -> Option<usize> {
    if let Some(colon) = line.iter().position(|&byte| byte == b':') {
        return Some(colon);
    }
    let delimiter = line.iter().position(|byte| b",;\t|".contains(byte))?;
    let is_marks = line[..delimiter].iter().all(|&byte| is_mark(byte.into()));
    (!is_marks).then_some(delimiter)
}

/// Guesses which separator and which strike and spare symbols the text `game` uses. Returns `None`
/// if the guess contradicts `forced`, the notation that the user chose.
fn symbols(game: &[u8], forced: Option<Notation>) -> Option<Symbols> {
    let separator = game.iter().copied().find(|byte| b" ,;\t|".contains(byte));
    let has = |marks: &[u8]| game.iter().any(|byte| marks.contains(byte));
    let (style, notation) = match separator {
        None if has(b"Xx/") || forced == Some(Notation::Sheet) => (Style::Joined, Notation::Sheet),
        None => (Style::Joined, Notation::Contest),
        Some(separator) if game.split(|&byte| byte == separator).count() <= FRAMES.into() => {
            (Style::Frames, Notation::Sheet)
        }
        Some(_) => (Style::Pins, Notation::Pins),
    };
    let [strike, spare] = match notation {
        Notation::Contest => *b"SP",
        Notation::Sheet => *b"X/",
        _ => [NO_BYTE; 2],
    };
    let symbols = Symbols {
        style,
        separator: separator.unwrap_or(NO_BYTE),
        strike,
        spare,
    };
    forced
        .is_none_or(|forced| forced == notation)
        .then_some(symbols)
}
