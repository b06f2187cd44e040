//! Distinguishes a comment from a spreadsheet error value such as `#N/A`. Both start with `#`, and
//! treating an error value as a comment would silently drop the rest of its row.

use super::characters::{decoded, fold, is_delimiter, is_mark, is_separator};

/// Upper bound, in characters, on the length of a spreadsheet error value such as `#VALUE!`, in any
/// language.
const MAX_LENGTH: usize = 24;

/// How closely a word resembles a spreadsheet error value such as `#N/A`.
#[derive(PartialEq)]
enum ErrorValueLikeness {
    None,
    /// The word starts with `#`, but is not clearly a spreadsheet error value. An example is
    /// `####`. It counts as one if it fills a whole cell, and as a comment otherwise.
    InACell,
    /// The text after a `#` is clearly a spreadsheet error value, such as `#N/A` or the German
    /// `#WERT!`, and is never treated as a comment.
    Anywhere,
}

fn likeness(word: &str) -> ErrorValueLikeness {
    let Some(body) = word.strip_prefix('#') else {
        return ErrorValueLikeness::None;
    };
    let is_capitals = body.starts_with(|c: char| c.is_alphabetic() || matches!(c, '¡' | '¿'))
        && body
            .chars()
            .all(|c| !c.is_lowercase() && (c.is_alphanumeric() || "/_.!?¡¿".contains(c)))
        && body.chars().any(|c| c.is_alphabetic() && !is_mark(c));
    let has_sign = body.ends_with(['!', '?']) || body.contains('/') || body == "NV";
    let is_too_narrow = body.len() > 1 && body.chars().all(|c| c == '#');
    if (is_capitals && has_sign) || body == "n/a" {
        ErrorValueLikeness::Anywhere
    } else if (is_capitals && body.contains(char::is_uppercase)) || is_too_narrow {
        ErrorValueLikeness::InACell
    } else {
        ErrorValueLikeness::None
    }
}

/// Returns whether a table cell contains only a spreadsheet error value, such as `#N/A` or
/// `Err:502`.
pub fn is_error_cell(cell: &[u8]) -> bool {
    match cell.trim_ascii_start() {
        // LibreOffice writes errors such as `Err:502`.
        [b'E', b'r', b'r', b':', code @ ..] => {
            code.len() == 3 && code.iter().all(u8::is_ascii_digit)
        }
        text @ [b'#', ..] => str::from_utf8(text.trim_ascii_end())
            .is_ok_and(|text| likeness(text) != ErrorValueLikeness::None),
        _ => false,
    }
}

/// Returns whether the `#` at the start of `rest` begins a spreadsheet error value and not a
/// comment. `before` is the part of the line before the `#`.
pub fn starts_error_value(before: &[char], rest: &[u8]) -> bool {
    let mut chars = decoded(&rest[..rest.len().min(4 * MAX_LENGTH)])
        .map(|(c, _)| fold(c))
        .peekable();
    let word: String =
        std::iter::from_fn(|| chars.next_if(|&c| !is_separator(c) && c != ':')).collect();
    let is_padding = |c: char| is_separator(c) && !is_delimiter(c);
    let ends_cell = match chars.find(|&c| !is_padding(c)) {
        Some(next) => is_delimiter(next),
        // The word ends the line. A single tab may only separate a comment from the game, so the
        // line counts as a table row only if it has delimiters in at least two places.
        None => {
            before
                .iter()
                .rfind(|&&c| !is_padding(c))
                .is_some_and(|&c| is_delimiter(c))
                && before
                    .split(|&c| !is_separator(c))
                    .filter(|gap| gap.iter().any(|&c| is_delimiter(c)))
                    .count()
                    > 1
        }
    };
    match likeness(&word) {
        ErrorValueLikeness::None => false,
        ErrorValueLikeness::InACell => ends_cell,
        ErrorValueLikeness::Anywhere => true,
    }
}
