//! Compares titles and words as people mean them, and knows the names that are no bowler's.

use crate::notation::lexer::characters::{decoded, fold};
use unicode_normalization::UnicodeNormalization;

/// No word or label is longer, however it is written.
const MAX_LENGTH: usize = 48;

/// A label of a row of sums has one of these words, and besides them only [`LESSER_WORDS`].
const SUM_WORDS: [&str; 14] = [
    "totals", "total", "subtotal", "average", "avg", "sum", "points", "handicap", "hdcp",
    "scratch", "high", "low", "합계", "평균",
];
const LESSER_WORDS: [&str; 8] = [
    "team", "league", "grand", "game", "series", "pins", "won", "with",
];

/// Returns the characters of `text`, in one Unicode form and in lower case.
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

/// Returns the letters and digits of a title or a word, in the form in which they are compared.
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

/// Returns whether a column's `title` says that it holds an average or a handicap, as `Book avg` does.
pub fn is_average_or_handicap(title: &[u8]) -> bool {
    const WORDS: [&str; 7] = ["average", "avg", "평균", "handicap", "hdcp", "hcp", "핸디"];
    let title: String = folded(title).collect();
    title
        .split(|c| !is_significant(c))
        .any(|word| WORDS.contains(&word))
}

/// What the text at the start of a row says of that row.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// The row holds sums.
    Footer,
    /// The row holds sums, unless the text stands beside a name. Then it is that bowler's division.
    Division,
    /// A label of sums or a division that can be a bowler's name too, such as `Low`.
    DivisionOrName,
    /// The row's games are nobody's.
    Nobody,
    Other,
}

impl Label {
    /// A quick test, which spares most cells the full one for [`Label::Nobody`].
    #[inline]
    pub fn may_be_nobody(cell: &[u8]) -> bool {
        (5..=MAX_LENGTH).contains(&cell.len()) && !cell[0].is_ascii_digit()
    }

    pub fn of(cell: &[u8]) -> Self {
        if is_nobody(cell) {
            return Self::Nobody;
        }
        match word(cell).as_str() {
            "scratch" | "handicap" | "hdcp" => Self::Division,
            "high" | "low" => Self::DivisionOrName,
            "" => Self::Other,
            _ if is_label_of_sums(cell) => Self::Footer,
            _ => Self::Other,
        }
    }
}

/// Whether `cell`, or a part of it in brackets, is a word for an absent bowler, perhaps with a number.
fn is_nobody(cell: &[u8]) -> bool {
    let bracketed = cell.split(|byte| b"([{".contains(byte)).skip(1);
    let bracketed = bracketed.filter_map(|part| part.split(|byte| b")]}".contains(byte)).next());
    bracketed.chain([cell]).any(|part| {
        let word = word(part);
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        matches!(letters, "vacant" | "vacancy" | "blind" | "absent")
    })
}

/// Whether `cell` is made of the words of a label, with or without blanks between them.
fn is_label_of_sums(cell: &[u8]) -> bool {
    let mut text = folded(cell).collect::<String>().replace("w/", "with");
    text.retain(is_significant);
    SUM_WORDS.iter().any(|word| text.contains(word)) && is_made_of_words(&text)
}

fn is_made_of_words(text: &str) -> bool {
    let mut words = SUM_WORDS.iter().chain(&LESSER_WORDS);
    text.is_empty() || words.any(|word| text.strip_prefix(word).is_some_and(is_made_of_words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_nobodys_with_a_number_or_in_brackets() {
        for name in ["Blind 2", "VACANT #1", "Tom (absent)", "[Blind] Tom"] {
            assert!(Label::of(name.as_bytes()) == Label::Nobody, "{name}");
        }
        for name in ["Blind Dog", "Tom (sub)", "Tom (for absent Ann)"] {
            assert!(Label::of(name.as_bytes()) == Label::Other, "{name}");
        }
    }

    #[test]
    fn a_label_is_made_of_its_words_alone() {
        for label in [
            "Total w/ Hdcp",
            "TEAMTOTALS",
            "Sub-total",
            "Points Won",
            "High Game",
            "Total Scratch",
        ] {
            assert!(Label::of(label.as_bytes()) == Label::Footer, "{label}");
        }
        for name in [
            "Average Joe",
            "Team 1",
            "W. Low",
            "Grand Team",
            "Summer",
            "Lowe",
        ] {
            assert!(Label::of(name.as_bytes()) == Label::Other, "{name}");
        }
    }
}
