//! Fixed probabilities for the pin count of each ball, and the distribution of scores that follows
//! from them.

use bowling_score::internal::{ByPosition, Position};
use bowling_score::{Game, PINS};

/// The number of different pin counts that one ball can have: 0 to 10.
pub const COUNTS: usize = PINS as usize + 1;

/// The probability of each pin count for the first ball at a rack, and for the second ball after
/// each possible first ball. While the model is being built, it may contain unnormalised weights.
#[derive(Clone, Default)]
pub struct Odds {
    pub(super) first: [f64; COUNTS],
    pub(super) second: [[f64; COUNTS]; COUNTS],
}

impl Odds {
    /// Returns the probability that the next ball of `game` knocks down exactly `pins` pins.
    pub fn of(&self, game: Game, pins: u8) -> f64 {
        self.row(game)[usize::from(pins)]
    }

    /// Returns the probability of each pin count for the next ball of `game`.
    fn row(&self, game: Game) -> &[f64; COUNTS] {
        if game.is_fresh_rack() {
            &self.first
        } else {
            &self.second[usize::from(PINS - game.standing())]
        }
    }

    /// Returns each probability distribution in this table: the first ball's, and then the second
    /// ball's after each first ball. Each slice covers only the pin counts that are legal.
    pub(super) fn rows(&mut self) -> impl Iterator<Item = &mut [f64]> {
        let seconds = self
            .second
            .iter_mut()
            .enumerate()
            .map(|(first, row)| &mut row[..COUNTS - first]);
        [&mut self.first[..]].into_iter().chain(seconds)
    }

    /// Replaces each weight in this table with `change(pin_count, weight)`.
    pub(super) fn map(mut self, change: impl Fn(usize, f64) -> f64) -> Self {
        for (pins, weight) in self.rows().flat_map(|row| row.iter_mut().enumerate()) {
            *weight = change(pins, *weight);
        }
        self
    }

    /// Returns `share * self + other_share * other`, computed entry by entry.
    pub(super) fn mixed(mut self, share: f64, other: &Self, other_share: f64) -> Self {
        let mut other = other.clone();
        for (weight, other) in self.rows().flatten().zip(other.rows().flatten()) {
            *weight = share * *weight + other_share * *other;
        }
        self
    }

    /// Scales the weights of each ball's pin counts so that they add up to 1.
    pub(super) fn normalised(mut self) -> Self {
        for row in self.rows() {
            let sum: f64 = row.iter().sum();
            row.iter_mut().for_each(|weight| *weight /= sum);
        }
        self
    }

    /// Returns the mean and the variance of the score of a whole game that is bowled with these
    /// probabilities.
    pub(super) fn moments(&self) -> (f64, f64) {
        // For each position, the expected values of the points still to come and of their square.
        let moments = Position::START.fold_back(|position, later: &ByPosition<(f64, f64)>| {
            let mut mean = 0.0;
            let mut square = 0.0;
            for (step, chance) in position.steps().zip(self.row(position.game())) {
                let points = f64::from(step.points);
                let (rest, rest_square) = later[step.next];
                mean += chance * (points + rest);
                square += chance * (points * (points + 2.0 * rest) + rest_square);
            }
            (mean, square)
        });
        let (mean, square) = moments[Position::START];
        (mean, square - mean * mean)
    }

    /// Returns these probabilities shifted towards more pins, or towards fewer if `power` is
    /// negative. Each is multiplied by `exp(power * pins)`, and the result is normalised.
    pub(super) fn tilted(&self, power: f64) -> Self {
        let factors: [f64; COUNTS] = std::array::from_fn(|pins| (power * pins as f64).exp());
        self.clone()
            .map(|pins, chance| chance * factors[pins])
            .normalised()
    }

    /// Returns, for `start` and each later position (a game state without its score), the
    /// probability of each number of points that the rest of the game adds.
    pub(super) fn gains(&self, start: Position) -> ByPosition<Vec<f64>> {
        start.fold_back(|position, later: &ByPosition<Vec<f64>>| {
            let mut chances = vec![0.0; usize::from(position.game().best_score()) + 1];
            chances[0] = u8::from(position.game().is_over()).into();
            for (step, chance) in position.steps().zip(self.row(position.game())) {
                for (here, later) in chances[step.points.into()..]
                    .iter_mut()
                    .zip(&later[step.next])
                {
                    *here += chance * later;
                }
            }
            chances
        })
    }
}
