//! Compares titles and words as people mean them, and knows the names that are no bowler's.

use crate::notation::lexer::characters::{decoded, fold};
use unicode_normalization::UnicodeNormalization;

/// No word is longer, however it is written.
const MAX_LENGTH: usize = 24;

/// The characters of `text`, in one Unicode form and in lower case.
pub fn folded(text: &[u8]) -> impl Iterator<Item = char> {
    decoded(text)
        .map(|(c, _)| fold(c))
        .nfc()
        .flat_map(char::to_lowercase)
}

/// Whether a character counts in a title or a word. Spaces and punctuation do not.
pub fn is_significant(c: char) -> bool {
    c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER
}

/// The letters and digits of a title or a word, in the form in which they are compared.
pub fn plain_chars(text: &[u8]) -> impl Iterator<Item = char> {
    folded(text).filter(|&c| is_significant(c))
}

/// [`plain_chars`] of a `cell` that is short enough to be a word, and otherwise nothing.
pub fn word(cell: &[u8]) -> String {
    if cell.len() <= MAX_LENGTH {
        plain_chars(cell).collect()
    } else {
        String::new()
    }
}

/// What the text at the start of a row says of that row.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// It holds sums.
    Footer,
    /// It holds sums, unless this is a bowler's name.
    FooterOrName,
    /// Its games are nobody's.
    Nobody,
    Other,
}

impl Label {
    pub fn of(cell: &[u8]) -> Self {
        match word(cell).as_str() {
            "total" | "totals" | "teamtotal" | "teamtotals" | "grandtotal" | "subtotal"
            | "scratch" | "average" | "avg" | "sum" | "points" | "handicap" | "hdcp"
            | "teamhdcp" | "합계" | "평균" => Self::Footer,
            "high" | "low" => Self::FooterOrName,
            "vacant" | "vacancy" | "blind" | "absent" => Self::Nobody,
            _ => Self::Other,
        }
    }
}
