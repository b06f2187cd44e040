//! A header that says little, as `Name,Score` does, may be a mere title above typed lines.

use super::header::{Header, NO_COLUMN};
use super::records::Records;
use super::row::{Checked, Content};
use crate::notation::line::{Line, inspect};
use crate::notation::parser::Parser;
use std::cmp::Ordering::{Equal, Greater, Less};

/// How a row that its table does not surely take is to be read.
pub enum Fit {
    Row,
    TypedLine,
    /// `Mina,absent` is a faulty row above scores, and `League,Tuesday` a heading above typed games.
    RowOrHeading,
}

/// How to read the row in `cells`, which starts with the line `text`. `content` is what the table
/// makes of it.
pub fn fit(
    text: &[u8],
    content: &Checked<Content>,
    header: &Header,
    cells: &Records,
    parser: Parser,
    has_begun: bool,
) -> Fit {
    if !header.may_be_title && cells.count() > 1 {
        return Fit::Row;
    }
    let typed_if = |is_typed| if is_typed { Fit::TypedLine } else { Fit::Row };
    inspect(text, |line| {
        let card = parser.line(line).ok().filter(|_| line.has_marks());
        let is_finished = card.as_ref().is_some_and(|(card, _)| card.game().is_over());
        let is_typed_game = card.is_some() && starts_game(cells.cell(0));
        let is_heading = !has_begun && line.is_heading(parser.purpose);
        let has_score =
            str::from_utf8(cells.cell(header.score)).is_ok_and(|cell| cell.parse::<u16>().is_ok());
        let length = match cells.count().cmp(&header.titles.len()) {
            Greater if header.takes_rest() => Equal,
            length => length,
        };
        match (content, length) {
            // A mistyped game must not pass for a name without one.
            (Ok(Content::Nothing), Less) if line.is_mostly_marks() => Fit::TypedLine,
            _ if !header.may_be_title => typed_if(is_finished),
            (Ok(Content::Nothing), Less) if cells.count() == 1 && line.has_name() => {
                typed_if(card.is_some())
            }
            (Ok(Content::Game { .. }), Less) | (Ok(Content::Nothing | Content::Footer), _) => {
                typed_if(is_finished || is_typed_game)
            }
            (Ok(_), _) => typed_if(is_typed_game),
            (Err(_), Equal) if has_score => Fit::Row,
            (Err(_), _) if card.is_some() => Fit::TypedLine,
            (Err(_), Equal) if is_heading => Fit::RowOrHeading,
            (Err(_), Equal) => typed_if(is_remark(text, line)),
            (Err(_), _) if line.is_blank() => Fit::TypedLine,
            (Err(_), Less) => typed_if(is_heading),
            (Err(_), Greater) if is_heading && header.name != NO_COLUMN => Fit::RowOrHeading,
            (Err(_), Greater) => typed_if(is_heading || line.has_marks()),
        }
    })
}

/// Initials such as `GG` are a name in their column, but `7/` and `Mina: 7` start a game.
fn starts_game(cell: &[u8]) -> bool {
    let is_initials = cell.iter().all(u8::is_ascii_alphabetic) && !cell.eq_ignore_ascii_case(b"X");
    !is_initials && inspect(cell, |cell| cell.looks_like_game())
}

/// Whether a line is all comment, and does not start as the name `#2 Mina` does.
fn is_remark(text: &[u8], line: Line<'_>) -> bool {
    line.is_blank()
        && !matches!(
            text.trim_ascii_start(),
            [b'"', ..] | [b'#', b'0'..=b'9', ..]
        )
}
