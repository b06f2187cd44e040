//! Seeded games, all finishes and simpler games, for the judges, the tests and the benchmarks.

use crate::card::{Ball, Scorecard, card_of};
use crate::solver::game::{FRAMES, Game, PINS};
use crate::solver::mark::Mark;
use fastrand::Rng;

/// A card of `frames` frames, with the fill balls of a tenth. Each card draws its own skill, so
/// that games range from poor to near perfect and no branch predictor learns them.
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

/// A kind of frame. A wrong solution that looks at balls, and not at frames, may tell any two apart.
#[derive(Clone, Copy, Debug)]
pub enum FrameKind {
    /// `10`
    Strike,
    /// `0 10`: ten pins with one ball, and yet no strike.
    GutterSpare,
    /// `5 5`: the one spare whose balls are alike.
    Fives,
    /// Such as `7 3`.
    OtherSpare,
    /// `0 0`
    Misses,
    /// `n 0`, which makes ten with a strike after it.
    SecondMissed,
    /// `0 n`, which makes ten with a strike before it.
    FirstMissed,
    /// Such as `7 2`.
    OtherOpen,
}

impl FrameKind {
    /// All eight.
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

    /// The pins of a random frame of this kind.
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

/// Endless finished games, the same ones for the same seed.
pub fn games(seed: u64) -> impl Iterator<Item = Scorecard> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || card(FRAMES, &mut rng))
}

/// Every way to finish `game`, in lexicographic order. Only late in a game are they few.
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

/// For each frame with any pins in it, the card with two misses in that frame's place.
pub fn each_frame_missed(card: &Scorecard) -> impl Iterator<Item = Scorecard> {
    let frames = card.frames();
    let cards = (0..frames.len()).map(move |index| {
        let mut frames = frames.clone();
        frames[index] = vec![Ball::default(); 2];
        card_of(frames.concat().iter().map(|ball| ball.pins))
    });
    cards.filter(move |simpler| simpler != card)
}
