//! A typed line, parted into its name, its game and its comment.

use super::name::{self, Name};
use super::stray::is_mostly_marks;
use super::symbols::{is_ball, is_marks};
use super::{Origin, Purpose, heading};
use crate::lexer::Lexer;
use crate::lexer::items::Items;

/// A typed line without its comment: perhaps a name, and then a game.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub(super) lexer: &'a Lexer,
    pub(super) name: Option<Name>,
    /// The items after the name.
    pub(super) game: Items<'a>,
}

impl<'a> Line<'a> {
    /// The line of `bytes`, which `lexer` has loaded.
    #[inline(always)]
    pub fn new(lexer: &'a mut Lexer, bytes: &[u8], origin: Origin) -> Self {
        let mut error_value = None;
        if let Some(first) = lexer.find_hash(0) {
            let name = name::around_hash(lexer.items(), first, origin)
                .filter(|_| !lexer.has_error_value(bytes, first));
            let hash = name.map_or(Some(first), |name| lexer.find_hash(name.end));
            error_value = hash.filter(|&hash| !lexer.drop_comment(bytes, hash));
        }
        let (lexer, whole) = (&*lexer, lexer.items());
        match name::find(whole).filter(|(name, _)| error_value.is_none_or(|hash| hash > name.end)) {
            Some((name, game)) => Self {
                lexer,
                name: Some(name),
                game,
            },
            None => Self {
                lexer,
                name: None,
                game: whole,
            },
        }
    }

    /// Whether it holds nothing but separators and a comment.
    #[inline]
    pub fn is_blank(self) -> bool {
        self.game.count() == 0 && self.name.is_none()
    }

    /// Whether it surely starts with a name.
    pub fn has_name(self) -> bool {
        self.name.is_some_and(|name| name.is_certain)
    }

    /// Whether it would be a heading, if it stood above the first game.
    pub fn is_heading(self, purpose: Purpose) -> bool {
        heading::is_heading(self.name, self.game, purpose)
    }

    /// The name, if one ball and nothing else follows it.
    pub fn name_before_one_ball(self) -> Option<&'a [char]> {
        let is_one_ball =
            self.game.count() == 1 && self.game.iter().all(|item| is_ball(self.game, item));
        Some(&self.game.chars()[..self.name.filter(|_| is_one_ball)?.end])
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

/// `text` with blanks for its line ends, so that a pasted game can bring one along.
pub fn on_one_line(text: &[u8]) -> Vec<u8> {
    text.iter()
        .map(|&byte| {
            if matches!(byte, b'\n' | b'\r') {
                b' '
            } else {
                byte
            }
        })
        .collect()
}

/// What `ask` says of the typed line `text`.
pub fn inspect<T>(text: &[u8], ask: impl FnOnce(Line<'_>) -> T) -> T {
    let (mut lexer, bytes) = (Lexer::default(), on_one_line(text));
    lexer.load(&bytes);
    ask(Line::new(&mut lexer, &bytes, Origin::File))
}

/// Whether `line`, above the first case of a batch, is a heading.
pub fn is_heading(line: &[u8]) -> bool {
    inspect(line, |line| line.is_heading(Purpose::Score))
}
