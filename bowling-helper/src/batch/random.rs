//! Generates random contest cases from a seed, for the benchmarks and the tests.

use crate::solver::contest::GIVEN_FRAMES;
use bowling_score::internal::random;
use fastrand::Rng;
use tooling::cli::spaced;

/// Returns an endless iterator of random contest cases, each one line of text with its newline. The
/// same seed always produces the same cases. The opponents' scores are chosen so that some games
/// are already won, some are undecided and some are lost.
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
