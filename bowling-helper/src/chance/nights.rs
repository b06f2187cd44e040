//! Models how a bowler's form (her level of play) varies from night to night around her average.

use super::counts::BANDS;
use super::forms::{FORMS, STEP, solve_increasing};
use std::sync::LazyLock;

/// Returns the probability that a bowler with the given average is in each form (level of play) on
/// one night, in the order of [`FORMS`].
pub fn chances(average: f64) -> Vec<f64> {
    static WEIGHTS: LazyLock<FormWeights> = LazyLock::new(FormWeights::fitted);
    WEIGHTS.chances(average)
}

/// Describes how a bowler's skill level varies from night to night. It has one number for each
/// level: the logarithm of that level's relative likelihood, before the bowler's average is taken
/// into account.
struct FormWeights(Vec<f64>);

impl FormWeights {
    /// Estimates how much a bowler's skill level varies from night to night, so that the model's
    /// scores are spread as widely as real scores are.
    ///
    /// The real bowlers are grouped by average. For each group, the estimate starts with a very
    /// small variance. Each iteration then adds the amount by which the model's scores still vary
    /// less than the real ones.
    ///
    /// Some groups are small, so a perfect fit would only reproduce noise. The iteration therefore
    /// stops once the typical error is less than one standard error.
    fn fitted() -> Self {
        let least = f64::from(STEP).powi(2);
        let mut variances = vec![least; BANDS.len()];
        loop {
            let nights = Self::new(&variances);
            let spreads: Vec<_> = BANDS.iter().map(|band| nights.spread(band.mean)).collect();
            let misfits = BANDS
                .iter()
                .zip(&spreads)
                .map(|(band, &spread)| band.spread_error(spread).powi(2));
            if misfits.sum::<f64>() < BANDS.len() as f64 {
                return nights;
            }
            for ((variance, band), spread) in variances.iter_mut().zip(&*BANDS).zip(spreads) {
                *variance = least.max(*variance + band.spread.powi(2) - spread.powi(2));
            }
        }
    }

    /// Builds the distribution of a bowler's skill level from night to night. `variances` says how
    /// much the level varies, at each of several averages from low to high.
    ///
    /// Around each of those averages, the result is shaped like a normal distribution. The
    /// logarithm of a normal density has the second derivative `-1 / variance`. So this
    /// interpolates the variance at each level, and integrates `-1 / variance` twice.
    fn new(variances: &[f64]) -> Self {
        let mut weight = 0.0;
        let mut slope = 0.0;
        let step = f64::from(STEP);
        let weights = FORMS.iter().map(|form| {
            let above = BANDS
                .partition_point(|band| band.mean < form.mean)
                .clamp(1, BANDS.len() - 1);
            let low = BANDS[above - 1].mean;
            let high = BANDS[above].mean;
            let share = ((form.mean - low) / (high - low)).clamp(0.0, 1.0);
            weight += slope * step;
            slope -= step / ((1.0 - share) * variances[above - 1] + share * variances[above]);
            weight
        });
        Self(weights.collect())
    }

    /// Returns, for each skill level, the probability that a bowler with the given `average` plays
    /// at that level on one night.
    ///
    /// The stored likelihood of each level is multiplied by `exp(power * mean)`, where `mean` is
    /// the level's expected score. `power` is chosen so that the overall expected score is
    /// `average`. So the higher the average, the more likely the higher levels become.
    fn chances(&self, average: f64) -> Vec<f64> {
        let tilted = |power: f64| {
            let logarithms = FORMS
                .iter()
                .zip(&self.0)
                .map(|(form, weight)| weight + power * form.mean);
            let highest = logarithms.clone().fold(f64::MIN, f64::max);
            let weights: Vec<_> = logarithms
                .map(|logarithm| (logarithm - highest).exp())
                .collect();
            let sum: f64 = weights.iter().sum();
            weights
                .iter()
                .map(|weight| weight / sum)
                .collect::<Vec<_>>()
        };
        let mean = |power| {
            FORMS
                .iter()
                .zip(tilted(power))
                .map(|(form, chance)| chance * form.mean)
                .sum()
        };
        tilted(solve_increasing(mean, average))
    }

    /// Returns the standard deviation of the scores that the model predicts for a bowler with the
    /// given average.
    fn spread(&self, average: f64) -> f64 {
        let squares = FORMS
            .iter()
            .map(|form| form.variance + (form.mean - average).powi(2));
        let parts = squares
            .zip(self.chances(average))
            .map(|(square, chance)| chance * square);
        parts.sum::<f64>().sqrt()
    }
}
