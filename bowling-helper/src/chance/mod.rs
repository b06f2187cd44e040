//! A bowler of any average, derived from real games, and the chance of each final score.
//!
//! 1. **Fixed odds.** The odds of the two bands around an expected score are mixed in proportion,
//!    and then tilted until they make just that score. Beyond the bands, the nearest one's are tilted.
//! 2. **Form.** Real scores spread more than fixed odds explain. The rest is taken to be form: the
//!    expected score of one night is normally distributed around the average.
//! 3. **Evidence.** The balls so far make each form more or less likely, by Bayes's rule.
//!
//! Each sum is taken over the graph of positions, so nothing is sampled.

mod counts;
mod odds;

pub use odds::Odds;

use bowling_score::Scorecard;
use counts::{BANDS, Band};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// The averages that a bowler can be derived for.
pub const AVERAGES: RangeInclusive<f64> = 40.0..=250.0;

/// The nearest of the [`AVERAGES`].
pub fn nearest_average(average: f64) -> f64 {
    average.clamp(*AVERAGES.start(), *AVERAGES.end())
}

/// A normal distribution as five values with their weights: those of the binomial distribution of
/// four tosses, whose variance is 1 too.
const FORMS: [(f64, f64); 5] = [
    (-2.0, 1.0 / 16.0),
    (-1.0, 4.0 / 16.0),
    (0.0, 6.0 / 16.0),
    (1.0, 4.0 / 16.0),
    (2.0, 1.0 / 16.0),
];

/// The variance of form in each band: what fixed odds leave unexplained of its scores' variance.
///
/// Some bands are small, so each is drawn toward the mean of all, by the share of their differences
/// that chance alone would make.
static FORM_VARIANCES: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let own = Vec::from_iter(
        BANDS
            .iter()
            .map(|band| band.spread.powi(2) - fixed_odds(band.mean).moments().1),
    );
    let games = BANDS.iter().map(|band| band.games).sum::<f64>();
    let mean = BANDS
        .iter()
        .zip(&own)
        .map(|(band, own)| band.games * own)
        .sum::<f64>()
        / games;
    // A variance v that is measured on n games has itself a variance of 2v²/n.
    let surprise = |(band, own): (&Band, &f64)| {
        (own - mean).powi(2) / (2.0 * band.spread.powi(4) / band.games)
    };
    let noise =
        ((BANDS.len() - 1) as f64 / BANDS.iter().zip(&own).map(surprise).sum::<f64>()).min(1.0);
    own.iter()
        .map(|own| (own + noise * (mean - own)).max(0.0))
        .collect()
});

/// The two bands around `mean`, each with its share.
fn neighbours(mean: f64) -> [(usize, f64); 2] {
    let above = BANDS
        .partition_point(|band| band.mean < mean)
        .clamp(1, BANDS.len() - 1);
    let (low, high) = (BANDS[above - 1].mean, BANDS[above].mean);
    let share = ((mean - low) / (high - low)).clamp(0.0, 1.0);
    [(above - 1, 1.0 - share), (above, share)]
}

fn fixed_odds(mean: f64) -> Odds {
    let [(low, low_share), (high, high_share)] = neighbours(mean);
    BANDS[low]
        .odds
        .clone()
        .mixed(low_share, &BANDS[high].odds, high_share)
        .tilted_to(mean)
}

/// A bowler whose expected score is an average.
pub struct Bowler {
    /// The chance of each form before the first ball, and the odds in it.
    pub forms: [(f64, Odds); FORMS.len()],
}

impl Bowler {
    /// The bowler with this average, or with its [`nearest_average`].
    pub fn new(average: f64) -> Self {
        let average = nearest_average(average);
        let form = neighbours(average)
            .map(|(band, share)| share * FORM_VARIANCES[band])
            .iter()
            .sum::<f64>()
            .sqrt();
        Self {
            forms: FORMS
                .map(|(deviations, chance)| (chance, fixed_odds(average + deviations * form))),
        }
    }

    /// The chance of each final score of `card`, from 0 to its highest.
    pub fn final_scores(&self, card: &Scorecard) -> Vec<f64> {
        let (game, fits) = (
            card.game(),
            self.forms.each_ref().map(|(chance, odds)| {
                chance
                    * card
                        .balls()
                        .map(|ball| odds.of(ball.before, ball.pins))
                        .product::<f64>()
            }),
        );
        let (mut scores, all_fits) = (
            vec![0.0; usize::from(game.best_score()) + 1],
            fits.iter().sum::<f64>(),
        );
        for ((_, odds), fit) in self.forms.iter().zip(fits) {
            for (score, gain) in scores[game.score().into()..]
                .iter_mut()
                .zip(odds.gains(game))
            {
                *score += fit / all_fits * gain;
            }
        }
        scores
    }
}

#[cfg(test)]
mod tests {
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
    fn scores_spread_as_the_real_ones_do() {
        for band in &*BANDS {
            // A spread that is measured on n games has a standard error of itself over the root of 2n.
            let (spread, error) = (
                mean_and_spread(band.mean).1,
                band.spread / (2.0 * band.games).sqrt(),
            );
            assert!(
                (spread - band.spread).abs() < error,
                "{spread} at {}",
                band.mean
            );
        }
    }
}
