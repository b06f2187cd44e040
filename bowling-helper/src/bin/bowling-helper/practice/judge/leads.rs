//! Generates frames 7 and 8 of the test cases, which decide the bonus that is still owed.
//!
//! A correct solver distinguishes only four bonuses. A wrong one may guess the bonus from the last
//! balls, and so mistake `9 0 10` for a spare or `10 0 10` for two strikes. The tests therefore
//! include every pair of the kinds of frame that such a solution could treat differently.

use bowling_helper::internal::GIVEN_FRAMES;
use bowling_score::internal::card_of;
use bowling_score::internal::random::{self, FrameKind};
use bowling_score::{Game, Scorecard};
use fastrand::Rng;

/// The kinds of frame (strike, spare, open and so on) that a test case has in frames 7 and 8, the
/// last two frames of its input.
#[derive(Clone, Copy, Debug)]
pub struct LastTwoFrames {
    seventh: FrameKind,
    eighth: FrameKind,
}

impl LastTwoFrames {
    /// Returns all 64 ways to pick a kind of frame, such as a strike, a spare or two misses, for
    /// each of frames 7 and 8.
    pub fn all() -> impl Iterator<Item = Self> {
        let after = |seventh| FrameKind::ALL.map(|eighth| Self { seventh, eighth });
        FrameKind::ALL.into_iter().flat_map(after)
    }

    /// Returns a random scorecard of eight frames. `self` decides whether each of the last two is a
    /// strike, a spare, an open frame and so on.
    pub fn card(self, rng: &mut Rng) -> Scorecard {
        let mut pins: Vec<u8> = random::card(GIVEN_FRAMES - 2, rng).pins().collect();
        pins.extend(self.seventh.pins(rng));
        pins.extend(self.eighth.pins(rng));
        card_of(pins)
    }
}

/// Returns four games of eight frames, which end in an open frame, a spare, one strike and two
/// strikes. These are all the ways in which bonus points can be pending after frame 8.
pub fn each_bonus() -> [Game; 4] {
    let leads: [&[u8]; 4] = [&[0, 0, 0, 0], &[0, 0, 5, 5], &[0, 0, 10], &[10, 10]];
    leads.map(|lead| card_of([&[0; 12], lead].concat()).game())
}
