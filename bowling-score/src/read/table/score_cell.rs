//! What a cell for a score holds.

use super::words::{blind_score, is_absence};
use crate::notation::lexer::Lexer;
use crate::notation::lexer::items::number;
use crate::read::row::outcome::LEAST_USUAL_SCORE;
use crate::solver::game::PERFECT_SCORE;

/// A cell that can stand where a score belongs.
#[derive(Clone, Copy, PartialEq)]
pub enum ScoreCell {
    Empty,
    Number(u16),
    /// A word or a dash, with the pins that the team gets for the game, if any.
    Absent {
        blind_score: u16,
    },
}

impl ScoreCell {
    /// Returns what `cell` holds, unless it is something else.
    pub fn of(cell: &[u8]) -> Option<Self> {
        if cell.is_empty() {
            return Some(Self::Empty);
        }
        if let Some(number) = whole_number(cell) {
            return Some(Self::Number(number));
        }
        let lexer = Lexer::of(cell);
        let items = lexer.items();
        // For absent, blind and vacant. In any other column they are likelier a class or a status.
        let is_initial = matches!(cell, [b'A' | b'a' | b'B' | b'b' | b'V' | b'v']);
        if items.count() == 0 {
            Some(Self::Empty)
        } else if items.chars().iter().all(|&c| c == '-') || is_initial || is_absence(cell) {
            Some(Self::Absent { blind_score: 0 })
        } else {
            blind_score(cell).map(|blind_score| Self::Absent { blind_score })
        }
    }
}

/// Whether `cell` holds a number that most games could have made.
pub fn is_usual_score(cell: &[u8]) -> bool {
    is_score_from(LEAST_USUAL_SCORE, cell)
}

/// Whether `cell` holds a score of three digits, which no frame can be written as.
pub fn is_beyond_frame(cell: &[u8]) -> bool {
    is_score_from(100, cell)
}

/// Whether `cell` holds a score of two or three digits that is no lower than `least`.
pub fn is_score_from(least: u16, cell: &[u8]) -> bool {
    // Each unread cell is asked, and most need no more than this.
    let may_be_number =
        cell.len() < 10 && matches!(cell, [b'0'..=b'9', b'0'..=b'9', ..] | [0x80..=0xFF, ..]);
    may_be_number
        && whole_number(cell).is_some_and(|score| (least..=PERFECT_SCORE).contains(&score))
}

/// Returns the whole number in `cell`, also as `167.0`, as `167,0`, or in wide digits.
pub fn whole_number(cell: &[u8]) -> Option<u16> {
    if (1..=4).contains(&cell.len()) && cell.iter().all(u8::is_ascii_digit) {
        return Some(
            cell.iter()
                .fold(0, |number, digit| 10 * number + u16::from(digit - b'0')),
        );
    }
    let whole = cell.strip_suffix(b",0").or(cell.strip_suffix(b",00"));
    let lexer = Lexer::of(whole.unwrap_or(cell));
    let mut numbers = lexer.items().texts().map(number);
    match (numbers.next(), numbers.next()) {
        (Some(Some(number)), None) if number < u16::MAX => Some(number),
        _ => None,
    }
}
