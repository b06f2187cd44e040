//! What a run of characters is: a ball, marks, a number or a word.

use crate::notation::lexer::characters::{is_letter, is_mark};
use crate::notation::lexer::items::Items;

/// Whether `text` is a number up to 10, or a miss. `09` is not: it is a frame.
pub fn is_ball(text: &[char]) -> bool {
    matches!(text, ['0'..='9' | '-' | 'G' | 'F'] | ['1', '0'])
}

/// Whether `text` is marks and nothing else.
pub fn is_marks(text: &[char]) -> bool {
    text.iter().all(|&c| is_mark(c))
}

/// Whether `text` has no digit and two or more letters, not all of them marks.
pub fn is_wordy(text: &[char]) -> bool {
    let mut letters = text.iter().filter(|&&c| is_letter(c));
    !text.iter().any(|&c| c.is_numeric() || c == '#')
        && letters.clone().nth(1).is_some()
        && letters.any(|&c| !is_mark(c))
}

/// Whether the items after a name are one number that is a total, and not three balls.
pub fn is_lone_total(items: Items<'_>) -> bool {
    items.count() == 1
        && items
            .iter()
            .all(|item| matches!(items.short_number(item), Some(100..=300)))
}
