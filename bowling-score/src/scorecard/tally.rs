//! What a card counts up to.

use super::Scorecard;

/// Counts over a card's balls, fill balls included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Racks cleared with the first ball.
    pub strikes: u8,
    /// Racks cleared with the second.
    pub spares: u8,
    /// Frames that left pins standing after both their own balls.
    pub open_frames: u8,
}

impl Tally {
    /// Counts the balls of `card`.
    pub fn of(card: &Scorecard) -> Self {
        let mut tally = Self::default();
        for ball in card.balls() {
            let (is_first, has_cleared) = (
                ball.before.is_fresh_rack(),
                ball.pins == ball.before.standing(),
            );
            tally.strikes += u8::from(is_first & has_cleared);
            tally.spares += u8::from(!is_first & has_cleared);
            tally.open_frames += u8::from(!is_first & !has_cleared & !ball.before.is_fill());
        }
        tally
    }
}
