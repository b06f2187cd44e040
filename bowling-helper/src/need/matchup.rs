//! Where a match of two games stands.

use crate::chance::Bowler;
use bowling_score::Scorecard;
use std::cmp::Ordering;

/// One bowler's part in a match.
#[derive(Clone)]
pub struct Side {
    /// It may be empty, and need not be UTF-8.
    pub name: Vec<u8>,
    /// The game so far.
    pub card: Scorecard,
    /// Pins that are added to the score.
    pub handicap: u16,
}

/// What the rules say of a match. Scores are without handicap.
pub struct Standing {
    /// For each side, the least final score that wins whatever the other does, if it is in reach.
    pub to_clinch: [Option<u16>; 2],
    /// The side that has won, once that is settled.
    pub winner: Option<usize>,
}

impl Standing {
    /// Where `sides` stand.
    pub fn of(sides: &[Side; 2]) -> Self {
        let needed = |side: usize| {
            let other = &sides[1 - side];
            (other.card.game().best_score() + other.handicap + 1)
                .saturating_sub(sides[side].handicap)
        };
        Self {
            to_clinch: [0, 1].map(|side| {
                Some(needed(side)).filter(|&needed| needed <= sides[side].card.game().best_score())
            }),
            winner: (0..2).find(|&side| sides[side].card.game().score() >= needed(side)),
        }
    }
}

/// What the model says of a match.
pub struct Forecast {
    /// Each side's chance of winning. A chance is 0 or 1 only if the rules make it so.
    pub wins: [f64; 2],
    /// The chance of a tie.
    pub tie: f64,
    /// The 10th and the 90th percentile of each side's final score, without handicap.
    pub likely: [[u16; 2]; 2],
}

impl Forecast {
    /// The forecast for `sides`, which bowl as `bowlers` do, each regardless of the other.
    pub fn of(sides: &[Side; 2], bowlers: &[Bowler; 2]) -> Self {
        let scores = [0, 1].map(|side| bowlers[side].final_scores(&sides[side].card));
        let totals = |side: usize| (sides[side].handicap..).zip(&scores[side]);
        let mut first_wins = 0.0;
        let mut tie = 0.0;
        let mut second_wins = 0.0;
        for (first, chance) in totals(0) {
            for (second, other_chance) in totals(1) {
                match first.cmp(&second) {
                    Ordering::Greater => first_wins += chance * other_chance,
                    Ordering::Equal => tie += chance * other_chance,
                    Ordering::Less => second_wins += chance * other_chance,
                }
            }
        }
        let chances = [first_wins, tie, second_wins];
        // Rounding must not make certain what is not, nor leave a doubt where there is none.
        let is_settled = chances.iter().filter(|&&chance| chance > 0.0).count() == 1;
        let [first, tie, second] = chances.map(|chance: f64| {
            if is_settled {
                chance.round()
            } else {
                chance.min(1.0_f64.next_down())
            }
        });
        let likely = scores
            .each_ref()
            .map(|scores| [0.1, 0.9].map(|share| percentile(scores, share)));
        Self {
            wins: [first, second],
            tie,
            likely,
        }
    }
}

/// The least score at or below which lies this `share` of the chance.
fn percentile(scores: &[f64], share: f64) -> u16 {
    let sums = scores.iter().scan(0.0, |sum, chance| {
        *sum += chance;
        Some(*sum)
    });
    sums.take_while(|&sum| sum < share).count() as u16
}
