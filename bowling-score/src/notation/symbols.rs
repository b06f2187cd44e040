//! Classifies a run of characters as a ball, bowling marks, a word or a game's total.

use crate::notation::lexer::characters::{is_letter, is_mark};
use crate::notation::lexer::items::Items;

/// Returns whether `text` is the pin count of one ball: a number from 0 to 10, or `-`, `G` or `F`
/// for no pins. `09` is not, because it is a frame of two balls.
pub fn is_ball(text: &[char]) -> bool {
    matches!(text, ['0'..='9' | '-' | 'G' | 'F'] | ['1', '0'])
}

/// Returns whether every character of `text` is a bowling mark, such as `X`, `/`, `-` or a digit.
pub fn is_marks(text: &[char]) -> bool {
    text.iter().all(|&c| is_mark(c))
}

/// Returns whether `text` looks like a word: it has no digit or `#`, and at least two letters, of
/// which at least one is not a bowling mark such as `X`.
pub fn is_wordy(text: &[char]) -> bool {
    let mut letters = text.iter().filter(|&&c| is_letter(c));
    !text.iter().any(|&c| c.is_numeric() || c == '#')
        && letters.clone().nth(1).is_some()
        && letters.any(|&c| !is_mark(c))
}

/// Returns whether `items` is a single number from 100 to 300. After a name, as in `Mina: 167`,
/// such a number is a game's total and not three balls.
pub fn is_lone_total(items: Items<'_>) -> bool {
    items.count() == 1
        && items
            .iter()
            .all(|item| matches!(items.short_number(item), Some(100..=300)))
}
