//! What cards count up to: strikes, spares, and what the misses have cost.

use super::{Note, Scorecard};
use crate::solver::game::FRAMES;

/// Counts over balls, rack by rack, fill balls included. Those of one game each fit a `u8`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts<T> {
    /// Racks cleared with the first ball.
    pub strikes: T,
    /// First balls at a rack.
    pub strike_chances: T,
    /// The pins that first balls took.
    pub first_ball_pins: T,
    /// Racks cleared with the second ball.
    pub spares: T,
    /// Second balls.
    pub spare_chances: T,
    /// Spares of one pin.
    pub single_pins: T,
    /// Second balls at one pin.
    pub single_pin_chances: T,
    /// First balls that are marked as splits.
    pub splits: T,
    /// Spares of splits.
    pub splits_made: T,
    /// Frames that left pins standing after both their own balls.
    pub open_frames: T,
    /// What the missed single pins have cost.
    single_pin_loss: Loss<T>,
    /// What all missed spares have cost.
    spare_loss: Loss<T>,
}

/// What some second balls would have added by clearing their racks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Loss<T> {
    points: T,
    /// The fill balls that they would have earned.
    fill_balls: T,
}

impl<T> Counts<T> {
    /// Calls `update` with each count, and the same one of `other`.
    #[inline(always)]
    pub fn update_each<U>(&mut self, other: &Counts<U>, update: impl Fn(&mut T, &U)) {
        update(&mut self.strikes, &other.strikes);
        update(&mut self.strike_chances, &other.strike_chances);
        update(&mut self.first_ball_pins, &other.first_ball_pins);
        update(&mut self.spares, &other.spares);
        update(&mut self.spare_chances, &other.spare_chances);
        update(&mut self.single_pins, &other.single_pins);
        update(&mut self.single_pin_chances, &other.single_pin_chances);
        update(&mut self.splits, &other.splits);
        update(&mut self.splits_made, &other.splits_made);
        update(&mut self.open_frames, &other.open_frames);
        update(
            &mut self.single_pin_loss.points,
            &other.single_pin_loss.points,
        );
        update(
            &mut self.single_pin_loss.fill_balls,
            &other.single_pin_loss.fill_balls,
        );
        update(&mut self.spare_loss.points, &other.spare_loss.points);
        update(
            &mut self.spare_loss.fill_balls,
            &other.spare_loss.fill_balls,
        );
    }
}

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
///
/// The scanner runs this on many games at once, so it has no branch: each condition is 0 or 1.
#[inline(always)]
pub fn ball_counts(pins: u8, rack: Rack) -> (Counts<u8>, u8) {
    let only_if = |condition: u8, value: u8| value & condition.wrapping_neg();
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
    let counts = Counts {
        strikes: first & made,
        strike_chances: first,
        first_ball_pins: only_if(first, pins),
        spares: second & made,
        spare_chances: second,
        single_pins: single & made,
        single_pin_chances: single,
        splits: 0,
        splits_made: 0,
        open_frames: open,
        single_pin_loss: Loss {
            points: only_if(single, lost) | only_if((rack.last_miss == 1).into(), pins),
            fill_balls: single & fill_ball,
        },
        spare_loss: Loss {
            points: lost | only_if((rack.last_miss > 0).into(), pins),
            fill_balls: fill_ball,
        },
    };
    (counts, only_if(open, rack.standing))
}

impl Counts<u8> {
    /// The counts of a card. Inlined, it works out only those that the caller reads.
    #[inline(always)]
    pub fn of(card: &Scorecard) -> Self {
        let mut counts = Self::default();
        let mut follows_split = false;
        let mut last_miss = 0;
        for ball in card.balls() {
            let game = ball.before;
            let rack = Rack {
                standing: game.standing(),
                is_fresh: game.is_fresh_rack(),
                is_fill: game.is_fill(),
                is_tenth: game.frame() == FRAMES,
                is_owed: game.owed()[0] > 0,
                last_miss,
            };
            let (added, miss) = ball_counts(ball.pins, rack);
            counts.update_each(&added, |count, added| *count += added);
            last_miss = miss;

            let is_split = ball.note == Some(Note::Split);
            counts.splits += u8::from(is_split);
            counts.splits_made += u8::from(follows_split && ball.pins == game.standing());
            follows_split = is_split;
        }
        counts
    }
}

/// The counts of any number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Their sums.
    pub counts: Counts<u64>,
    games: u64,
}

impl Tally {
    /// Counts one more game.
    #[inline]
    pub fn add(&mut self, counts: Counts<u8>) {
        self.games += 1;
        self.counts
            .update_each(&counts, |sum, &count| *sum += u64::from(count));
    }

    /// The average pins of a first ball.
    pub fn first_ball(&self) -> f64 {
        self.counts.first_ball_pins as f64 / self.counts.strike_chances as f64
    }

    /// The open frames of a game.
    pub fn open_frames_a_game(&self) -> f64 {
        self.counts.open_frames as f64 / self.games as f64
    }

    /// The pins a game that making every single pin would add.
    pub fn single_pin_cost(&self) -> f64 {
        self.cost(self.counts.single_pin_loss)
    }

    /// The pins a game that making every spare would add.
    pub fn spare_cost(&self) -> f64 {
        self.cost(self.counts.spare_loss)
    }

    fn cost(&self, loss: Loss<u64>) -> f64 {
        (loss.points as f64 + loss.fill_balls as f64 * self.first_ball()) / self.games as f64
    }
}
