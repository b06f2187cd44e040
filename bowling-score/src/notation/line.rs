//! A typed line, split into its name, its game and its comment.

use super::name::{self, Name};
use super::stray::is_mostly_marks;
use super::symbols::{is_ball, is_marks};
use super::{Origin, Purpose, heading};
use crate::notation::lexer::Lexer;
use crate::notation::lexer::items::Items;
use std::ops::Range;

/// A typed line without its comment: perhaps a name, and then a game.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub(super) lexer: &'a Lexer,
    pub(super) name: Option<Name>,
    /// The items after the name.
    pub(super) game: Items<'a>,
}

impl<'a> Line<'a> {
    /// Lexes the line of `bytes`.
    pub fn new(lexer: &'a mut Lexer, bytes: &[u8], origin: Origin) -> Self {
        lexer.load(bytes);
        let error_value = drop_comment(lexer, bytes, origin);
        let whole = lexer.items();
        match name::find(whole) {
            // A spreadsheet's error value is no part of a name.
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

    /// Returns the same line as the rest of a game, of which so many `frames` are not written.
    pub fn after_frames(self, frames: u8) -> Self {
        Self {
            game: self.game.after_frames(frames),
            ..self
        }
    }

    /// Whether it holds nothing but separators and a comment.
    pub fn is_blank(self) -> bool {
        self.game.count() == 0 && self.name.is_none()
    }

    /// Whether it surely starts with a name.
    pub fn has_name(self) -> bool {
        self.name.is_some_and(|name| name.is_certain)
    }

    /// A `name` of this line as it stands in its `bytes`.
    pub fn written(self, name: Option<Name>, bytes: &[u8]) -> &[u8] {
        let range = name.map_or(0..0, |name| name.text(self.game.chars()));
        &bytes[Lexer::offset(bytes, range.start)..Lexer::offset(bytes, range.end)]
    }

    /// Whether it would be a heading, if it stood above the first game.
    pub fn is_heading(self, purpose: Purpose) -> bool {
        heading::is_heading(self.name, self.game, purpose)
    }

    /// The name, if one ball and nothing else follows it.
    pub fn name_before_one_ball(self) -> Option<&'a [char]> {
        let name = self.name?;
        let is_one_ball = self.game.count() == 1 && self.game.texts().all(is_ball);
        is_one_ball.then(|| &self.game.chars()[..name.end])
    }

    /// Whether it holds marks or pins and nothing else but a name, legal as a game or not.
    pub fn looks_like_game(self) -> bool {
        self.game.count() > 0 && self.game.texts().all(is_marks)
    }

    /// Whether several marks follow the name, and little else.
    pub fn is_mostly_marks(self) -> bool {
        is_mostly_marks(self.game.texts())
    }

    /// Whether any of it after the name is marks or pins.
    pub fn has_marks(self) -> bool {
        self.game.texts().any(is_marks)
    }
}

/// Drops any comment from the line of `bytes`, which `lexer` holds. A `#` may instead be part of a name,
/// or start a spreadsheet's error value, whose index is then given.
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

/// What `ask` says of the typed line `text`.
pub fn inspect<T>(text: &[u8], ask: impl FnOnce(Line<'_>) -> T) -> T {
    ask(Line::new(&mut Lexer::default(), text, Origin::File))
}

/// Where the name lies in `label`, if that is a name and its end before any whole game.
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
