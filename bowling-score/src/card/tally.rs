//! What cards count up to.

use super::{Note, Scorecard};
use crate::solver::game::FRAMES;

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
    /// What the missed single pins have cost, and all missed spares.
    single_pin_loss: Loss,
    spare_loss: Loss,
    games: u64,
}

/// What some second balls would have added by clearing their racks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Loss {
    points: u64,
    /// The fill balls that they would have earned.
    fill_balls: u64,
}

/// The counts of one game, in the order of [`Tally`]'s fields. Each fits a byte.
pub type Counts = [u8; 14];

/// What a ball is bowled at.
#[derive(Clone, Copy)]
pub struct Rack {
    pub standing: u8,
    pub is_fresh: bool,
    pub is_fill: bool,
    pub is_tenth: bool,
    /// Whether a strike's bonus counts a second ball once more.
    pub is_owed: bool,
    /// The pins that the last ball faced, if it left a frame open, or else 0.
    pub last_miss: u8,
}

/// What a ball that takes `pins` adds to the counts, but for splits, and the next rack's `last_miss`.
/// It has no branch, so that the scanner can run it on many games at once.
#[inline(always)]
pub fn ball_counts(pins: u8, rack: Rack) -> (Counts, u8) {
    let only_if = |flag: u8, value: u8| value & flag.wrapping_neg();
    let first = u8::from(rack.is_fresh);
    let second = u8::from(!rack.is_fresh);
    let made = u8::from(pins == rack.standing);
    let single = u8::from(rack.standing == 1);
    let own = u8::from(!rack.is_fill);
    let open = second & !made & own;
    // A miss loses the pins left for each time that it counts, and the next ball as its bonus.
    let left = only_if(second, rack.standing.wrapping_sub(pins));
    let lost = only_if(own, left).wrapping_add(only_if(rack.is_owed.into(), left));
    let fill_ball = open & u8::from(rack.is_tenth);
    let counts = [
        first & made,
        first,
        only_if(first, pins),
        second & made,
        second,
        single & made,
        single,
        0,
        0,
        open,
        only_if(single, lost) | only_if((rack.last_miss == 1).into(), pins),
        single & fill_ball,
        lost | only_if((rack.last_miss > 0).into(), pins),
        fill_ball,
    ];
    (counts, only_if(open, rack.standing))
}

/// The counts of a card.
#[inline(always)]
pub fn card_counts(card: &Scorecard) -> Counts {
    let mut counts = Counts::default();
    let mut follows_split = false;
    let mut last_miss = 0;
    for ball in card.balls() {
        let game = ball.before;
        let is_split = ball.note == Some(Note::Split);
        let rack = Rack {
            standing: game.standing(),
            is_fresh: game.is_fresh_rack(),
            is_fill: game.is_fill(),
            is_tenth: game.frame() == FRAMES,
            is_owed: game.owed()[0] > 0,
            last_miss,
        };
        let mut added;
        (added, last_miss) = ball_counts(ball.pins, rack);
        let [.., splits, splits_made, _, _, _, _, _] = &mut added;
        *splits = is_split.into();
        *splits_made = (follows_split && ball.pins == game.standing()).into();
        follows_split = is_split;
        counts = std::array::from_fn(|field| counts[field] + added[field]);
    }
    counts
}

impl Tally {
    /// The counts of one card. Inlined, it works out only those that the caller reads.
    #[inline(always)]
    pub fn of(card: &Scorecard) -> Self {
        let mut tally = Self::default();
        tally.add(card_counts(card));
        tally
    }

    /// The average pins of a first ball.
    pub fn first_ball(&self) -> f64 {
        self.first_ball_pins as f64 / self.strike_chances as f64
    }

    /// The open frames of a game.
    pub fn open_frames_a_game(&self) -> f64 {
        self.open_frames as f64 / self.games as f64
    }

    /// The pins a game that making every single pin would add.
    pub fn single_pin_cost(&self) -> f64 {
        self.cost(self.single_pin_loss)
    }

    /// The pins a game that making every spare would add.
    pub fn spare_cost(&self) -> f64 {
        self.cost(self.spare_loss)
    }

    fn cost(&self, loss: Loss) -> f64 {
        (loss.points as f64 + loss.fill_balls as f64 * self.first_ball()) / self.games as f64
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
            &mut self.single_pin_loss.points,
            &mut self.single_pin_loss.fill_balls,
            &mut self.spare_loss.points,
            &mut self.spare_loss.fill_balls,
        ];
        self.games += 1;
        for (sum, count) in sums.into_iter().zip(counts) {
            *sum += u64::from(count);
        }
    }
}
