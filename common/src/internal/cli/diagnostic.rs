//! The message for bad input: the place, the cause, the line with a caret, and a way out.

use super::{clip, printable, width};
use crate::io::token::Place;
use std::fmt;

/// Columns shown before the caret, and in all. With the indent they fit a terminal of 80.
const BEFORE: usize = 60;
const SHOWN: usize = 76;

/// A fault in the input.
#[derive(Debug)]
pub struct Diagnostic {
    /// Where it is in the text.
    pub place: Place,
    /// Where it is in the problem's terms, such as `frame 5`.
    pub part: String,
    /// What is wrong.
    pub cause: String,
    /// The line before the place.
    pub before: Vec<u8>,
    /// The line from the place on.
    pub after: Vec<u8>,
    /// What would mend it.
    pub hint: Option<String>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let before = clip_start(&on_one_line(&self.before), BEFORE);
        let indent = width(&before);
        let after = clip(&on_one_line(&self.after), SHOWN - indent);
        writeln!(f, "{}, {}: {}", self.place, self.part, self.cause)?;
        write!(f, "  {before}{after}\n  {:indent$}^", "")?;
        if self.after.iter().take(4).any(|&byte| byte == 0) {
            write!(
                f,
                "\nhint: this may be UTF-16 without a byte-order mark: save it as UTF-8"
            )
        } else if let Some(hint) = &self.hint {
            write!(f, "\nhint: {hint}")
        } else {
            Ok(())
        }
    }
}

impl std::error::Error for Diagnostic {}

/// Printable text in which a tab is one column wide.
fn on_one_line(bytes: &[u8]) -> String {
    let pieces: Vec<_> = bytes.split(|&byte| byte == b'\t').map(printable).collect();
    pieces.join("→")
}

/// The end of `text` within `columns`, with `…` in place of the rest.
fn clip_start(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let starts = text.char_indices().rev().map(|(start, _)| start);
    let start = starts
        .take_while(|&start| width(&text[start..]) < columns)
        .last();
    format!("…{}", &text[start.unwrap_or(text.len())..])
}
