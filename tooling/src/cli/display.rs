//! Shows text that came from outside, without letting it steer the terminal.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::sync::LazyLock;
use unicode_truncate::UnicodeTruncateStr;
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

/// As [`printable`], for a path or an argument.
pub fn printable_os(text: impl AsRef<OsStr>) -> String {
    printable(text.as_ref().as_encoded_bytes())
}

/// How many terminal columns `text` takes. A Korean syllable takes two.
pub fn width(text: &str) -> usize {
    text.width()
}

/// Combining marks take no room, so a text is held to this many bytes for each column too.
const MAX_BYTES_PER_COLUMN: usize = 8;

/// The start of `text` within `columns`, with `…` in place of the rest.
pub fn clip(text: &str, columns: usize) -> String {
    let end = (0..=columns * MAX_BYTES_PER_COLUMN).rfind(|&end| text.is_char_boundary(end));
    match &text[..end.unwrap_or(0)] {
        start if start == text && width(text) <= columns => text.to_owned(),
        start => format!("{}…", start.unicode_truncate(columns.saturating_sub(1)).0),
    }
}

/// The end of a short `text` within `columns`, with `…` in place of the rest.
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

/// The start of outside text, in quotes.
pub fn quoted(bytes: impl AsRef<[u8]>) -> String {
    format!("\"{}\"", clip(&printable(bytes.as_ref().trim_ascii()), 30))
}

/// "1 spare", "2 spares".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "84 to 214", or "84" if both ends are that.
pub fn range<T: PartialEq + std::fmt::Display>(first: T, last: T) -> String {
    if first == last {
        first.to_string()
    } else {
        format!("{first} to {last}")
    }
}

/// Some lines in words, as in `line 2`, `lines 2 and 3` or `lines 2 to 5`.
pub fn lines(lines: &std::ops::RangeInclusive<u64>) -> String {
    let (first, last) = (lines.start(), lines.end());
    match last - first {
        0 => format!("line {first}"),
        1 => format!("lines {first} and {last}"),
        _ => format!("lines {first} to {last}"),
    }
}

/// Numbers with a space between each two.
pub fn spaced(numbers: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    common::joined(numbers, " ")
}

/// Outside text as JSON has it: null if it is empty.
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

/// JSON lets the controls from U+007F on stand raw, and a terminal obeys some of them.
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

/// The columns of a usual terminal, and the most that any output takes.
pub const SCREEN: usize = 80;

/// The columns that output may take, at most [`SCREEN`]: the width of the terminal if standard output
/// is one, and otherwise what `COLUMNS` says.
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

/// The fewest columns that a name in a table gets.
const MIN_LABEL: usize = 8;

/// Rows of cells as lines, with the first column to the left and the others to the right. The first
/// is clipped so that `reserved` more columns fit the screen.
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
