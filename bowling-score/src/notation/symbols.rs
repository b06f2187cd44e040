//! What a run of characters is: a ball, marks, a number or a word.

use crate::lexer::characters::{is_letter, is_mark};
use crate::lexer::items::{Item, Items};
use crate::solver::game::PINS;

/// Whether an item is a number up to 10, or a miss. `09` is not: it is a frame.
#[inline(always)]
pub fn is_ball(items: Items<'_>, item: Item) -> bool {
    items.pins(item) <= PINS || matches!(items.text(item), ['-' | 'G' | 'F'])
}

/// Whether `text` is marks and nothing else.
#[inline]
pub fn is_marks(text: &[char]) -> bool {
    text.iter().all(|&c| is_mark(c))
}

/// Whether `text` has no digit and two or more letters, not all of them marks.
#[inline]
pub fn is_wordy(text: &[char]) -> bool {
    let mut letters = text.iter().filter(|&&c| is_letter(c));
    !text.iter().any(|&c| c.is_numeric() || c == '#')
        && letters.clone().nth(1).is_some()
        && letters.any(|&c| !is_mark(c))
}

/// The value of `text` if it is all digits. It stops growing at `u16::MAX`.
pub fn number(text: &[char]) -> Option<u16> {
    text.first()?;
    text.iter().try_fold(0_u16, |value, c| {
        Some(
            value
                .saturating_mul(10)
                .saturating_add(c.to_digit(10)? as u16),
        )
    })
}

/// Whether the items after a name are one number that is a total, and not three balls.
#[inline]
pub fn is_lone_total(items: Items<'_>) -> bool {
    items.count() == 1
        && items
            .iter()
            .all(|item| matches!(items.short_number(item), Some(100..=300)))
}
