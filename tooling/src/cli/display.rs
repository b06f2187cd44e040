//! Formats text for the terminal and for JSON: escapes untrusted text so that it cannot control the
//! terminal, shortens it to a width, and aligns tables.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::sync::LazyLock;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// Returns whether `c` must be escaped before it is printed: it is a control character, or an
/// invisible character that breaks lines, or hides or reorders text.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}'
        )
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

/// Converts `bytes` to text that is safe to print, by escaping control characters and invalid
/// UTF-8.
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

/// Converts a path or an argument to text that is safe to print, as [`printable`] does for bytes.
pub fn printable_os(text: impl AsRef<OsStr>) -> String {
    printable(text.as_ref().as_encoded_bytes())
}

/// Returns the width of `text` in terminal columns. A Korean syllable, for example, is two wide.
pub fn width(text: &str) -> usize {
    text.width()
}

/// How many bytes of shortened text are allowed per terminal column. Combining marks have no width,
/// so a limit on width alone would not limit the length.
const MAX_BYTES_PER_COLUMN: usize = 8;

/// Shortens `text` to at most `columns` terminal columns, replacing its end with `…` if it is too
/// long.
pub fn clip(text: &str, columns: usize) -> String {
    let end = (0..=columns * MAX_BYTES_PER_COLUMN).rfind(|&end| text.is_char_boundary(end));
    match &text[..end.unwrap_or(0)] {
        start if start == text && width(text) <= columns => text.to_owned(),
        start => format!("{}…", start.unicode_truncate(columns.saturating_sub(1)).0),
    }
}

/// Shortens `text` to at most `columns` terminal columns, replacing its start with `…` if it is too
/// wide. Unlike [`clip`], this does not limit the length in bytes.
pub fn clip_start(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        text.to_owned()
    } else {
        format!(
            "…{}",
            text.unicode_truncate_start(columns.saturating_sub(1)).0
        )
    }
}

/// Formats untrusted text for a message: trimmed, escaped, shortened to 30 columns and put in
/// double quotes.
pub fn quoted(bytes: impl AsRef<[u8]>) -> String {
    format!("\"{}\"", clip(&printable(bytes.as_ref().trim_ascii()), 30))
}

/// Formats a count with its noun in the singular or plural, as in "1 spare" and "2 spares".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Formats a range as "84 to 214", or as just "84" if both ends are equal.
pub fn range<T: PartialEq + std::fmt::Display>(first: T, last: T) -> String {
    if first == last {
        first.to_string()
    } else {
        format!("{first} to {last}")
    }
}

/// Formats a range of line numbers, as in `line 2`, `lines 2 and 3` or `lines 2 to 5`.
pub fn lines(lines: &std::ops::RangeInclusive<u64>) -> String {
    let (first, last) = (lines.start(), lines.end());
    match last - first {
        0 => format!("line {first}"),
        1 => format!("lines {first} and {last}"),
        _ => format!("lines {first} to {last}"),
    }
}

/// Joins `numbers` into one string, separated by spaces.
pub fn spaced(numbers: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    common::joined(numbers, " ")
}

/// Converts input text to a value for JSON output: `None` (null) if it is empty, and otherwise a
/// string with any invalid UTF-8 replaced.
pub fn json_text(text: &[u8]) -> Option<Cow<'_, str>> {
    (!text.is_empty()).then(|| String::from_utf8_lossy(text))
}

/// Writes `value` as one line of JSON.
pub fn write_json(output: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *output,
        EscapingFormatter,
    ))?;
    output.write_all(b"\n")
}

/// A JSON formatter that also escapes invisible characters and the control characters from U+007F
/// up. JSON allows them unescaped, but a terminal acts on some of them.
struct EscapingFormatter;

impl serde_json::ser::Formatter for EscapingFormatter {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7F) {
            return output.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| {
            if is_unsafe(c) {
                write!(output, "\\u{:04x}", u32::from(c))
            } else {
                output.write_all(c.encode_utf8(&mut [0; 4]).as_bytes())
            }
        })
    }
}

/// The width of a standard terminal in columns, which is also the maximum width of formatted
/// output.
pub const SCREEN: usize = 80;

/// Returns the width available for output, at most [`SCREEN`] columns. This is the terminal's width
/// if standard output is a terminal, and otherwise the environment variable `COLUMNS`, if set.
pub fn columns() -> usize {
    static COLUMNS: LazyLock<usize> = LazyLock::new(|| {
        let terminal = console::Term::stdout()
            .size_checked()
            .map(|(_, columns)| columns.into());
        let named = std::env::var("COLUMNS")
            .ok()
            .and_then(|text| text.parse().ok());
        terminal
            .or(named)
            .map_or(SCREEN, |columns| SCREEN.min(columns))
    });
    *COLUMNS
}

/// The minimum width, in terminal columns, to which the names in a table's first column are
/// shortened.
const MIN_LABEL: usize = 8;

/// Formats rows of cells as the lines of a table, with the first column left-aligned and the others
/// right-aligned. The first column is shortened to leave `reserved` terminal columns free.
pub fn align(
    rows: impl Iterator<Item = Vec<String>> + Clone,
    reserved: usize,
) -> impl Iterator<Item = String> {
    let mut widths = Vec::new();
    for row in rows.clone() {
        widths.resize(row.len(), 0);
        widths
            .iter_mut()
            .zip(row)
            .for_each(|(widest, cell)| *widest = width(&cell).max(*widest));
    }
    let room = columns()
        .saturating_sub(reserved + widths.iter().skip(1).map(|width| 2 + width).sum::<usize>())
        .max(MIN_LABEL);
    rows.map(move |row| {
        let label = clip(&row[0], room);
        let cells = row
            .iter()
            .zip(&widths)
            .skip(1)
            .map(|(cell, width)| format!("  {cell:>width$}"));
        format!(
            "{label}{}{}",
            " ".repeat(widths[0].min(room).saturating_sub(width(&label))),
            cells.collect::<String>()
        )
    })
}
