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

/// The logarithm of the base weight of each form (level of play), before the weights are shifted to
/// match a particular bowler's average.
struct FormWeights(Vec<f64>);

impl FormWeights {
    /// Fits the weights so that the model's scores vary as much as real scores do.
    ///
    /// Variation in form accounts for the variance that fixed probabilities leave unexplained. For
    /// each group of real bowlers, the variance of form starts at the least that the steps between
    /// forms can represent, and each iteration adds what is still missing. Some groups are small,
    /// so to avoid overfitting this stops once the errors are no larger than chance would cause: a
    /// mean square below one, measured in standard errors.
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

    /// Builds weights that are locally shaped like a normal distribution, given the variance of
    /// form for each group of real bowlers.
    ///
    /// The second derivative of the logarithm of a normal density is `-1 / variance`. This
    /// integrates it twice, with the variance interpolated linearly between neighbouring groups.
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

    /// Returns the probability of each form (level of play) for a bowler with the given average.
    ///
    /// Each base weight is multiplied by `exp(power * form.mean)`, with `power` chosen so that the
    /// expected score is `average`. A higher average therefore favours each better form over each
    /// worse one.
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
