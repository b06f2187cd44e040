//! Builds the error message for bad input: its position, its cause, and the line with a caret.

use super::display::{clip, clip_start, printable, width};
use super::message::Message;
use common::Place;
use common::Reader;
use common::internal::is_line_end;
use std::fmt;
use std::io::{Read, Write};

/// The maximum width, in terminal columns, of the input text shown before an error's caret.
const MAX_COLUMNS_BEFORE_CARET: usize = 60;
/// The maximum width of the input line that an error quotes. With its indent, the line fits a
/// terminal of 80 columns.
const MAX_EXCERPT_COLUMNS: usize = 76;

impl Message {
    /// Creates an error that points at the next unread byte of `reader`. `part` describes the
    /// position in the problem's own terms, such as `frame 5`.
    pub fn at_next_byte<R: Read, W: Write>(
        reader: &Reader<R, W>,
        part: impl fmt::Display,
        cause: impl fmt::Display,
    ) -> Self {
        let (before, after) = reader.line_around();
        Self::in_line(reader.place(), before, after, part, cause)
    }

    /// Creates an error that points at byte `offset` of `text`. The text begins at the start of
    /// input line number `line`, and may span several lines.
    pub fn in_text(
        text: &[u8],
        line: u64,
        offset: usize,
        part: impl fmt::Display,
        cause: impl fmt::Display,
    ) -> Self {
        let (above, below) = text.split_at(offset);
        let place = Place { line, column: 1 }.after(&[b"\n", above].concat());
        let before = above.rsplit(|&byte| is_line_end(byte)).next();
        let after = below.split(|&byte| is_line_end(byte)).next();
        Self::in_line(
            place,
            before.unwrap_or_default(),
            after.unwrap_or_default(),
            part,
            cause,
        )
    }

    /// Creates an error at `place` that quotes the input line with a caret. `before` and `after`
    /// are the parts of that line before the error and from the error on.
    pub fn in_line(
        place: Place,
        before: &[u8],
        after: &[u8],
        part: impl fmt::Display,
        cause: impl fmt::Display,
    ) -> Self {
        let before = clip_start(&on_one_line(before), MAX_COLUMNS_BEFORE_CARET);
        let indent = width(&before).min(MAX_COLUMNS_BEFORE_CARET);
        let after = clip(
            &on_one_line(&after[..after.len().min(8 * MAX_EXCERPT_COLUMNS)]),
            MAX_EXCERPT_COLUMNS - indent,
        );
        let excerpt = format!("  {before}{after}\n  {:indent$}^", "");
        Self {
            excerpt: Some(excerpt),
            ..Self::error(cause).at(place).at(part)
        }
    }
}

/// Escapes `bytes` for display, and shows each tab as `→` so that it is one column wide.
fn on_one_line(bytes: &[u8]) -> String {
    let pieces: Vec<_> = bytes.split(|&byte| byte == b'\t').map(printable).collect();
    pieces.join("→")
}
