//! Splits a typed line into the bowler's name, the game and a comment.

use super::name::{self, Name};
use super::stray::is_mostly_marks;
use super::symbols::{is_ball, is_marks};
use super::{Origin, Purpose, heading};
use crate::notation::lexer::Lexer;
use crate::notation::lexer::items::Items;
use std::ops::Range;

/// A lexed line of input with its comment removed, split into an optional name and a game.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub(super) lexer: &'a Lexer,
    pub(super) name: Option<Name>,
    /// The part of the line after the bowler's name, or the whole line if it has no name.
    pub(super) game: Items<'a>,
}

impl<'a> Line<'a> {
    /// Lexes `bytes` as one line, removes any comment, and finds the name at its start.
    pub fn new(lexer: &'a mut Lexer, bytes: &[u8], origin: Origin) -> Self {
        lexer.load(bytes);
        let error_value = drop_comment(lexer, bytes, origin);
        let whole = lexer.items();
        match name::find(whole) {
            // A name cannot contain a spreadsheet error value such as `#N/A`.
            Some((name, game)) if error_value.is_none_or(|hash| hash > name.end) => Self {
                lexer,
                name: Some(name),
                game,
            },
            _ => Self {
                lexer,
                name: None,
                game: whole,
            },
        }
    }

    /// Returns a copy that records that the game's first `frames` frames are not written in the
    /// line, so that its balls are parsed as later frames.
    pub fn after_frames(self, frames: u8) -> Self {
        Self {
            game: self.game.after_frames(frames),
            ..self
        }
    }

    /// Returns whether the line contains nothing but separators and perhaps a comment.
    pub fn is_blank(self) -> bool {
        self.game.count() == 0 && self.name.is_none()
    }

    /// Returns whether the line starts with text that is certainly a name, and could not be bowling
    /// marks.
    pub fn has_name(self) -> bool {
        self.name.is_some_and(|name| name.is_certain)
    }

    /// Returns the original spelling of `name` as a slice of `bytes`, the text that this line was
    /// lexed from. The slice is empty if `name` is `None`.
    pub fn written(self, name: Option<Name>, bytes: &[u8]) -> &[u8] {
        let range = name.map_or(0..0, |name| name.text(self.game.chars()));
        &bytes[Lexer::offset(bytes, range.start)..Lexer::offset(bytes, range.end)]
    }

    /// Returns whether this line would be skipped as a heading, such as a league's name, if it came
    /// before the first game.
    pub fn is_heading(self, purpose: Purpose) -> bool {
        heading::is_heading(self.name, self.game, purpose)
    }

    /// Returns the bowler's name if the rest of the line is exactly one ball, as in `Mina,7`.
    pub fn name_before_one_ball(self) -> Option<&'a [char]> {
        let name = self.name?;
        let is_one_ball = self.game.count() == 1 && self.game.texts().all(is_ball);
        is_one_ball.then(|| &self.game.chars()[..name.end])
    }

    /// Returns whether the line, apart from any name, consists only of bowling marks or pin counts.
    /// They need not form a legal game.
    pub fn looks_like_game(self) -> bool {
        self.game.count() > 0 && self.game.texts().all(is_marks)
    }

    /// Returns whether the text after any name is mostly bowling marks, as in a game with a typo.
    pub fn is_mostly_marks(self) -> bool {
        is_mostly_marks(self.game.texts())
    }

    /// Returns whether the line, apart from any bowler's name at its start, has a word that
    /// consists only of bowling marks or digits.
    pub fn has_marks(self) -> bool {
        self.game.texts().any(is_marks)
    }
}

/// Removes any `#` comment from the line in `lexer`, which was loaded from `bytes`.
///
/// A `#` does not start a comment if it is part of a name, as in `Team #2`, or if it starts a
/// spreadsheet error value such as `#N/A`. Returns the character index of such an error value.
fn drop_comment(lexer: &mut Lexer, bytes: &[u8], origin: Origin) -> Option<usize> {
    let mut hash = lexer.find_hash(0)?;
    if !lexer.has_error_value(bytes, hash)
        && let Some(name) = name::around_hash(lexer.items(), hash, origin)
    {
        hash = lexer.find_hash(name.end)?;
    }
    let was_comment = lexer.drop_comment(bytes, hash);
    (!was_comment).then_some(hash)
}

/// Lexes `text` as a line of a file, calls `ask` with that line, and returns the result.
pub fn inspect<T>(text: &[u8], ask: impl FnOnce(Line<'_>) -> T) -> T {
    ask(Line::new(&mut Lexer::default(), text, Origin::File))
}

/// Returns the byte range of the bowler's name within `label`, the text that precedes a game on its
/// line. Returns `None` unless `label` is exactly a name and its terminator, such as `Mina: ` or
/// `Mina,`.
pub fn name_in_label(label: &[u8]) -> Option<Range<usize>> {
    const GAME: &[u8] = b"XXXXXXXXXXXX";
    let is_label = matches!(label, [.., b':', b' '] | [.., b',' | b';' | b'\t' | b'|']);
    if !is_label || label.contains(&b'\r') {
        return None;
    }
    let length = str::from_utf8(label).ok()?.chars().count();
    inspect(&[label, GAME].concat(), |line| {
        let name = line.name?;
        let fills_label = name.end + 1 + usize::from(name.has_colon) == length;
        if !(name.is_certain && fills_label && line.game.count() == 1) {
            return None;
        }
        let range = name.text(line.game.chars());
        Some(Lexer::offset(label, range.start)..Lexer::offset(label, range.end))
    })
}
