//! Keeps text from turning into a formula, a number or a date in a spreadsheet, by an apostrophe
//! before it, which reading takes off again.

use super::printable;

fn needs_guard(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let is_word = text.starts_with(char::is_alphabetic) && !text.contains(char::is_numeric);
    !text.is_empty()
        && (!is_word || text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false"))
}

/// `text` as a CSV cell that stays text. Control characters but tabs and line feeds are escaped.
pub fn text_cell(text: &[u8]) -> String {
    let text = printable_with_breaks(text);
    let guard = if needs_guard(text.as_bytes()) {
        "'"
    } else {
        ""
    };
    if text.contains([',', ';', '"', '\t', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// As [`printable`], but tabs and line feeds stay as they are.
fn printable_with_breaks(bytes: &[u8]) -> String {
    let mut text = String::new();
    for piece in bytes.split_inclusive(|byte| b"\t\n".contains(byte)) {
        if let [start @ .., end @ (b'\t' | b'\n')] = piece {
            text += &printable(start);
            text.push(char::from(*end));
        } else {
            text += &printable(piece);
        }
    }
    text
}

/// A cell without the apostrophe that [`text_cell`] would have put before it.
#[inline]
pub fn unguarded(cell: &[u8]) -> &[u8] {
    cell.strip_prefix(b"'")
        .filter(|text| needs_guard(text))
        .unwrap_or(cell)
}
