//! Keeps the end of a solution's standard error, and picks the line that a crash's verdict quotes.

use super::capture::each_chunk;
use crate::cli::{clip, printable};
use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// How many bytes of the end of standard error are kept.
const TAIL_LENGTH: usize = 1500;

/// The maximum width, in terminal columns, of the standard error line that a crash's verdict
/// quotes.
const MAX_COLUMNS: usize = 100;

/// Prefixes of the backtrace lines and notes that Java and Rust print after an error's message.
const TRAILERS: [&str; 3] = ["\tat ", "\t... ", "note: run with `RUST_BACKTRACE"];

/// Reads `stream` to its end on a new thread, then sends its last [`TAIL_LENGTH`] bytes to the
/// returned channel.
pub fn tail_of(stream: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut tail = Vec::new();
        each_chunk(stream, |chunk| {
            tail.extend(chunk);
            tail.drain(..tail.len().saturating_sub(TAIL_LENGTH));
            true
        });
        sender.send(tail)
    });
    receiver
}

/// Returns the last non-blank line of `tail`, the end of a solution's standard error, shortened for
/// display. A Java or Rust backtrace is skipped if a complete line comes before it.
pub fn last_line(tail: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(tail);
    let lines: Vec<_> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let last = lines.last()?;
    // A tail of full length may start in the middle of a line.
    let whole_lines = &lines[usize::from(tail.len() == TAIL_LENGTH)..];
    let is_trailer = |line: &str| TRAILERS.iter().any(|start| line.starts_with(start));
    let before_backtrace = whole_lines
        .iter()
        .take_while(|&&line| line != "stack backtrace:");
    let message = before_backtrace.filter(|line| !is_trailer(line)).last();
    Some(clip(
        &printable(message.unwrap_or(last).trim()),
        MAX_COLUMNS,
    ))
}
