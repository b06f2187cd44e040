//! A statistical model of a bowler, derived from real games. An average and a game so far go in,
//! and the probability of each final score comes out. Start at [`Bowler`].
//!
//! The model is built in four steps:
//!
//! 1. **Bands** ([`counts`]). A band is a group of real bowlers with similar averages. Their pin
//!    counts are smoothed until a better band is never worse with any ball.
//! 2. **Forms** ([`forms`]). A form is a level of play, with fixed probabilities for each pin count
//!    ([`odds`]). Interpolating between the bands, and extrapolating beyond them, produces a form
//!    for every fifth expected score. Each is at least as good as the one below, in any game state.
//! 3. **Nights** ([`nights`]). Real scores vary more than fixed probabilities explain. The model
//!    attributes the rest to form, which on any night is about normally distributed around the
//!    bowler's average.
//! 4. **Evidence.** The balls so far make each form more or less likely, by Bayes's rule.
//!
//! A higher average shifts probability from each worse form to each better one, and the evidence
//! multiplies a form's probability by the same factor whatever the average is. So the chance of
//! beating a score never falls as the average rises. All probabilities are summed exactly over the
//! graph of positions (game states without their scores), so nothing is sampled.

mod counts;
mod forms;
mod nights;
mod odds;

pub use odds::Odds;

use bowling_score::internal::Position;
use bowling_score::{Ball, Game, Scorecard};
use forms::FORMS;
use std::ops::RangeInclusive;

/// The range of bowling averages that the model of a bowler supports.
pub const AVERAGES: RangeInclusive<f64> = 40.0..=250.0;

/// Clamps `average` to [`AVERAGES`], the range that the model of a bowler supports.
pub fn nearest_average(average: f64) -> f64 {
    average.clamp(*AVERAGES.start(), *AVERAGES.end())
}

/// A statistical model of a bowler with a given average, which predicts her final scores.
pub struct Bowler {
    /// The skill levels at which the bowler may play on a given night. Each entry has the
    /// probability of playing at that level, and the probabilities of each pin count at that level.
    pub forms: Vec<(f64, &'static Odds)>,
}

impl Bowler {
    /// Builds the model of a bowler whose expected score is `average`. An average outside the
    /// supported range is first clamped by [`nearest_average`].
    pub fn new(average: f64) -> Self {
        let chances = nights::chances(nearest_average(average)).into_iter();
        Self {
            forms: chances.zip(FORMS.iter().map(|form| &form.odds)).collect(),
        }
    }

    /// Returns the probability that `game` ends with more than `score` points. The `known` balls
    /// are evidence of how well the bowler is playing tonight. The result is exactly 0 or 1 only if
    /// the rules make the outcome certain.
    pub fn chance_to_beat(&self, game: Game, known: &[Ball], score: i32) -> f64 {
        if i32::from(game.score()) > score {
            return 1.0;
        }
        let above = self
            .final_scores_from(game, known)
            .into_iter()
            .skip(score as usize + 1);
        above
            .fold(0.0, |sum, chance| sum + chance)
            .min(1.0_f64.next_down())
    }

    /// Returns the probability of each final score of the game on `card`, indexed by score, from 0
    /// to the highest that is still possible.
    pub fn final_scores(&self, card: &Scorecard) -> Vec<f64> {
        self.final_scores_from(card.game(), &card.balls().collect::<Vec<_>>())
    }

    /// Returns the probability of each final score of `game`, indexed by score. The `known` balls
    /// are evidence of how well the bowler is playing tonight.
    fn final_scores_from(&self, game: Game, known: &[Ball]) -> Vec<f64> {
        let fits: Vec<_> = self
            .forms
            .iter()
            .map(|(chance, odds)| {
                let balls = known.iter().map(|ball| odds.of(ball.before, ball.pins));
                chance * balls.product::<f64>()
            })
            .collect();
        let all_fits = fits.iter().sum::<f64>();
        let position = Position::of(game);
        let mut scores = vec![0.0; usize::from(game.best_score()) + 1];
        for ((_, odds), fit) in self.forms.iter().zip(fits) {
            let gains = &odds.gains(position)[position];
            for (score, gain) in scores[game.score().into()..].iter_mut().zip(gains) {
                *score += fit / all_fits * gain;
            }
        }
        scores
    }
}

#[cfg(test)]
mod tests {
    use super::counts::BANDS;
    use super::*;

    fn mean_and_spread(average: f64) -> (f64, f64) {
        let scores = Bowler::new(average).final_scores(&Scorecard::default());
        let moment = |power| {
            scores
                .iter()
                .zip(0..)
                .map(|(chance, score)| chance * f64::from(score).powi(power))
                .sum::<f64>()
        };
        assert!((moment(0) - 1.0).abs() < 1e-9 && scores.iter().all(|&chance| chance > 0.0));
        (moment(1), (moment(2) - moment(1).powi(2)).sqrt())
    }

    #[test]
    fn the_expected_score_is_the_average() {
        for average in (40..=250).step_by(15).map(f64::from) {
            assert!(
                (mean_and_spread(average).0 - average).abs() < 1e-4,
                "{average}"
            );
        }
    }

    #[test]
    fn each_form_is_at_least_as_good_as_the_last_from_every_position() {
        let all: Vec<_> = FORMS
            .iter()
            .map(|form| form.odds.gains(Position::START))
            .collect();
        for (pair, position) in all
            .windows(2)
            .flat_map(|pair| Position::all().map(move |position| (pair, position)))
        {
            let mut lead = 0.0;
            for (worse, better) in pair[0][position].iter().zip(&pair[1][position]).rev() {
                lead += better - worse;
                assert!(lead > -1e-12, "{lead} at {:?}", position.game());
            }
        }
    }

    #[test]
    fn scores_spread_as_the_real_ones_do() {
        let mut misfits: Vec<_> = BANDS
            .iter()
            .map(|band| band.spread_error(mean_and_spread(band.mean).1))
            .collect();
        misfits.sort_by(f64::total_cmp);
        assert!(misfits[3] < 1.0 && misfits[4] < 1.2, "{misfits:?}");
    }
}
