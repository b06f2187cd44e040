//! Balls as they are called out at the lanes: a few at a time, and not yet of any one card.

use crate::lexer::Lexer;
use crate::notation::Notation;
use crate::notation::ball::Written;
use crate::positions::NO_MARK;
use crate::scorecard::Scorecard;
use crate::solver::game::PINS;
use common::internal::cli::quoted;

/// One ball.
#[derive(Clone, Copy)]
pub struct Called {
    written: Written,
    is_bracketed: bool,
}

impl Called {
    /// The balls of a `line` of marks or pins, or what is wrong with it. `10` alone is ten pins.
    pub fn all_in(line: &[u8]) -> Result<Vec<Self>, String> {
        let (mut lexer, mut balls) = (Lexer::default(), Vec::new());
        lexer.load(line);
        let items = lexer.items();
        for mut item in items.iter() {
            let is_ten = items.pins(item) == PINS;
            let is_bracketed =
                items.chars()[..item.start].ends_with(&['(']) && item.end == item.start + 1;
            while let Some(code) = items.codes(item).next() {
                let (written, length) = match is_ten {
                    true => (Written::plain(PINS), 2),
                    false => Written::noted(items.text(item)).unwrap_or((Written::plain(code), 1)),
                };
                if written.code == NO_MARK {
                    return Err(format!(
                        "{} is not a mark",
                        quoted(items.chars()[item.start].to_string())
                    ));
                }
                balls.push(Self {
                    written,
                    is_bracketed,
                });
                item.start += length;
            }
        }
        Ok(balls)
    }

    /// Adds it to `card`, or says why it cannot be the next ball.
    pub fn add_to(self, card: &mut Scorecard) -> Result<(), String> {
        let written = match self.is_bracketed && self.written.note.is_none() {
            true => Written::bracketed(self.written.code, card.game()),
            false => self.written,
        };
        written
            .add_to(card, Notation::Sheet)
            .map_err(|cause| cause.message("", ""))
    }
}
