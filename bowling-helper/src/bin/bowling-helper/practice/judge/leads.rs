//! Frames 7 and 8, which decide the bonus that is still owed.
//!
//! Our solver knows four bonuses. A wrong one has states of its own: it may read the bonus off the last
//! balls, and take `9 0 10` for a spare or `10 0 10` for a double. So the tests cross every kind of
//! frame that such a reading can tell apart.

use bowling_helper::internal::GIVEN_FRAMES;
use bowling_score::internal::card_of;
use bowling_score::internal::random::{self, FrameKind};
use bowling_score::{Game, Scorecard};
use fastrand::Rng;

/// The kinds of frames 7 and 8.
#[derive(Clone, Copy, Debug)]
pub struct LastTwoFrames {
    seventh: FrameKind,
    eighth: FrameKind,
}

impl LastTwoFrames {
    /// All 64.
    pub fn all() -> impl Iterator<Item = Self> {
        let after = |seventh| FrameKind::ALL.map(|eighth| Self { seventh, eighth });
        FrameKind::ALL.into_iter().flat_map(after)
    }

    /// Six random frames, and then two of these kinds.
    pub fn card(self, rng: &mut Rng) -> Scorecard {
        let mut pins: Vec<u8> = random::card(GIVEN_FRAMES - 2, rng).pins().collect();
        pins.extend(self.seventh.pins(rng));
        pins.extend(self.eighth.pins(rng));
        card_of(pins)
    }
}

/// A game for each bonus after frame 8: none, a spare, a strike and a double.
pub fn each_bonus() -> [Game; 4] {
    let leads: [&[u8]; 4] = [&[0, 0, 0, 0], &[0, 0, 5, 5], &[0, 0, 10], &[10, 10]];
    leads.map(|lead| card_of([&[0; 12], lead].concat()).game())
}
