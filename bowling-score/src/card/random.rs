//! Generates games for the judges, the tests and the benchmarks: seeded random games, every way to
//! finish a game, and simplified versions of a game.

use crate::card::{Ball, Scorecard, card_of};
use crate::solver::game::{FRAMES, Game, PINS};
use crate::solver::mark::Mark;
use fastrand::Rng;

/// Returns a random scorecard of `frames` frames, including any extra balls of a tenth frame.
///
/// Each card gets a random skill level, so that games range from poor to nearly perfect and the
/// CPU's branch predictor cannot learn them in a benchmark.
pub fn card(frames: u8, rng: &mut Rng) -> Scorecard {
    let mut card = Scorecard::default();
    let skill = rng.u8(..60);
    while card.game().frame() <= frames {
        let standing = card.game().standing();
        let pins = if rng.u8(..100) < skill {
            standing
        } else {
            rng.u8(..=standing)
        };
        if card.bowl(Mark::Count(pins), None).is_err() {
            break;
        }
    }
    card
}

/// A category of frame for generating tests. A wrong solution that looks at single balls instead of
/// frames may handle one category correctly and another incorrectly.
#[derive(Clone, Copy, Debug)]
pub enum FrameKind {
    /// A strike: ten pins with the first ball.
    Strike,
    /// A miss and then ten pins. One ball knocks down all ten, but the frame is only a spare.
    GutterSpare,
    /// Five pins and five pins, the only spare whose two balls are equal.
    Fives,
    /// Any spare other than `0 10` and `5 5`, such as `7 3`.
    OtherSpare,
    /// Two balls that both knock down no pins.
    Misses,
    /// Some pins and then a miss, such as `7 0`. If a strike follows, the miss and the strike add
    /// up to ten and look like a spare.
    SecondMissed,
    /// A miss and then some pins, such as `0 7`. If a strike comes before, the strike and the miss
    /// add up to ten and look like a spare.
    FirstMissed,
    /// A frame in which both balls hit pins but some pins are left standing, such as `7 2`.
    OtherOpen,
}

impl FrameKind {
    /// All eight kinds of frame.
    pub const ALL: [Self; 8] = [
        Self::Strike,
        Self::GutterSpare,
        Self::Fives,
        Self::OtherSpare,
        Self::Misses,
        Self::SecondMissed,
        Self::FirstMissed,
        Self::OtherOpen,
    ];

    /// Returns the pin count of each ball in a random frame of this kind.
    pub fn pins(self, rng: &mut Rng) -> Vec<u8> {
        match self {
            Self::Strike => vec![PINS],
            Self::GutterSpare => vec![0, PINS],
            Self::Fives => vec![5, 5],
            Self::OtherSpare => {
                let first = [1, 2, 3, 4, 6, 7, 8, 9][rng.usize(..8)];
                vec![first, PINS - first]
            }
            Self::Misses => vec![0, 0],
            Self::SecondMissed => vec![rng.u8(1..PINS), 0],
            Self::FirstMissed => vec![0, rng.u8(1..PINS)],
            Self::OtherOpen => {
                let first = rng.u8(1..PINS - 1);
                vec![first, rng.u8(1..PINS - first)]
            }
        }
    }
}

/// Returns an endless sequence of random finished games. The same seed yields the same games.
pub fn games(seed: u64) -> impl Iterator<Item = Scorecard> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || card(FRAMES, &mut rng))
}

/// Returns every sequence of pin counts that finishes `game`, in lexicographic order. The list is
/// huge unless the game is nearly over.
pub fn finishes(game: Game) -> Vec<Vec<u8>> {
    if game.is_over() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (pins, next) in game.next_balls() {
        for rest in finishes(next) {
            all.push([&[pins], &rest[..]].concat());
        }
    }
    all
}

/// Returns simpler versions of `card`, for shrinking a failing test. In each version, one frame
/// that had pins is replaced by two misses.
pub fn each_frame_missed(card: &Scorecard) -> impl Iterator<Item = Scorecard> {
    let frames = card.frames();
    let cards = (0..frames.len()).map(move |index| {
        let mut frames = frames.clone();
        frames[index] = vec![Ball::default(); 2];
        card_of(frames.concat().iter().map(|ball| ball.pins))
    });
    cards.filter(move |simpler| simpler != card)
}
