//! How a bowler's nights spread over the forms.

use super::counts::BANDS;
use super::forms::{FORMS, STEP, solve_increasing};
use std::sync::LazyLock;

/// The chance of each form for a bowler with this `average`.
pub fn chances(average: f64) -> Vec<f64> {
    static WEIGHTS: LazyLock<FormWeights> = LazyLock::new(FormWeights::fitted);
    WEIGHTS.chances(average)
}

/// The logarithm of each form's weight, before the tilt toward an average.
struct FormWeights(Vec<f64>);

impl FormWeights {
    /// Form is what fixed odds leave unexplained of the variance of real scores. Each band's starts
    /// at the least that the ladder can show, and gets what is lacking there, round by round. Some
    /// bands are small, so that stops as soon as the spreads miss by no more than chance would: one
    /// standard error, in the mean of their squares.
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

    /// The logarithm of a normal density bends by one over its variance. Here that goes in
    /// proportion from one band's of `variances` to the next.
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

    /// Each pin of a form's expected score makes it likelier by one factor, so a higher `average`
    /// favours each better form over each worse one.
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

    /// The standard deviation of the scores of a bowler with this `average`.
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
