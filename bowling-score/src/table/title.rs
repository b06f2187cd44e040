//! A header that says little, as `Name,Score` does, may be a mere title above typed lines.

use super::header::{Header, NO_COLUMN};
use super::records::Records;
use super::row::{Checked, Content};
use crate::notation::parser::{Parser, inspect};
use std::cmp::Ordering::{Equal, Greater, Less};

/// Whether the row in `cells`, which starts with the line `text`, does not fit its header and is to
/// be read as a typed line. `content` is what the table makes of it.
pub fn is_typed_line(
    text: &[u8],
    content: &Checked<Content>,
    header: &Header,
    cells: &Records,
    parser: Parser,
    has_begun: bool,
) -> bool {
    if !header.may_be_title && cells.count() > 1 {
        return false;
    }
    inspect(text, |line| {
        let card = parser.line(line).ok().filter(|_| line.has_marks());
        let is_finished = card.as_ref().is_some_and(|(card, _)| card.game().is_over());
        // Initials such as `GG` are a name in their column, but `7/` and `Mina: 7` start a game.
        let first = cells.cell(0);
        let is_initials =
            first.iter().all(u8::is_ascii_alphabetic) && !first.eq_ignore_ascii_case(b"X");
        let starts_game = !is_initials && inspect(first, |first| first.looks_like_game());
        let is_heading = !has_begun && line.is_heading(parser.purpose);
        let has_score =
            str::from_utf8(cells.cell(header.score)).is_ok_and(|cell| cell.parse::<u16>().is_ok());
        let length = cells.count().cmp(&header.titles.len());
        match (
            content,
            if header.takes_rest() {
                length.min(Equal)
            } else {
                length
            },
        ) {
            // A mistyped game must not pass for a name without one.
            (Ok(Content::Nothing), Less) if line.is_mostly_marks() => true,
            _ if !header.may_be_title => is_finished,
            (Ok(Content::Nothing), Less)
                if cells.count() == 1 && line.has_name() && card.is_some() =>
            {
                true
            }
            (Ok(Content::Game { .. }), Less) | (Ok(Content::Nothing), _) => {
                is_finished || (card.is_some() && starts_game)
            }
            (Ok(_), _) => card.is_some() && starts_game,
            (Err(_), Equal) => card.is_some() && !has_score,
            (Err(_), _) if card.is_some() || line.is_blank() => true,
            (Err(_), Less) => is_heading,
            (Err(_), Greater) if is_heading => header.name == NO_COLUMN,
            (Err(_), Greater) => line.has_marks(),
        }
    })
}
