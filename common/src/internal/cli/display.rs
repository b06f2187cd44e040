//! Shows text that came from outside, without letting it steer the terminal.

use std::fmt::Write as _;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Control characters, and the invisible ones that break lines, hide or reorder text.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}'
        )
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

/// `bytes` as text, with escapes for control characters and for bytes that are not UTF-8.
pub fn printable(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            if is_unsafe(c) {
                text.extend(c.escape_default());
            } else {
                text.push(c);
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// How many terminal columns `text` takes. A Korean syllable takes two.
pub fn width(text: &str) -> usize {
    text.width()
}

/// The start of `text` within `columns`, with `…` in place of the rest.
pub fn clip(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let ends = text.char_indices().map(|(end, _)| end);
    let end = ends.take_while(|&end| width(&text[..end]) < columns).last();
    format!("{}…", &text[..end.unwrap_or(0)])
}

/// "1 spare", "2 spares".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Writes `value` as one line of JSON.
pub fn write_json(output: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    // JSON lets the controls from U+007F on stand raw, and a terminal obeys some of them.
    let mut line = String::new();
    for c in serde_json::to_string(value)?.chars() {
        if is_unsafe(c) {
            let _ = write!(line, "\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    writeln!(output, "{line}")
}
