//! Tells a comment from a spreadsheet's error value. Both start with `#`, and taking an error for
//! a comment would drop the rest of its row in silence.

use super::characters::{decoded, fold, is_delimiter, is_mark, is_separator};

/// No error value is longer, in any language.
const MAX_LENGTH: usize = 24;

/// How much a word looks like an error value.
#[derive(PartialEq)]
enum Likeness {
    None,
    /// As `#YOK` and `####`, which could as well be a remark.
    InACell,
    /// As `#WERT!` and `#N/A`.
    Anywhere,
}

fn likeness(word: &str) -> Likeness {
    let Some(body) = word.strip_prefix('#') else {
        return Likeness::None;
    };
    let is_capitals = body.starts_with(|c: char| c.is_alphabetic() || matches!(c, '¡' | '¿'))
        && body
            .chars()
            .all(|c| !c.is_lowercase() && (c.is_alphanumeric() || "/_.!?¡¿".contains(c)))
        && body.chars().any(|c| c.is_alphabetic() && !is_mark(c));
    let has_sign = body.ends_with(['!', '?']) || body.contains('/') || body == "NV";
    let is_too_narrow = body.len() > 1 && body.chars().all(|c| c == '#');
    if (is_capitals && has_sign) || body == "n/a" {
        Likeness::Anywhere
    } else if (is_capitals && body.contains(char::is_uppercase)) || is_too_narrow {
        Likeness::InACell
    } else {
        Likeness::None
    }
}

/// Whether a table's cell holds an error value and nothing else.
pub fn is_error_cell(cell: &[u8]) -> bool {
    match cell.trim_ascii_start() {
        // LibreOffice's form.
        [b'E', b'r', b'r', b':', code @ ..] => {
            code.len() == 3 && code.iter().all(u8::is_ascii_digit)
        }
        text @ [b'#', ..] => {
            str::from_utf8(text.trim_ascii_end()).is_ok_and(|text| likeness(text) != Likeness::None)
        }
        _ => false,
    }
}

/// Whether the `#` that `rest` starts with is an error value's. `before` is the line up to it.
pub fn starts_error_value(before: &[char], rest: &[u8]) -> bool {
    let mut chars = decoded(&rest[..rest.len().min(4 * MAX_LENGTH)])
        .map(|(c, _)| fold(c))
        .peekable();
    let word: String =
        std::iter::from_fn(|| chars.next_if(|&c| !is_separator(c) && c != ':')).collect();
    let is_padding = |c: char| is_separator(c) && !is_delimiter(c);
    let ends_cell = match chars.find(|&c| !is_padding(c)) {
        Some(next) => is_delimiter(next),
        // One tab may only set a remark off, but two delimiters make a row.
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
        Likeness::None => false,
        Likeness::InACell => ends_cell,
        Likeness::Anywhere => true,
    }
}
