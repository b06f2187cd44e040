//! How the rows in hand are written.
//!
//! It is only a guess from the first row. The lanes hold each row to it, so a wrong guess costs time
//! and never gives a wrong score.

use super::lanes::{NO_BYTE, Style, Symbols};

use crate::notation::lexer::characters::is_mark;
use crate::notation::parser::Parser;
use crate::notation::{Notation, Purpose};
use crate::read::entry::DateOrder;

use crate::solver::game::FRAMES;
use common::LINE_LIMIT;
use std::ops::Range;

pub struct Form<'a> {
    pub shape: Shape<'a>,
    pub symbols: Symbols,
    pub purpose: Purpose,
}

/// What stands around the balls.
pub enum Shape<'a> {
    /// Nothing at all.
    Whole,
    /// Blanks or a CR at the end, which the shapes below may have too.
    Padded,
    /// A name up to this byte, and after a colon a space.
    Named(u8),
    Row(&'a RowShape),
}

/// All that the scanner is told about the rows of a table. Each number is a column's.
pub struct RowShape {
    pub separator: u8,
    /// How many cells a row has.
    pub width: usize,
    /// The cells that hold the balls, and how they do.
    pub balls: Range<usize>,
    pub ball_cells: BallCells,
    pub name: Option<usize>,
    pub date: Option<usize>,
    pub date_order: Option<DateOrder>,
    pub score: Option<usize>,
    /// Whether rows have had names. The first row with one, and each later one without, is the
    /// general reader's.
    pub is_named: bool,
    /// Whether a row with a word such as `blind` in any other cell is the general reader's.
    pub minds_absence: bool,
    /// Whether a name is taken as it stands, with nothing to say about its row.
    pub is_plain_name: fn(&[u8]) -> bool,
}

/// What each cell of a row's balls holds.
#[derive(Clone, Copy)]
pub enum BallCells {
    Ball,
    Frame,
    Game,
}

impl<'a> Form<'a> {
    pub fn guess(text: &[u8], shape: Option<&'a RowShape>, parser: Parser) -> Option<Self> {
        let line = text[..text.len().min(LINE_LIMIT)]
            .split(|&byte| byte == b'\n')
            .next()?;
        let (shape, symbols) = match shape {
            Some(shape) => (Shape::Row(shape), of_row(line, shape, parser.notation)?),
            None => of_line(line, parser.notation)?,
        };
        Some(Self {
            shape,
            symbols,
            purpose: parser.purpose,
        })
    }
}

fn of_line(line: &[u8], notation: Option<Notation>) -> Option<(Shape<'static>, Symbols)> {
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

/// Where a name ends in `line`: at a colon, or at a delimiter after something other than marks.
fn name_end(line: &[u8]) -> Option<usize> {
    if let Some(colon) = line.iter().position(|&byte| byte == b':') {
        return Some(colon);
    }
    let delimiter = line.iter().position(|byte| b",;\t|".contains(byte))?;
    let is_marks = line[..delimiter].iter().all(|&byte| is_mark(byte.into()));
    (!is_marks).then_some(delimiter)
}

fn of_row(line: &[u8], shape: &RowShape, notation: Option<Notation>) -> Option<Symbols> {
    let separator = shape.separator;
    let sheet = |style| Symbols {
        style,
        separator,
        strike: b'X',
        spare: b'/',
    };
    match (shape.ball_cells, notation) {
        (BallCells::Ball, _) => Some(sheet(Style::Columns)),
        (BallCells::Frame, None | Some(Notation::Sheet)) => Some(sheet(Style::Frames)),
        (BallCells::Frame, _) => None,
        (BallCells::Game, _) => {
            let cell = line
                .split(|&byte| byte == separator)
                .nth(shape.balls.start)?;
            symbols(cell.trim_ascii(), notation)
        }
    }
}

/// The symbols of a typed `game`, if the notation that the user has named allows them.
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
