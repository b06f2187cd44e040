//! How the rows in hand are written. It is a guess from the first, and each row is then held to it.

use super::lanes::{NO_BYTE, Style, Symbols};
use crate::card::MAX_BALLS;
use crate::notation::lexer::characters::is_mark;
use crate::notation::parser::Parser;
use crate::notation::{Notation, Purpose};
use crate::read::table::Table;
use crate::read::table::header::{Header, Layout};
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
    Row(Row<'a>),
}

/// The cells of a table, before and after those of the balls.
pub struct Row<'a> {
    pub table: &'a Table,
    pub balls: Range<usize>,
    /// The first row with a name, and each later one without, is the general reader's.
    pub is_named: bool,
}

impl<'a> Form<'a> {
    pub fn guess(text: &[u8], table: Option<(&'a Table, bool)>, parser: Parser) -> Option<Self> {
        let line = text[..text.len().min(LINE_LIMIT)]
            .split(|&byte| byte == b'\n')
            .next()?;
        let (shape, symbols) = match table {
            Some((table, is_named)) => of_row(line, table, is_named, parser.notation)?,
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
    let (length, line) = (line.len(), line.trim_ascii_end());
    let colon = line.iter().position(|&byte| byte == b':');
    let delimiter = line.iter().position(|byte| b",;\t|".contains(byte));
    let name_end =
        colon.or(delimiter.filter(|&end| !line[..end].iter().all(|&byte| is_mark(byte.into()))));
    match name_end {
        Some(end) => Some((
            Shape::Named(line[end]),
            symbols(line[end + 1..].trim_ascii_start(), notation)?,
        )),
        None if line.len() < length => Some((Shape::Padded, symbols(line, notation)?)),
        None => Some((Shape::Whole, symbols(line, notation)?)),
    }
}

fn of_row<'a>(
    line: &[u8],
    table: &'a Table,
    is_named: bool,
    notation: Option<Notation>,
) -> Option<(Shape<'a>, Symbols)> {
    let (Header { layout, .. }, separator) = (&table.header, table.separator);
    let sheet = |style| Symbols {
        style,
        separator,
        strike: b'X',
        spare: b'/',
    };
    let (columns, count, symbols) = match layout {
        Layout::BallsByFrame(columns) => (&columns[..], MAX_BALLS, sheet(Style::Columns)),
        Layout::Frames(columns) if matches!(notation, None | Some(Notation::Sheet)) => {
            (&columns[..], FRAMES.into(), sheet(Style::Frames))
        }
        Layout::Game { column, .. } => {
            let cell = line.split(|&byte| byte == separator).nth(*column)?;
            (
                std::slice::from_ref(column),
                1,
                symbols(cell.trim_ascii(), notation)?,
            )
        }
        _ => return None,
    };
    let range = columns[0]..columns[0] + count;
    let is_ordinary = columns.iter().copied().eq(range.clone()) && table.header.has_plain_rows();
    is_ordinary.then_some((
        Shape::Row(Row {
            table,
            balls: range,
            is_named,
        }),
        symbols,
    ))
}

/// Those of a typed `game`, if the notation that the user has named allows them.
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
