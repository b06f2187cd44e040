//! Keeps the end of a solution's standard error, and picks the line that a crash's verdict quotes.

use super::capture::each_chunk;
use crate::cli::{clip, printable};
use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// How many bytes of the end of standard error are kept.
const TAIL_LENGTH: usize = 1500;

/// The most columns of standard error that a verdict quotes.
const MAX_COLUMNS: usize = 100;

/// How the lines start that Java and Rust print after the message of an error.
const TRAILERS: [&str; 3] = ["\tat ", "\t... ", "note: run with `RUST_BACKTRACE"];

/// Drains `stream` on a thread, and sends its last bytes when it ends.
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

/// Returns the last line of `tail` that is not blank, shortened. The backtraces of Java and Rust are
/// skipped if a whole line stands before them.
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
