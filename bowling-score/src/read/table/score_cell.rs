//! Parses the cells that hold scores.

use super::words::{blind_score, is_absence};
use crate::notation::lexer::Lexer;
use crate::notation::lexer::items::number;
use crate::read::row::outcome::LEAST_USUAL_SCORE;
use crate::solver::game::PERFECT_SCORE;

/// The valid contents of a cell in a column of scores: nothing, a number, or a mark of absence.
#[derive(Clone, Copy, PartialEq)]
pub enum ScoreCell {
    Empty,
    Number(u16),
    /// A word or a dash that marks the bowler as absent. `blind_score` is the pins that the team is
    /// credited with anyway, such as 140 for `b140`, or 0 if none are given.
    Absent {
        blind_score: u16,
    },
}

impl ScoreCell {
    /// Parses a cell in a column of scores. Returns `None` unless it is empty, a whole number or a
    /// mark of absence.
    pub fn of(cell: &[u8]) -> Option<Self> {
        if cell.is_empty() {
            return Some(Self::Empty);
        }
        if let Some(number) = whole_number(cell) {
            return Some(Self::Number(number));
        }
        let lexer = Lexer::of(cell);
        let items = lexer.items();
        // The initials of absent, blind and vacant. Outside a column of scores, these letters are
        // more likely a class or a status.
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

/// Returns whether `cell` holds a typical score for a game: a whole number from 50 to 300.
pub fn is_usual_score(cell: &[u8]) -> bool {
    is_score_from(LEAST_USUAL_SCORE, cell)
}

/// Returns whether `cell` holds a score from 100 to 300. With three digits, it cannot be mistaken
/// for the two balls of a frame.
pub fn is_three_digit_score(cell: &[u8]) -> bool {
    is_score_from(100, cell)
}

/// Returns whether `cell` holds a score of two or three digits that is at least `least`.
pub fn is_score_from(least: u16, cell: &[u8]) -> bool {
    // This runs for every cell that is not read as data, so reject most of them cheaply.
    let may_be_number =
        cell.len() < 10 && matches!(cell, [b'0'..=b'9', b'0'..=b'9', ..] | [0x80..=0xFF, ..]);
    may_be_number
        && whole_number(cell).is_some_and(|score| (least..=PERFECT_SCORE).contains(&score))
}

/// Parses `cell` as a number that may have a decimal point or a decimal comma.
pub fn decimal(cell: &[u8]) -> Option<f64> {
    str::from_utf8(cell).ok()?.replace(',', ".").parse().ok()
}

/// Parses `cell` as a whole number. Also accepts `167.0`, `167,0` and full-width digits.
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
