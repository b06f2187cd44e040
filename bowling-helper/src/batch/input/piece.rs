//! Loads as much of a line as has arrived into the lexer. One line may contain any number of cases,
//! so the reader cannot always wait for the end of the line.

use bowling_score::internal::Lexer;
use common::{LINE_LIMIT, Reader, TOKEN_LIMIT};
use std::io::{self, Read, Write};

/// A line, or part of a line, that has been loaded into the lexer. Its bytes have not yet been
/// consumed from the reader.
#[derive(Clone, Copy)]
pub struct Piece {
    /// The length of the loaded text, in bytes.
    pub length: usize,
    pub end: PieceEnd,
}

/// What comes after a piece of input that has just been read: a line ending, a comment, or more of
/// the same line.
#[derive(Clone, Copy, PartialEq)]
pub enum PieceEnd {
    /// The text that was just read is followed by a line ending, or by the end of the input.
    Line,
    /// The text that was just read is followed by a `#` comment.
    Comment,
    /// The text that was just read is only part of a line, and more of that line follows.
    More,
}

/// Loads into `lexer` the complete words of the current line that have arrived so far, without any
/// comment.
///
/// It waits for more input only to finish a word, a row with delimiters, or a line with a `#`. A
/// word that exceeds the length limit is cut off.
pub fn load(lexer: &mut Lexer, reader: &mut Reader<impl Read, impl Write>) -> io::Result<Piece> {
    let mut has_ended = false;
    loop {
        let window = &reader.unread()[..reader.unread().len().min(LINE_LIMIT + 1)];
        let line_end = window.iter().position(|byte| b"\r\n".contains(byte));
        let text = &window[..line_end.unwrap_or(window.len())];
        lexer.load(text);
        let items = lexer.items();
        let hash = lexer.find_hash(0);
        let is_whole = line_end.is_some() || has_ended;
        let needs_whole_line =
            (items.has_delimiter() || hash.is_some()) && text.len() <= LINE_LIMIT;
        if is_whole || !needs_whole_line {
            // The last word of an unfinished line may be incomplete, and so may a word with a `#`.
            let last = items.run_start(hash.unwrap_or(items.chars().len()));
            let (length, end) = match hash {
                _ if !is_whole && last > 0 => {
                    lexer.load(&text[..Lexer::offset(text, last)]);
                    (Lexer::offset(text, last), PieceEnd::More)
                }
                Some(hash) if lexer.drop_comment(text, hash) => {
                    (Lexer::offset(text, hash), PieceEnd::Comment)
                }
                _ if is_whole => (text.len(), PieceEnd::Line),
                _ if text.len() > TOKEN_LIMIT => (text.len(), PieceEnd::More),
                _ => (0, PieceEnd::More),
            };
            if length > 0 || end != PieceEnd::More {
                return Ok(Piece { length, end });
            }
        }
        has_ended = !reader.fill()?;
    }
}
