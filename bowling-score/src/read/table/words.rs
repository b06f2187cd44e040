//! Recognises the words in a table's cells that say whether a game was really bowled.

use super::columns::Attendance;
use crate::notation::lexer::Lexer;
use crate::notation::symbols::is_wordy;
use crate::read::entry::word::{Label, word};

/// Returns whether `cell` holds a word, such as a name, rather than numbers or bowling marks.
pub fn is_word(cell: &[u8]) -> bool {
    is_wordy(Lexer::of(cell).items().chars())
}

/// Returns whether `cell` says that a game was not bowled, as `absent`, `blind` and `N/A` do.
/// `#N/A` does not count, because it is a spreadsheet error.
pub fn is_absence(cell: &[u8]) -> bool {
    !cell.starts_with(b"#")
        && matches!(
            word(cell).as_str(),
            "abs" | "absent" | "blind" | "bl" | "vac" | "vacant" | "dnb" | "na" | "불참"
        )
}

/// Parses a blind score (the pins credited for an absent bowler), such as `b140` or `140b`, and
/// returns its number.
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
    /// Returns whether `cell`, in this kind of attendance column, says that the bowler was absent.
    /// Examples are `no` under `Present` and `yes` under `Absent`.
    pub fn marks_absent(self, cell: &[u8]) -> bool {
        match self {
            Self::Present => matches!(word(cell).as_str(), "no" | "n" | "false" | "0"),
            Self::Absent => matches!(word(cell).as_str(), "yes" | "y" | "true" | "x" | "1"),
            Self::Status => is_absence(cell) || Label::of(cell) == Label::Nobody,
        }
    }
}

/// The placeholder text for a workbook cell whose formula has no saved value. It is made to look
/// like a spreadsheet error such as `#REF!`.
pub const UNSAVED_FORMULA: &str = "#UNSAVED!";

pub fn is_unsaved_formula(cell: &[u8]) -> bool {
    cell == UNSAVED_FORMULA.as_bytes()
}
