//! What a character or a run of them is.

use common::internal::text::{self, COMMENT};

/// Whether `text` starts with a spreadsheet's mark for a formula that failed.
pub fn is_failed_cell(text: &[char]) -> bool {
    let starts_with = |cell: &&str| cell.chars().eq(text.iter().copied().take(cell.len()));
    text.starts_with(&[COMMENT]) && text::FAILED_CELLS.iter().any(starts_with)
}

/// A character folded and in upper case.
pub fn normal(c: char) -> char {
    text::fold(c).to_ascii_uppercase()
}

/// The count in a circled digit, which marks a split.
pub fn circled(c: char) -> Option<u8> {
    ('①'..='⑨')
        .contains(&c)
        .then(|| (c as u32 - '①' as u32) as u8 + 1)
}

/// Whether a normal character is a mark in some notation.
pub fn is_mark(c: char) -> bool {
    matches!(c, '0'..='9' | 'X' | 'S' | 'P' | 'G' | 'F' | '/' | '-') || circled(c).is_some()
}

/// A byte of another encoding counts as a letter, since names and headings are where it belongs.
pub fn is_letter(c: char) -> bool {
    (c.is_alphabetic() && !c.is_numeric()) || c == char::REPLACEMENT_CHARACTER
}

/// Whether `text` has no digit and two or more letters, not all of them marks.
pub fn is_wordy(text: &[char]) -> bool {
    let mut letters = text.iter().filter(|&&c| is_letter(c));
    !text.iter().any(|&c| c.is_numeric() || c == COMMENT)
        && letters.clone().count() >= 2
        && letters.any(|&c| !is_mark(c))
}

/// The value of `text` if it is all digits. It stops growing at `u16::MAX`.
pub fn number(text: &[char]) -> Option<u16> {
    text.first()?;
    text.iter().try_fold(0_u16, |value, c| {
        Some(
            value
                .saturating_mul(10)
                .saturating_add(c.to_digit(10)? as u16),
        )
    })
}
