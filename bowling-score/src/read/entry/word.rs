//! Normalizes column titles and other words for comparison, and recognizes labels such as `Total`
//! and `Vacant` that appear in place of a bowler's name.

use crate::notation::lexer::characters::{decoded, fold};
use unicode_normalization::UnicodeNormalization;

/// The maximum length, in bytes, of a cell that is compared with known words and labels.
const MAX_LENGTH: usize = 48;

/// Words that mark a row of totals or averages. The label of such a row must contain one of these
/// words, and may otherwise contain only [`EXTRA_WORDS`].
const SUM_WORDS: [&str; 14] = [
    "totals", "total", "subtotal", "average", "avg", "sum", "points", "handicap", "hdcp",
    "scratch", "high", "low", "합계", "평균",
];
/// Words that may be part of the label of a row of totals, as in `Team Total`, but that are not
/// such a label on their own.
const EXTRA_WORDS: [&str; 8] = [
    "team", "league", "grand", "game", "series", "pins", "won", "with",
];

/// Returns the characters of `text`, converted to one Unicode form and to lower case.
pub fn folded(text: &[u8]) -> impl Iterator<Item = char> {
    decoded(text)
        .map(|(c, _)| fold(c))
        .nfc()
        .flat_map(char::to_lowercase)
}

/// Returns whether `c` matters when column titles or words are compared. Letters and digits do,
/// while spaces and punctuation are ignored.
pub fn is_significant(c: char) -> bool {
    c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER
}

/// Returns the letters and digits of `text` in lower case, which is the form in which column titles
/// and words are compared. For example, `Game #1` becomes `game1`.
pub fn plain_chars(text: &[u8]) -> impl Iterator<Item = char> {
    folded(text).filter(|&c| is_significant(c))
}

/// Returns the letters and digits of `cell` in lower case, for comparison with known words. Returns
/// an empty string if the cell is too long to be such a word.
pub fn word(cell: &[u8]) -> String {
    if cell.len() <= MAX_LENGTH {
        plain_chars(cell).collect()
    } else {
        String::new()
    }
}

/// Returns whether a column title contains a word for an average or a handicap, as `Book avg` does.
pub fn is_average_or_handicap(title: &[u8]) -> bool {
    const WORDS: [&str; 7] = ["average", "avg", "평균", "handicap", "hdcp", "hcp", "핸디"];
    let title: String = folded(title).collect();
    title
        .split(|c| !is_significant(c))
        .any(|word| WORDS.contains(&word))
}

/// What the text at the start of a row says about the row, for example that it holds totals or
/// belongs to an absent bowler.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// The cell's text marks a row of totals or averages, as `Team Total` does.
    Footer,
    /// The cell has a word such as `Scratch` or `Handicap`. In a row with a bowler's name, the word
    /// is a division of the league. In a row without one, it labels totals.
    Division,
    /// The cell has the word `High` or `Low`, which can mark a row of totals, a division of the
    /// league, or a bowler with that name.
    DivisionOrName,
    /// The cell's text marks an absent bowler, as `Vacant` or `Blind` does, so nobody bowled the
    /// row's scores.
    Nobody,
    Other,
}

impl Label {
    /// Returns `false` if `cell` is clearly not a label for an absent bowler, such as `Vacant`.
    /// This cheap test lets most cells skip the full test for [`Label::Nobody`].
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

/// Returns whether `cell`, or a part of it in brackets, is a word for an absent bowler, optionally
/// followed by a number. Examples are `Blind 2` and `Tom (absent)`.
fn is_nobody(cell: &[u8]) -> bool {
    let bracketed = cell.split(|byte| b"([{".contains(byte)).skip(1);
    let bracketed = bracketed.filter_map(|part| part.split(|byte| b")]}".contains(byte)).next());
    bracketed.chain([cell]).any(|part| {
        let word = word(part);
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        matches!(letters, "vacant" | "vacancy" | "blind" | "absent")
    })
}

/// Returns whether `cell` is the label of a row of totals, such as `Team Total` or `TEAMTOTALS`. It
/// must consist only of known words, with or without spaces between them.
fn is_label_of_sums(cell: &[u8]) -> bool {
    let mut text = folded(cell).collect::<String>().replace("w/", "with");
    text.retain(is_significant);
    SUM_WORDS.iter().any(|word| text.contains(word)) && is_made_of_words(&text)
}

fn is_made_of_words(text: &str) -> bool {
    let mut words = SUM_WORDS.iter().chain(&EXTRA_WORDS);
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
