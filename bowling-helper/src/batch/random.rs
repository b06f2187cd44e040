//! Seeded cases, for the benchmarks and the tests.

use crate::solver::contest::GIVEN_FRAMES;
use bowling_score::internal::random;
use fastrand::Rng;
use tooling::cli::spaced;

/// Endless cases, each as one line with its line end, the same ones for the same seed. The
/// opponents give a mix of games that are won, open and lost.
pub fn random_cases(seed: u64) -> impl Iterator<Item = String> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        format!(
            "{} {}\n",
            rng.u16(60..220),
            spaced(random::card(GIVEN_FRAMES, &mut rng).pins())
        )
    })
}
