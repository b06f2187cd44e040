//! Counts the strikes and spares on scorecards, and the points lost to missed spares.

use super::{Note, Scorecard};
use crate::solver::game::FRAMES;

/// Counters of strikes, spares and other events, for one ball, one game or many games. The extra
/// balls of the tenth frame are included. The counters of a single game each fit in a `u8`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts<T> {
    /// The number of strikes: racks cleared with the first ball.
    pub strikes: T,
    /// The number of balls bowled at a fresh rack, each of which could have been a strike.
    pub strike_chances: T,
    /// The total pins knocked down by balls bowled at a fresh rack.
    pub first_ball_pins: T,
    /// The number of spares: racks cleared with the second ball.
    pub spares: T,
    /// The number of second balls at a rack, each of which could have been a spare.
    pub spare_chances: T,
    /// The number of spares made when exactly one pin was standing.
    pub single_pins: T,
    /// The number of second balls bowled when exactly one pin was standing.
    pub single_pin_chances: T,
    /// The number of first balls that are marked as having left a split.
    pub splits: T,
    /// The number of splits that the second ball turned into a spare.
    pub splits_made: T,
    /// The number of frames with neither a strike nor a spare.
    pub open_frames: T,
    /// The score lost by missing spares where exactly one pin was standing.
    single_pin_loss: Loss<T>,
    /// The score lost by missing spares of any kind.
    spare_loss: Loss<T>,
}

/// What a bowler would have gained if some missed spares had been made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Loss<T> {
    /// The extra points that the missed spares would have scored, not counting fill balls.
    points: T,
    /// The number of extra tenth-frame balls that the missed spares would have earned.
    fill_balls: T,
}

impl<T> Counts<T> {
    /// Calls `update` once for each counter, passing this value's counter and the matching counter
    /// of `other`.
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

/// The state of the game just before a ball, reduced to what [`ball_counts`] needs for counting
/// strikes, spares and misses.
#[derive(Clone, Copy)]
pub struct Rack {
    pub standing: u8,
    pub is_fresh: bool,
    pub is_fill: bool,
    pub is_tenth: bool,
    /// Whether this ball also earns bonus points for an earlier frame. For the second ball of a
    /// frame, this means that the previous frame was a strike.
    pub is_owed: bool,
    /// If the previous ball missed a spare, the number of pins that were standing before that ball.
    /// Otherwise 0.
    pub last_miss: u8,
}

/// Computes the statistics of a single ball that knocks down `pins` pins, such as whether it is a
/// strike or a spare. Splits are not counted here. Also returns the value of [`Rack::last_miss`]
/// for the next ball.
///
/// This function has no branches, so that the compiler can run it on many games at once. Each
/// condition is a number, 0 or 1.
#[inline(always)]
pub fn ball_counts(pins: u8, rack: Rack) -> (Counts<u8>, u8) {
    let only_if = |condition: u8, value: u8| value & condition.wrapping_neg();
    let first = u8::from(rack.is_fresh);
    let second = u8::from(!rack.is_fresh);
    let made = u8::from(pins == rack.standing);
    let single = u8::from(rack.standing == 1);
    let own = u8::from(!rack.is_fill);
    let open = second & !made & own;
    // A missed spare loses the pins left standing, once for each time that the ball counts. It also
    // loses the next ball as a bonus, which that ball adds through `last_miss`.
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
    /// Counts the strikes, spares and other events on `card`. It is always inlined, so that the
    /// compiler can drop the counters that the caller does not read.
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

/// Strike and spare statistics, summed over any number of games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// The counters of strikes, spares and so on, summed over all the games.
    pub counts: Counts<u64>,
    games: u64,
}

impl Tally {
    /// Adds one game's numbers of strikes, spares and so on to the totals.
    #[inline]
    pub fn add(&mut self, counts: Counts<u8>) {
        self.games += 1;
        self.counts
            .update_each(&counts, |sum, &count| *sum += u64::from(count));
    }

    /// Returns the average number of pins knocked down by the first ball at a rack.
    pub fn first_ball(&self) -> f64 {
        self.counts.first_ball_pins as f64 / self.counts.strike_chances as f64
    }

    /// Returns the average number of open frames (no strike or spare) per game.
    pub fn open_frames_a_game(&self) -> f64 {
        self.counts.open_frames as f64 / self.games as f64
    }

    /// Returns how much the bowler's average would rise if she never missed a single-pin spare.
    pub fn single_pin_cost(&self) -> f64 {
        self.cost(self.counts.single_pin_loss)
    }

    /// Returns how much the bowler's average would rise if she never missed a spare.
    pub fn spare_cost(&self) -> f64 {
        self.cost(self.counts.spare_loss)
    }

    /// Returns how many points per game the missed spares in `loss` have cost. A missed spare in
    /// the tenth frame also costs an extra ball, which is valued at the bowler's first-ball
    /// average.
    fn cost(&self, loss: Loss<u64>) -> f64 {
        (loss.points as f64 + loss.fill_balls as f64 * self.first_ball()) / self.games as f64
    }
}
