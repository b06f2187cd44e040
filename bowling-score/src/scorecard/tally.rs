//! What cards count up to.

use super::{MAX_BALLS, Note, Scorecard};
use crate::solver::game::PINS;

/// Counts over balls, rack by rack, fill balls included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Racks cleared with the first ball.
    pub strikes: u64,
    /// First balls at a rack.
    pub strike_chances: u64,
    /// The pins that those took.
    pub first_ball_pins: u64,
    /// Racks cleared with the second ball.
    pub spares: u64,
    /// Second balls.
    pub spare_chances: u64,
    /// Spares of one pin.
    pub single_pins: u64,
    /// Second balls at one pin.
    pub single_pin_chances: u64,
    /// First balls that are marked as splits.
    pub splits: u64,
    /// Spares of those.
    pub splits_made: u64,
    /// Frames that left pins standing after both their own balls.
    pub open_frames: u64,
}

impl Tally {
    /// The counts of one card.
    pub fn of(card: &Scorecard) -> Self {
        let mut tally = Self::default();
        tally.add(card);
        tally
    }

    /// Counts the balls of `card` too.
    #[inline]
    pub fn add(&mut self, card: &Scorecard) {
        // One card's counts fit a byte each, so they are summed side by side in one word.
        let mut counts = 0;
        for ball in card.balls() {
            let (standing, is_fill) = (ball.before.standing(), ball.before.is_fill());
            let (is_first, has_cleared) = (ball.before.is_fresh_rack(), ball.pins == standing);
            let made = u64::from(has_cleared) << 8 | 1;
            let first = made | u64::from(ball.pins) << 16;
            let second = made << 24
                | (made * u64::from(standing == 1)) << 40
                | u64::from(!has_cleared & !is_fill) << 56;
            counts += std::hint::select_unpredictable(is_first, first, second);
        }
        let sums = [
            &mut self.strike_chances,
            &mut self.strikes,
            &mut self.first_ball_pins,
            &mut self.spare_chances,
            &mut self.spares,
            &mut self.single_pin_chances,
            &mut self.single_pins,
            &mut self.open_frames,
        ];
        for (sum, count) in sums.into_iter().zip(counts.to_le_bytes()) {
            *sum += u64::from(count);
        }
        if card.notes != [None; MAX_BALLS] {
            for (index, _) in card
                .notes
                .iter()
                .enumerate()
                .filter(|&(_, &note)| note == Some(Note::Split))
            {
                self.splits += 1;
                self.splits_made += u64::from(card.pins().skip(index).take(2).sum::<u8>() == PINS);
            }
        }
    }
}
