//! The range of the hidden number N, and the rule that decides the opponent's card.

use crate::solver::card::{Card, ROUND};
use std::ops::RangeInclusive;

/// The values that the hidden number N can have.
pub const HIDDEN: RangeInclusive<u16> = 600..=670;

/// Returns the card that the opponent must play when the hidden number N is `gap` above the sum S:
/// the card that makes N − S a multiple of 14. Returns `None` if `gap` is already a multiple of 14,
/// in which case she is free to play any card.
pub fn bound_card(gap: u16) -> Option<Card> {
    Card::new(gap % ROUND)
}
