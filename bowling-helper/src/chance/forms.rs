//! Builds the forms. A form is a level of play on one night, described by the probability of each
//! pin count. There is one for every fifth expected score, from the poorest to the best.

use super::counts::BANDS;
use super::odds::Odds;
use std::sync::LazyLock;

/// The spacing, in points of expected score, of the skill levels that the model uses. A real
/// bowler's level varies by at least this much from night to night, so a finer spacing would not
/// change the results.
pub const STEP: u16 = 5;

/// A level of play on one night: the probability of each pin count, and the scores that result.
pub struct Form {
    /// The expected score of a game at this level of play.
    pub mean: f64,
    /// The variance of a game's score at this level of play.
    pub variance: f64,
    pub odds: Odds,
}

/// All the levels of play in the model, with expected scores of 5, 10 and so on up to 295.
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

/// Returns probabilities for each pin count that make the expected score of a game equal `mean`.
///
/// The data has probabilities for five groups of real bowlers, from weak to strong. This
/// interpolates between the two nearest groups. If `mean` is outside their range, it shifts the
/// weakest or the strongest group's probabilities towards fewer or more pins.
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

/// Returns the `x` for which the increasing function `rising` equals `target`. It searches from -15
/// to 15 by the secant method, and bisects whenever a step would leave the remaining interval.
pub fn solve_increasing(rising: impl Fn(f64) -> f64, target: f64) -> f64 {
    const TOLERANCE: f64 = 1e-9;
    // At these bounds, every function that is passed in returns almost 0 and almost 300.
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
