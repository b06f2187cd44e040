//! Tells the cells of games from the titles above them.

use super::columns::Column;
use super::score_cell::{ScoreCell, is_usual_score};
use super::words::{blind_score, is_absence};
use crate::card::MAX_BALLS;
use crate::notation::line::inspect;

/// Whether a cell holds a score, a slip such as `l50`, marks or an absence, and is no title as `G1`
/// and `2` are.
pub fn is_played(cell: &[u8]) -> bool {
    let is_frame = matches!(cell, [.., b'/' | b'-'] | [b'-', ..]);
    let is_title = !is_frame && !matches!(Column::of(cell), Column::Other | Column::Number(22..));
    is_usual_score(cell)
        || blind_score(cell).is_some()
        || (!is_title
            && (is_slip(cell) || is_absence(cell) || inspect(cell, |cell| cell.looks_like_game())))
}

/// Whether a cell is a score with a letter for a digit.
fn is_slip(cell: &[u8]) -> bool {
    cell.len() == 3 && cell.iter().all(|byte| b"0123456789lIoO".contains(byte))
}

/// Whether a cell above scores is their title, though it may look like marks: it starts with a letter, and cannot stand for a score.
pub fn is_worded_title(cell: &[u8]) -> bool {
    cell.first().is_some_and(u8::is_ascii_alphabetic)
        && !is_slip(cell)
        && ScoreCell::of(cell).is_none()
}

/// Whether these `cells` of one row hold games, and are no titles. Numbers that count up, as `1 2 3` and
/// `1 1 2 2` do, are titles however far they go. As many others as a game has balls are pins.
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
