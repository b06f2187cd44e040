//! Words in a table's cells that say whether a row or a score is a game that was bowled.

use super::columns::{Attendance, Column};
use super::score_cell::ScoreCell;
use crate::card::MAX_BALLS;
use crate::notation::lexer::Lexer;
use crate::notation::line::inspect;
use crate::notation::symbols::is_wordy;
use crate::read::entry::word::{Label, word};

/// Whether a cell holds a score, a slip such as `l50`, marks or an absence, and is no title as `G1`
/// and `2` are.
pub fn is_played(cell: &[u8]) -> bool {
    let is_frame = matches!(cell, [.., b'/' | b'-'] | [b'-', ..]);
    let is_title = !is_frame && !matches!(Column::of(cell), Column::Other | Column::Number(22..));
    blind_score(cell).is_some()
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

/// Whether a cell holds a word, as a name does.
pub fn is_word(cell: &[u8]) -> bool {
    is_wordy(Lexer::of(cell).items().chars())
}

/// Whether a cell says that a game was not bowled. `#N/A` is a spreadsheet's error.
pub fn is_absence(cell: &[u8]) -> bool {
    !cell.starts_with(b"#")
        && matches!(
            word(cell).as_str(),
            "abs" | "absent" | "blind" | "bl" | "vac" | "vacant" | "dnb" | "na" | "불참"
        )
}

/// Returns the number in a blind score, such as `b140` or `140b`.
pub fn blind_score(cell: &[u8]) -> Option<u16> {
    let text = str::from_utf8(cell).ok()?.to_ascii_lowercase();
    let letters = ['a', 'b', 'v'];
    let digits = text
        .strip_prefix(letters)
        .or(text.strip_suffix(letters))?
        .trim();
    match digits.len() {
        2 | 3 => digits.parse().ok(),
        _ => None,
    }
}

impl Attendance {
    /// Whether this column's `cell` says that the bowler was not there.
    pub fn excuses(self, cell: &[u8]) -> bool {
        match self {
            Self::Present => matches!(word(cell).as_str(), "no" | "n" | "false" | "0"),
            Self::Absent => matches!(word(cell).as_str(), "yes" | "y" | "true" | "x" | "1"),
            Self::Status => is_absence(cell) || Label::of(cell) == Label::Nobody,
        }
    }
}

/// What stands for a workbook's formula that has no saved value. It looks like an error value.
pub const UNSAVED_FORMULA: &str = "#UNSAVED!";

pub fn is_unsaved_formula(cell: &[u8]) -> bool {
    cell == UNSAVED_FORMULA.as_bytes()
}
