//! Distinguishes cells that hold games from cells that hold column titles.

use super::columns::Column;
use super::score_cell::{ScoreCell, is_usual_score};
use super::words::{blind_score, is_absence};
use crate::card::MAX_BALLS;
use crate::notation::line::inspect;

/// Returns whether `cell` holds data about a game: a score, a mistyped score such as `l50`, marks,
/// or an absence. Returns `false` for a column title such as `G1` or `2`.
pub fn is_played(cell: &[u8]) -> bool {
    let is_frame = matches!(cell, [.., b'/' | b'-'] | [b'-', ..]);
    let is_title = !is_frame && !matches!(Column::of(cell), Column::Other | Column::Number(22..));
    is_usual_score(cell)
        || blind_score(cell).is_some()
        || (!is_title
            && (is_mistyped_score(cell)
                || is_absence(cell)
                || inspect(cell, |cell| cell.looks_like_game())))
}

/// Returns whether `cell` looks like a three-digit score, allowing for the letters `l`, `I`, `o`
/// and `O` typed in place of digits, as in `l50`.
fn is_mistyped_score(cell: &[u8]) -> bool {
    cell.len() == 3 && cell.iter().all(|byte| b"0123456789lIoO".contains(byte))
}

/// Returns whether a cell in a column of scores is the column's title, even if it looks like marks.
/// A title starts with a letter, and is not a mistyped score or a mark of absence.
pub fn is_worded_title(cell: &[u8]) -> bool {
    cell.first().is_some_and(u8::is_ascii_alphabetic)
        && !is_mistyped_score(cell)
        && ScoreCell::of(cell).is_none()
}

/// Returns whether the `cells` of one row hold games rather than column titles. A row of numbers
/// that count up, such as `1 2 3` or `1 1 2 2`, is taken for titles. Any other row of at least
/// eleven numbers is taken for the balls of a game.
pub fn are_played(cells: &[&[u8]]) -> bool {
    const FEWEST_BALLS: usize = 11;
    let number = |cell: &[u8]| match Column::of(cell) {
        Column::Number(number) => Some(number),
        _ => None,
    };
    let numbers: Vec<_> = cells.iter().filter_map(|cell| number(cell)).collect();
    let steps = || numbers.iter().zip(numbers.iter().skip(1));
    let count_up = numbers
        .first()
        .is_some_and(|&first| usize::from(first) <= MAX_BALLS)
        && steps()
            .all(|(&before, &next)| next == 1 || matches!(next.checked_sub(before), Some(0 | 1)))
        && steps().any(|(before, next)| before < next);
    if count_up {
        cells
            .iter()
            .any(|cell| number(cell).is_none() && is_played(cell))
    } else {
        numbers.len() >= FEWEST_BALLS || cells.iter().any(|cell| is_played(cell))
    }
}
