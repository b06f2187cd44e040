//! What one would tell a bowler in the ninth or tenth frame: one number of pins, or a few cases of the next ball.

use super::plan::{ALL_BALLS, Prospect, enough_pins};
use bowling_score::{FRAMES, Game};
use std::ops::RangeInclusive;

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
    /// What is left after the lowest of those balls. Unless the pins carry over, it is the same after each.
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
        let branches = branches(game, to_beat);
        let is_decided = branches
            .iter()
            .all(|branch| !matches!(branch.prospect, Prospect::Open(_)));
        if !is_decided && enough_pins(game, to_beat, ALL_BALLS).is_some() {
            return Self::Pins(pins_by_span(game, to_beat));
        }
        Self::ByBall(branches)
    }
}

impl Branch {
    /// Adds the next higher ball of `game`, which leaves this `prospect`, if the branch then
    /// still says exactly what each of its balls leaves to do. Returns whether it was added.
    fn extend(&mut self, game: Game, prospect: &Prospect) -> bool {
        let (low, high) = (*self.pins.start(), *self.pins.end());
        let pins = high + 1;
        if self.pins_carry_over || self.prospect != *prospect {
            // A ball that takes all the pins leads to another rack, so it shares no sum with the others.
            let may_carry_over = (self.pins_carry_over || low == high) && pins < game.standing();
            let (true, Prospect::Open(lowest), Prospect::Open(plan), Ok(after_lowest)) =
                (may_carry_over, &self.prospect, prospect, game.roll(low))
            else {
                return false;
            };
            let lowest = lowest.with_last_strike_as_pins(after_lowest);
            if lowest.with_fewer_pins(pins - low) != *plan {
                return false;
            }
            self.prospect = Prospect::Open(lowest);
            self.pins_carry_over = true;
        }
        self.pins = low..=pins;
        true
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

/// Groups consecutive pin counts that one phrase describes exactly, such as 3 to 9. The best come first.
fn branches(game: Game, to_beat: i32) -> Vec<Branch> {
    let mut branches = Vec::<Branch>::new();
    for (pins, next) in game.next_balls() {
        let prospect = Prospect::of(next, to_beat);
        let last = branches.last_mut();
        if !last.is_some_and(|last| last.extend(game, &prospect)) {
            branches.push(Branch {
                pins: pins..=pins,
                prospect,
                pins_carry_over: false,
            });
        }
    }
    branches.reverse();
    branches
}
