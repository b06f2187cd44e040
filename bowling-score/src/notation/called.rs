//! Parses balls that are entered a few at a time during a game, before it is known whose scorecard
//! they belong to.

use crate::card::Scorecard;
use crate::notation::Notation;
use crate::notation::ball::WrittenBall;
use crate::notation::dashed::{self, is_dashed_frame};
use crate::notation::lexer::Lexer;
use tooling::cli::quoted;

/// One ball that was typed during a live game, parsed but not yet added to a scorecard.
#[derive(Clone, Copy)]
pub struct CalledBall(WrittenBall);

impl CalledBall {
    /// Parses a `line` of marks or pin counts into groups of balls, one group for each run of
    /// characters between separators. `10` by itself is one ball of ten pins. On failure, returns a
    /// message for the user.
    pub fn all_in(line: &[u8]) -> Result<Vec<Vec<Self>>, String> {
        let lexer = Lexer::of(line);
        let mut groups = Vec::new();
        let items = lexer.items();
        for item in items.iter() {
            let mut rest = items.text(item);
            if let Some(written) = WrittenBall::whole(rest) {
                groups.push(vec![Self(written.in_brackets(items.is_bracketed(item)))]);
                continue;
            }
            if is_dashed_frame(rest) {
                return Err(dashed::message(&rest.iter().collect::<String>()));
            }
            if let Some(advice) = advice_for_word(rest) {
                return Err(advice.to_owned());
            }
            let mut balls = Vec::new();
            while let Some(first) = rest.first() {
                let (written, length) = WrittenBall::first_of(rest)
                    .ok_or_else(|| format!("{} is not a mark", quoted(first.to_string())))?;
                balls.push(Self(written));
                rest = &rest[length..];
            }
            groups.push(balls);
        }
        Ok(groups)
    }

    /// Adds this ball to `card`, or returns a message that says why it cannot be the next ball.
    pub fn add_to(self, card: &mut Scorecard) -> Result<(), String> {
        self.0
            .add_to(card, Notation::Sheet)
            .map_err(|cause| cause.message("", ""))
    }
}

/// Returns advice on which mark to type, if `text` is a word such as `spare` or `strike`.
fn advice_for_word(text: &[char]) -> Option<&'static str> {
    let word: String = text.iter().map(char::to_ascii_lowercase).collect();
    match word.as_str() {
        "spare" => Some("for a spare, type / or the pins of that ball"),
        "strike" => Some("for a strike, type X"),
        "miss" | "gutter" => Some("for a ball that hits no pin, type -"),
        "foul" => Some("for a foul, type F"),
        "split" => Some("for a split, type S and its pins, as in S8"),
        _ => None,
    }
}
