//! A bowler whose every rack falls by the same odds, and what that makes of a game.

use bowling_score::internal::{ByPosition, Position};
use bowling_score::{Game, PINS};

/// How many counts a ball can have.
pub const COUNTS: usize = PINS as usize + 1;

/// The chance of each count with a first ball, and with a second after each first.
#[derive(Clone, Default)]
pub struct Odds {
    pub(super) first: [f64; COUNTS],
    pub(super) second: [[f64; COUNTS]; COUNTS],
}

impl Odds {
    /// The chance that the next ball of `game` takes `pins`.
    pub fn of(&self, game: Game, pins: u8) -> f64 {
        self.row(game)[usize::from(pins)]
    }

    fn row(&self, game: Game) -> &[f64; COUNTS] {
        if game.is_fresh_rack() {
            &self.first
        } else {
            &self.second[usize::from(PINS - game.standing())]
        }
    }

    /// Each row, as far as its counts are legal.
    pub(super) fn rows(&mut self) -> impl Iterator<Item = &mut [f64]> {
        let seconds = self
            .second
            .iter_mut()
            .enumerate()
            .map(|(first, row)| &mut row[..COUNTS - first]);
        [&mut self.first[..]].into_iter().chain(seconds)
    }

    /// Applies `change` to each count and its weight.
    pub(super) fn map(mut self, change: impl Fn(usize, f64) -> f64) -> Self {
        for (pins, weight) in self.rows().flat_map(|row| row.iter_mut().enumerate()) {
            *weight = change(pins, *weight);
        }
        self
    }

    /// A weighted sum of two.
    pub(super) fn mixed(mut self, share: f64, other: &Self, other_share: f64) -> Self {
        let mut other = other.clone();
        for (weight, other) in self.rows().flatten().zip(other.rows().flatten()) {
            *weight = share * *weight + other_share * *other;
        }
        self
    }

    /// Scales each row to a sum of 1.
    pub(super) fn normalised(mut self) -> Self {
        for row in self.rows() {
            let sum: f64 = row.iter().sum();
            row.iter_mut().for_each(|weight| *weight /= sum);
        }
        self
    }

    /// The mean and the variance of a whole game's score.
    pub(super) fn moments(&self) -> (f64, f64) {
        // For each position, the means of the points still to come and of their square.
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

    /// These odds, with each pin making a count likelier by the factor e to this `power`.
    pub(super) fn tilted(&self, power: f64) -> Self {
        let factors: [f64; COUNTS] = std::array::from_fn(|pins| (power * pins as f64).exp());
        self.clone()
            .map(|pins, chance| chance * factors[pins])
            .normalised()
    }

    /// The chance of each number of points that the rest of a game adds, for each position from `start` on.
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
