//! What one would tell a bowler in the ninth or tenth frame: one number of pins, or a few cases of the next ball.

use super::plan::{ALL_BALLS, Clear, Prospect, enough_pins};
use bowling_score::{FRAMES, Game};
use std::ops::RangeInclusive;

/// More cases than this are not taken in at the lanes, so those that are alike are joined.
const MAX_CASES: usize = 3;

/// What it takes to win a game that is still open.
#[derive(Debug)]
pub enum Advice {
    /// No strike or spare is needed, and each of these numbers of pins wins. Fewer balls need fewer pins.
    Pins(Vec<(Span, u8)>),
    /// The next ball decides what is left to do. The best comes first.
    ByBall(Vec<Branch>),
}

/// The balls that are to take some pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// The next ball.
    One,
    /// The next two balls.
    Two,
    /// All that are left.
    All,
}

/// What the game holds after some next balls.
#[derive(Debug)]
pub struct Branch {
    /// The pins that the next ball takes.
    pub pins: RangeInclusive<u8>,
    /// What the lowest of those balls leaves. A better one may leave less to do.
    pub prospect: Prospect,
    /// Whether each pin more with this ball is one fewer to take after it.
    pub pins_carry_over: bool,
}

impl Span {
    /// The number of balls.
    pub fn balls(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::All => ALL_BALLS,
        }
    }
}

impl Advice {
    /// The advice for a `game` that must score more than `to_beat`.
    pub fn new(game: Game, to_beat: i32) -> Self {
        let mut branches = branches(game, to_beat);
        let is_decided = branches.iter().all(|branch| branch.clears().is_none());
        if !is_decided && enough_pins(game, to_beat, ALL_BALLS).is_some() {
            return Self::Pins(pins_by_span(game, to_beat));
        }
        while branches.len() > MAX_CASES
            && let Some(index) = likest_pair(&branches, game.standing())
        {
            let better = branches.remove(index);
            let joined = &mut branches[index];
            joined.pins = *joined.pins.start()..=*better.pins.end();
            joined.pins_carry_over = joined.clears().is_some_and(<[_]>::is_empty);
        }
        Self::ByBall(branches)
    }
}

impl Branch {
    /// The racks that are still to be cleared, if the game is open.
    fn clears(&self) -> Option<&[Clear]> {
        match &self.prospect {
            Prospect::Open(plan) => Some(&plan.clears),
            _ => None,
        }
    }
}

/// The pins that are enough with each span of balls, but for a span that needs no fewer than a longer one.
fn pins_by_span(game: Game, to_beat: i32) -> Vec<(Span, u8)> {
    // Without a strike or a spare, the tenth frame ends after two balls.
    let spans: &[Span] = if game.frame() < FRAMES {
        &[Span::All, Span::Two, Span::One]
    } else {
        &[Span::Two, Span::One]
    };
    let mut ways = Vec::new();
    for &span in spans {
        if let Some(pins) = enough_pins(game, to_beat, span.balls())
            && ways.first().is_none_or(|&(_, longer)| pins < longer)
        {
            ways.insert(0, (span, pins));
        }
    }
    ways
}

/// A branch for each run of next balls that leave the same to do, from the best ball down.
fn branches(game: Game, to_beat: i32) -> Vec<Branch> {
    let mut branches = Vec::<Branch>::new();
    for (pins, next) in game.next_balls() {
        let prospect = Prospect::of(next, to_beat);
        match branches.last_mut() {
            Some(last) if last.prospect == prospect => last.pins = *last.pins.start()..=pins,
            _ => branches.push(Branch {
                pins: pins..=pins,
                prospect,
                pins_carry_over: false,
            }),
        }
    }
    branches.reverse();
    branches
}

/// The index of the first of two `branches` that are best told as one: those that leave the same racks to clear, or
/// else both leave some. The lowest balls are the least likely, and are joined first.
fn likest_pair(branches: &[Branch], standing: u8) -> Option<usize> {
    let pairs = branches.windows(2).enumerate();
    let joinable = pairs.filter_map(|(index, pair)| {
        let (better, worse) = (pair[0].clears()?, pair[1].clears()?);
        // A ball that takes all the pins leads to another rack.
        let is_same_rack = *pair[0].pins.end() < standing;
        (is_same_rack && better.is_empty() == worse.is_empty()).then_some((better == worse, index))
    });
    joinable.max().map(|(_, index)| index)
}
