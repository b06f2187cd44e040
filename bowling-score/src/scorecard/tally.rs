//! What cards count up to.

use super::{Note, Scorecard};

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

/// The counts of one game, in the order of [`Tally`]'s fields. Each fits a byte.
pub type Counts = [u8; 10];

/// What a ball that takes `pins` of those `standing` adds to the counts, but for splits. It has no
/// branch, so that the scanner can run it on many games at once.
#[inline(always)]
pub fn ball_counts(pins: u8, standing: u8, is_first: bool, is_fill: bool) -> Counts {
    let (first, second, made) = (
        u8::from(is_first),
        u8::from(!is_first),
        u8::from(pins == standing),
    );
    let single = u8::from(standing == 1);
    let open = second & !made & u8::from(!is_fill);
    [
        first & made,
        first,
        pins & first.wrapping_neg(),
        second & made,
        second,
        single & made,
        single,
        0,
        0,
        open,
    ]
}

/// The counts of a card.
pub fn card_counts(card: &Scorecard) -> Counts {
    let (mut counts, mut follows_split) = (Counts::default(), false);
    for ball in card.balls() {
        let (game, is_split) = (ball.before, ball.note == Some(Note::Split));
        let mut added = ball_counts(
            ball.pins,
            game.standing(),
            game.is_fresh_rack(),
            game.is_fill(),
        );
        let [.., splits, splits_made, _] = &mut added;
        *splits = is_split.into();
        *splits_made = (follows_split && ball.pins == game.standing()).into();
        follows_split = is_split;
        counts = std::array::from_fn(|field| counts[field] + added[field]);
    }
    counts
}

impl Tally {
    /// The counts of one card.
    pub fn of(card: &Scorecard) -> Self {
        let mut tally = Self::default();
        tally.add(card_counts(card));
        tally
    }

    /// Counts one more game.
    #[inline]
    pub fn add(&mut self, counts: Counts) {
        let sums = [
            &mut self.strikes,
            &mut self.strike_chances,
            &mut self.first_ball_pins,
            &mut self.spares,
            &mut self.spare_chances,
            &mut self.single_pins,
            &mut self.single_pin_chances,
            &mut self.splits,
            &mut self.splits_made,
            &mut self.open_frames,
        ];
        for (sum, count) in sums.into_iter().zip(counts) {
            *sum += u64::from(count);
        }
    }
}
