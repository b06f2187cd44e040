//! Works out the advice for a bowler in the ninth or tenth frame: either a number of pins that is
//! enough, or what remains to be done after each possible next ball.

use super::plan::{ALL_BALLS, Prospect, enough_pins};
use bowling_score::{FRAMES, Game};
use std::ops::RangeInclusive;

/// Advice on how to win a game that is still undecided in its ninth or tenth frame.
#[derive(Debug)]
pub enum Advice {
    /// The bowler can win without a strike or a spare. Each entry is one way to do so, such as "8
    /// pins with the next two balls". The ways with fewer balls come first.
    Pins(Vec<(Span, u8)>),
    /// What the bowler needs depends on how many pins her next ball knocks down. Each entry has the
    /// advice for one range of results, such as 3 to 9 pins, and the best results come first.
    ByBall(Vec<Branch>),
}

/// How many of the upcoming balls count towards a target, as in "8 pins with the next two balls".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// The pins that the bowler needs must fall with the next ball.
    One,
    /// The pins that the bowler needs must fall with the next two balls together.
    Two,
    /// The pins that the bowler needs may fall with any of the game's remaining balls.
    All,
}

/// One case in the advice on how to win, such as "if the next ball knocks down 3 to 9 pins, you
/// then need a spare and a strike".
#[derive(Debug)]
pub struct Branch {
    /// The pin counts of the next ball that this part of the advice covers.
    pub pins: RangeInclusive<u8>,
    /// What the bowler must do to win after the next ball. If that varies within the range `pins`,
    /// this is what she needs after the lowest number.
    pub prospect: Prospect,
    /// Whether a better next ball reduces the pins needed later, one for one. That is the case in
    /// advice such as "13 pins from this ball and the last one".
    pub pins_carry_over: bool,
}

impl Span {
    /// Returns the number of balls in this span. For "all remaining balls", returns a number larger
    /// than any game has left.
    pub fn balls(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::All => ALL_BALLS,
        }
    }
}

impl Advice {
    /// Works out the advice for `game`, which must score more than `to_beat` to win.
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
    /// Tries to widen this piece of advice to one more result of the next ball, for example from "3
    /// to 8 pins" to "3 to 9 pins". `prospect` is what the bowler would still need after that
    /// result.
    ///
    /// Returns `false`, and changes nothing, if a single sentence could not describe the wider
    /// range exactly.
    fn extend(&mut self, game: Game, prospect: &Prospect) -> bool {
        let (low, high) = (*self.pins.start(), *self.pins.end());
        let pins = high + 1;
        if self.pins_carry_over || self.prospect != *prospect {
            // A ball that clears the rack leads to a new rack, so its pins never carry over.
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

/// Returns how many pins guarantee a win, as in "5 with the next ball, or 8 with the next two".
/// There can be a number for the next ball, for the next two, and for all remaining balls. One is
/// omitted if the same number of pins would do with more balls.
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

/// Groups consecutive pin counts of the next ball that lead to the same advice, such as 3 to 9. The
/// groups with the most pins come first.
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
