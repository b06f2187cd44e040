//! What the opponent knows, and the rule that binds her.

use crate::solver::card::{Card, ROUND};
use std::ops::RangeInclusive;

/// The values that the hidden number N can have.
pub const HIDDEN: RangeInclusive<u16> = 600..=670;

/// The card that the opponent must play when N − S is `gap`, or `None` if she is free.
pub fn bound_card(gap: u16) -> Option<Card> {
    Card::new(gap % ROUND)
}
