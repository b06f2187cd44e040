//! Seeded games, for the judges and the benchmarks.

use crate::{Mark, Scorecard};
use fastrand::Rng;

/// Bowls on until `frames` frames, and any fill balls of a tenth, are done. Each call draws its
/// own skill, so that games range from poor to near perfect.
pub fn bowl_on(mut card: Scorecard, frames: u8, rng: &mut Rng) -> Scorecard {
    let skill = rng.u8(..70);
    while card.game().frame() <= frames {
        let standing = card.game().standing();
        let pins = if rng.u8(..100) < skill {
            standing
        } else {
            rng.u8(..=standing)
        };
        if card.push(Mark::Count(pins), None).is_err() {
            break;
        }
    }
    card
}

/// A card of `frames` frames.
pub fn card(frames: u8, rng: &mut Rng) -> Scorecard {
    bowl_on(Scorecard::default(), frames, rng)
}
