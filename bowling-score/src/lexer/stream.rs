//! Feeds the lexer from a reader, with whole lines or with as much of a line as has arrived.

use super::Lexer;
use super::characters::{DELIMITER, is_separator};
use common::{LINE_LIMIT, TOKEN_LIMIT};
use std::io;

/// The unread bytes that a line can span, with its line end.
#[inline]
fn window(reader: &common::Reader<impl std::io::Read, impl std::io::Write>) -> &[u8] {
    let unread = reader.unread();
    &unread[..unread.len().min(LINE_LIMIT + 1)]
}

/// What the lexer holds. It is still unread in the reader.
#[derive(Clone, Copy)]
pub struct Piece {
    /// Its length in bytes.
    pub length: usize,
    /// What comes after it.
    pub end: PieceEnd,
}

/// What comes after a piece.
#[derive(Clone, Copy, PartialEq)]
pub enum PieceEnd {
    /// A line end, or the end of the input.
    Line,
    /// A comment.
    Comment,
    /// More of the line.
    More,
}

impl Lexer {
    /// Loads the rest of the line, and waits for it if need be. Of a line past [`LINE_LIMIT`] it
    /// loads the start.
    #[inline(always)]
    pub fn load_line(
        &mut self,
        reader: &mut common::Reader<impl std::io::Read, impl std::io::Write>,
    ) -> io::Result<Piece> {
        let mut length = self.load(window(reader));
        if length == reader.unread().len() {
            length = self.load_late_line(reader)?;
        }
        let end = if length > LINE_LIMIT {
            PieceEnd::More
        } else {
            PieceEnd::Line
        };
        Ok(Piece { length, end })
    }

    #[cold]
    fn load_late_line(
        &mut self,
        reader: &mut common::Reader<impl std::io::Read, impl std::io::Write>,
    ) -> io::Result<usize> {
        reader.peek_line(LINE_LIMIT)?;
        Ok(self.load(window(reader)))
    }

    /// Loads the whole items that have arrived of a line of any length, without its comment. It
    /// waits only for the end of an item, a row or a `#`'s word. An overlong item is cut.
    #[inline]
    pub fn load_piece(
        &mut self,
        reader: &mut common::Reader<impl std::io::Read, impl std::io::Write>,
    ) -> io::Result<Piece> {
        loop {
            let length = self.load(window(reader));
            let mut piece = Piece {
                length,
                end: PieceEnd::Line,
            };
            if length == window(reader).len() {
                piece.end = PieceEnd::More;
                if self.items().has(DELIMITER) || self.find_hash(0).is_some() {
                    piece = self.load_line(reader)?;
                }
            }
            let text = &reader.unread()[..piece.length];
            let hash = self.find_hash(0);
            // What the last item of an unfinished line is, or one with a `#`, may be yet to show.
            let doubtful = (piece.end == PieceEnd::More).then(|| {
                let index = hash.unwrap_or(self.items().chars().len());
                let before = self.items().chars()[..index]
                    .iter()
                    .rposition(|&c| is_separator(c));
                self.offset(text, before.map_or(0, |separator| separator + 1))
            });
            if let Some(length @ 1..) = doubtful {
                self.load(&text[..length]);
                return Ok(Piece { length, ..piece });
            }
            if let Some(index) = hash {
                let length = self.offset(text, index);
                if self.drop_comment(text, index) {
                    return Ok(Piece {
                        length,
                        end: PieceEnd::Comment,
                    });
                }
            }
            if doubtful.is_none() || piece.length > TOKEN_LIMIT {
                return Ok(piece);
            }
            if !reader.fill()? {
                return Ok(Piece {
                    end: PieceEnd::Line,
                    ..piece
                });
            }
        }
    }
}

/// Moves past `length` bytes of a line, and past its line end as far as that has arrived.
#[inline]
pub fn finish_line(
    reader: &mut common::Reader<impl std::io::Read, impl std::io::Write>,
    length: usize,
) {
    reader.skip_bytes(match reader.unread()[length..] {
        [] => length,
        [b'\r', b'\n', ..] => length + 2,
        _ => length + 1,
    });
}
