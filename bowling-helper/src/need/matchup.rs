//! Compares two bowlers' games: who has won or can make sure of winning, and each side's chances.

use crate::chance::Bowler;
use bowling_score::Scorecard;
use std::cmp::Ordering;

/// One of the two bowlers in a match, with her game so far and her handicap.
#[derive(Clone)]
pub struct Side {
    /// The bowler's name. It may be empty, and need not be valid UTF-8.
    pub name: Vec<u8>,
    /// The balls that this bowler has bowled so far.
    pub card: Scorecard,
    /// The bowler's handicap: points that are added to her score before the scores are compared.
    pub handicap: u16,
}

/// What is certain about a match from the rules alone: who has won, and which final score would
/// guarantee each bowler the win. Its scores do not include handicaps.
pub struct Standing {
    /// For each bowler, the lowest final score that wins whatever the other bowls, or `None` if she
    /// can no longer reach that score.
    pub to_clinch: [Option<u16>; 2],
    /// The index (0 or 1) of the bowler who has won, or `None` if the match is undecided or tied.
    pub winner: Option<usize>,
}

impl Standing {
    /// Works out whether either bowler has won, and which final score would guarantee each the win.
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

/// The statistical prediction for a match: the chances of each result, and the likely final scores.
pub struct Forecast {
    /// Each bowler's probability of winning. It is exactly 0 or 1 only if the rules make the
    /// outcome certain.
    pub wins: [f64; 2],
    /// The probability that the match ends in a tie.
    pub tie: f64,
    /// The 10th and the 90th percentile of each side's final score, without handicap.
    pub likely: [[u16; 2]; 2],
}

impl Forecast {
    /// Predicts the result of the match between `sides`. `bowlers` has the statistical model of
    /// each side, and the two games are assumed to be independent.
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
        // Floating-point error must not make an uncertain result look certain, or the reverse.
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

/// Returns the lowest score whose cumulative probability reaches `share`, such as 0.9 for the 90th
/// percentile. `scores` is the probability of each score.
fn percentile(scores: &[f64], share: f64) -> u16 {
    let sums = scores.iter().scan(0.0, |sum, chance| {
        *sum += chance;
        Some(*sum)
    });
    sums.take_while(|&sum| sum < share).count() as u16
}
