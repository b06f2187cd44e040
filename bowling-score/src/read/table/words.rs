//! Words in a table's cells that say whether a row or a score is a game that was bowled.

use super::columns::Attendance;
use crate::notation::lexer::Lexer;
use crate::notation::symbols::is_wordy;
use crate::read::entry::word::{Label, word};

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
