//! A ladder of odds, from the poorest form to the best.

use super::counts::BANDS;
use super::odds::Odds;
use std::sync::LazyLock;

/// The pins between the expected scores of two forms. Form spreads by at least that much, so the
/// steps do not show.
pub const STEP: u16 = 5;

/// One night's odds.
pub struct Form {
    /// The mean and the variance of the score that they make.
    pub mean: f64,
    pub variance: f64,
    pub odds: Odds,
}

/// A form for each step between 0 and 300.
pub static FORMS: LazyLock<Vec<Form>> = LazyLock::new(|| {
    let form = |mean: u16| {
        let odds = odds_for(mean.into());
        let (mean, variance) = odds.moments();
        Form {
            mean,
            variance,
            odds,
        }
    };
    (STEP..bowling_score::PERFECT_SCORE)
        .step_by(STEP.into())
        .map(form)
        .collect()
});

/// The odds whose expected score is `mean`. A skill from 0 to 4 mixes two neighbouring bands, and
/// what lies beyond those tilts the nearest band.
fn odds_for(mean: f64) -> Odds {
    let odds = |skill: f64| {
        let within = skill.clamp(0.0, (BANDS.len() - 1) as f64);
        let low = (within as usize).min(BANDS.len() - 2);
        let share = within - low as f64;
        BANDS[low]
            .odds
            .clone()
            .mixed(1.0 - share, &BANDS[low + 1].odds, share)
            .tilted(skill - within)
    };
    odds(solve_increasing(|skill| odds(skill).moments().0, mean))
}

/// Where a `rising` function reaches `target`, by the secant method within bounds that it narrows.
pub fn solve_increasing(rising: impl Fn(f64) -> f64, target: f64) -> f64 {
    const TOLERANCE: f64 = 1e-9;
    // At these, each function here gives almost 0 and almost 300.
    let mut low = -15.0;
    let mut high = 15.0;
    let mut last = None;
    let mut at = 0.0;
    loop {
        let error = rising(at) - target;
        if error.abs() < TOLERANCE || high - low < TOLERANCE {
            return at;
        }
        if error < 0.0 {
            low = at;
        } else {
            high = at;
        }
        let secant = last.map(|(last_at, last_error): (f64, f64)| {
            at - error * (at - last_at) / (error - last_error)
        });
        last = Some((at, error));
        at = match secant {
            Some(secant) if low < secant && secant < high => secant,
            _ => (low + high) / 2.0,
        };
    }
}
