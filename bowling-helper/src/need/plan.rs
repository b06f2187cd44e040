//! Works out a plan that is sure to win late in a game, in a bowler's terms, such as "a strike, a
//! spare and 5 pins".

use bowling_score::{Game, PINS};

/// A ball count that means "all the remaining balls". It is more than any game has left.
pub const ALL_BALLS: u8 = u8::MAX;

/// A way to knock down all ten pins of a rack, as one step of a plan to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clear {
    /// Knock down all ten pins with the first ball at a new rack.
    Strike,
    /// Knock down all ten pins of a new rack with two balls, whatever the first ball knocks down.
    Spare,
    /// Knock down the pins that are still standing in the current rack with the next ball.
    TheSpare,
}

/// A way to be sure of winning: the strikes and spares to bowl next, and then the pins to knock
/// down after them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The strikes and spares that the bowler needs in order to win, in the order in which she must
    /// bowl them.
    pub clears: Vec<Clear>,
    /// How many more pins the bowler needs in order to win, once she has bowled the strikes and
    /// spares in `clears`.
    pub pins: Pins,
}

/// The last step of a [`Plan`] to win: how many more pins to knock down, and with which balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pins {
    /// Knock down this many pins in total with all the remaining balls, in any combination.
    InAll(u8),
    /// Knock down this many pins with the very next ball. Because of bonuses, its pins are worth
    /// more than those of later balls.
    NextBall(u8),
}

impl Clear {
    /// Returns `game` after this strike or spare is bowled in the way that scores least, or `None`
    /// if the game is over. For a spare on a new rack, the lowest-scoring way is a miss and then
    /// ten pins.
    fn bowl(self, game: Game) -> Option<Game> {
        let game = match self {
            Self::Spare => game.roll(0).ok()?,
            Self::Strike | Self::TheSpare => game,
        };
        game.roll(game.standing()).ok()
    }
}

/// Returns whether `game` would have exactly one ball left if the bowler went on to bowl the
/// strikes and spares in `clears`.
pub fn leaves_one_ball(game: Game, clears: &[Clear]) -> bool {
    let cleared = clears.iter().try_fold(game, |game, clear| clear.bowl(game));
    let last = cleared.and_then(|game| game.roll(game.standing()).ok());
    last.is_some_and(Game::is_over)
}

impl Plan {
    /// Returns a copy of this advice with one change of wording. If it asks for a strike with the
    /// last ball of `game`, the copy asks for "10 pins" instead.
    pub(super) fn with_last_strike_as_pins(&self, game: Game) -> Self {
        match &self.clears[..] {
            [earlier @ .., Clear::Strike] if leaves_one_ball(game, earlier) => Self {
                clears: earlier.to_vec(),
                pins: Pins::InAll(PINS),
            },
            _ => self.clone(),
        }
    }

    /// Returns a copy of this plan to win in which the number of pins needed at the end is reduced
    /// by `fewer`, but not below zero.
    pub(super) fn with_fewer_pins(&self, fewer: u8) -> Self {
        let pins = match self.pins {
            Pins::NextBall(pins) if pins > fewer => Pins::NextBall(pins - fewer),
            Pins::NextBall(pins) | Pins::InAll(pins) => Pins::InAll(pins.saturating_sub(fewer)),
        };
        let clears = self.clears.clone();
        Self { clears, pins }
    }

    fn strikes(&self) -> usize {
        self.clears
            .iter()
            .filter(|&&clear| clear == Clear::Strike)
            .count()
    }
}

/// Whether a game in its ninth or tenth frame can still be won, and if so, how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The game is won however the remaining balls fall.
    Won,
    /// The game can still be won by following this plan. Of all winning plans, it has the fewest
    /// strikes and then the fewest spares.
    Open(Plan),
    /// The game cannot be won, but the best possible finish ties.
    Tie,
    /// The game is lost however the remaining balls fall.
    Lost,
}

impl Prospect {
    /// Works out whether `game` can still score more than `to_beat`, and if so, how.
    pub fn of(game: Game, to_beat: i32) -> Self {
        match plan(game, to_beat) {
            _ if i32::from(game.score()) > to_beat => Self::Won,
            Some(plan) => Self::Open(plan),
            None if i32::from(game.best_score()) == to_beat => Self::Tie,
            None => Self::Lost,
        }
    }
}

/// Returns the plan that is sure to beat `to_beat` with the fewest strikes and then the fewest
/// spares, or `None` if `game` cannot be won.
fn plan(game: Game, to_beat: i32) -> Option<Plan> {
    if let Some(pins) = pins_without_clearing(game, to_beat) {
        let clears = Vec::new();
        return Some(Plan { clears, pins });
    }
    let ways: &[Clear] = if game.is_fresh_rack() {
        &[Clear::Spare, Clear::Strike]
    } else {
        &[Clear::TheSpare]
    };
    let plans = ways.iter().filter_map(|&clear| {
        let mut plan = plan(clear.bowl(game)?, to_beat)?;
        plan.clears.insert(0, clear);
        Some(plan)
    });
    plans.min_by_key(|plan| (plan.strikes(), plan.clears.len()))
}

/// Returns how many more pins are sure to beat `to_beat` without any strike or spare, or `None` if
/// a strike or a spare is needed.
fn pins_without_clearing(game: Game, to_beat: i32) -> Option<Pins> {
    if let Some(pins) = enough_pins(game, to_beat, ALL_BALLS) {
        return Some(Pins::InAll(pins));
    }
    let wins =
        |&(pins, next): &(u8, Game)| pins < game.standing() && i32::from(next.score()) > to_beat;
    game.next_balls()
        .find(wins)
        .map(|(pins, _)| Pins::NextBall(pins))
}

/// Returns how many pins the next `balls` balls must knock down in total to guarantee a score above
/// `to_beat`. Returns `None` if that is impossible without a strike or a spare.
pub fn enough_pins(game: Game, to_beat: i32, balls: u8) -> Option<u8> {
    let pins = most_pins_that_lose(game, to_beat, balls).map_or(0, |pins| pins + 1);
    (pins <= most_open_pins(game, balls)).then_some(pins)
}

/// Returns the most pins that the next `balls` balls can knock down while the score stays at or
/// below `to_beat`. Returns `None` if the score is already higher.
fn most_pins_that_lose(game: Game, to_beat: i32, balls: u8) -> Option<u8> {
    if i32::from(game.score()) > to_beat {
        return None;
    }
    let Some(later) = balls.checked_sub(1) else {
        return Some(0);
    };
    let pins = game
        .next_balls()
        .filter_map(|(pins, next)| Some(pins + most_pins_that_lose(next, to_beat, later)?));
    Some(pins.max().unwrap_or(0))
}

/// Returns the most pins that the next `balls` balls can knock down without a strike or a spare.
fn most_open_pins(game: Game, balls: u8) -> u8 {
    let pins = game.standing() - 1;
    match game.roll(pins) {
        Ok(next) if balls > 0 => pins + most_open_pins(next, balls - 1),
        _ => 0,
    }
}
