//! Works out the advice for a bowler in the ninth or tenth frame: either a number of pins that is
//! enough, or what remains to be done after each possible next ball.

use super::plan::{ALL_BALLS, Prospect, enough_pins};
use bowling_score::{FRAMES, Game};
use std::ops::RangeInclusive;

/// Advice on how to win a game that is still undecided in its ninth or tenth frame.
#[derive(Debug)]
pub enum Advice {
    /// No strike or spare is needed. Each entry is a number of balls and the pins that are sure to
    /// win if those balls knock them down. Entries with fewer balls come first and need fewer pins.
    Pins(Vec<(Span, u8)>),
    /// What remains to be done depends on the next ball. There is one entry for each range of pin
    /// counts, with the highest counts first.
    ByBall(Vec<Branch>),
}

/// How many of the upcoming balls count towards a target, as in "8 pins with the next two balls".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// Only the next ball counts towards the target.
    One,
    /// The next two balls count towards the target.
    Two,
    /// All the remaining balls of the game count towards the target.
    All,
}

/// One part of the advice to a bowler: a range of pin counts for the next ball, and what she still
/// needs after such a ball.
#[derive(Debug)]
pub struct Branch {
    /// The pin counts of the next ball that this part of the advice covers.
    pub pins: RangeInclusive<u8>,
    /// What the bowler still needs after the lowest pin count in `pins`. Unless `pins_carry_over`
    /// is set, she needs the same after every count in that range.
    pub prospect: Prospect,
    /// Whether each extra pin on the next ball means that one pin fewer is needed afterwards, as in
    /// "3 to 9, making 12 pins in all".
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
    /// Tries to extend this branch's range of pin counts by the next higher count, which leaves the
    /// bowler with `prospect`. That succeeds only if one phrase of advice is still exact for every
    /// count in the range. Returns whether the range was extended.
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

/// Returns how many pins are sure to win with the next ball, with the next two balls, and with all
/// the remaining balls. A shorter span is left out unless it needs fewer pins than the longer ones.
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
