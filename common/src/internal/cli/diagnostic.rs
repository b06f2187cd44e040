//! The message for bad input: the place, the cause, the line with a caret, and a way out.

use super::display::{clip, clip_start, printable, width};
use crate::reader::Reader;
use crate::token::Place;
use std::fmt;
use std::io::{Read, Write};

/// Columns shown before the caret, and in all. With the indent they fit a terminal of 80.
const BEFORE: usize = 60;
const SHOWN: usize = 76;

/// A fault in the input.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// Where it is in the text.
    pub place: Place,
    /// Where it is in the problem's terms, such as `frame 5`. It may be empty.
    pub part: String,
    /// What is wrong.
    pub cause: String,
    /// What would mend it.
    pub hint: Option<String>,
    /// In a workbook, which has no lines to show, its cell.
    pub cell: Option<String>,
    /// The line, and under it the caret.
    pub excerpt: String,
}

impl Diagnostic {
    /// A fault at the next byte of `reader`.
    pub fn at<R: Read, W: Write>(
        reader: &Reader<R, W>,
        part: impl fmt::Display,
        cause: impl fmt::Display,
    ) -> Self {
        let (before, after) = reader.line_around();
        Self::in_line(reader.place(), before, after, part, cause)
    }

    /// A fault at `place`, which has the text `before` and `after` it on its line.
    pub fn in_line(
        place: Place,
        before: &[u8],
        after: &[u8],
        part: impl fmt::Display,
        cause: impl fmt::Display,
    ) -> Self {
        let before = clip_start(&on_one_line(before), BEFORE);
        let indent = width(&before).min(BEFORE);
        let after = clip(
            &on_one_line(&after[..after.len().min(8 * SHOWN)]),
            SHOWN - indent,
        );
        let excerpt = format!("  {before}{after}\n  {:indent$}^", "");
        Self {
            place,
            part: part.to_string(),
            cause: cause.to_string(),
            hint: None,
            cell: None,
            excerpt,
        }
    }

    /// Attaches a hint to this fault, if there is one.
    pub fn with_hint(self, hint: Option<impl Into<String>>) -> Self {
        Self {
            hint: hint.map(Into::into).or(self.hint),
            ..self
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            place,
            part,
            cause,
            hint,
            cell,
            excerpt,
        } = self;
        let comma = if part.is_empty() { "" } else { ", " };
        match cell {
            Some(cell) => write!(f, "{cell}{comma}{part}: {cause}")?,
            None => write!(f, "{place}{comma}{part}: {cause}\n{excerpt}")?,
        }
        hint.iter().try_for_each(|hint| write!(f, "\nhint: {hint}"))
    }
}

impl std::error::Error for Diagnostic {}

/// Printable text in which a tab is one column wide.
fn on_one_line(bytes: &[u8]) -> String {
    let pieces: Vec<_> = bytes.split(|&byte| byte == b'\t').map(printable).collect();
    pieces.join("→")
}
