//! Stops a spreadsheet from interpreting exported text as a formula, a number or a date. Such text
//! is written with a leading apostrophe, which is removed when the file is read back.

use super::printable;

fn needs_guard(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let is_word = text.starts_with(char::is_alphabetic) && !text.contains(char::is_numeric);
    !text.is_empty()
        && (!is_word || text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false"))
}

/// Formats `text` as a CSV cell that a spreadsheet will keep as text, adding a leading apostrophe
/// and quotes where needed. Control characters other than tabs and line feeds are escaped.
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

/// Escapes `bytes` as [`printable`] does, but leaves tabs and line feeds unchanged.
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

/// Removes the leading apostrophe from a CSV cell if [`text_cell`] would have added it to keep the
/// cell as text. Any other cell is returned unchanged.
#[inline]
pub fn unguarded(cell: &[u8]) -> &[u8] {
    cell.strip_prefix(b"'")
        .filter(|text| needs_guard(text))
        .unwrap_or(cell)
}
