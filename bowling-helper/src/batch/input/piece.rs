//! Feeds the lexer with as much of a line as has arrived, since one line may hold any number of cases.

use bowling_score::internal::Lexer;
use common::{LINE_LIMIT, Reader, TOKEN_LIMIT};
use std::io::{self, Read, Write};

/// What the lexer holds. It is still unread in the reader.
#[derive(Clone, Copy)]
pub struct Piece {
    /// Its length in bytes.
    pub length: usize,
    pub end: PieceEnd,
}

/// What comes after a piece.
#[derive(Clone, Copy, PartialEq)]
pub enum PieceEnd {
    /// A line end, or the end of the input.
    Line,
    Comment,
    /// More of the line.
    More,
}

/// Loads the whole items that have arrived of a line, without its comment. It waits only for the end
/// of an item, a row or a `#`'s word. An overlong item is cut.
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
            // The last item of an unfinished line may go on, and so may one with a `#`.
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
