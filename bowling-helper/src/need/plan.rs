//! What is left to do late in a game, in the terms in which a bowler thinks of it.

use bowling_score::{Game, PINS};

/// More balls than any game has left.
pub const ALL_BALLS: u8 = u8::MAX;

/// A rack to clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clear {
    /// With its first ball.
    Strike,
    /// With two balls, whatever the first takes.
    Spare,
    /// With the second ball, which is next.
    TheSpare,
}

/// A way to be sure of the win: the next racks to clear, and then the pins to take after those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// In order.
    pub clears: Vec<Clear>,
    /// The fewest that are enough after those racks.
    pub pins: Pins,
}

/// The last step of a [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pins {
    /// So many with all the balls that are left, however they fall.
    InAll(u8),
    /// So many with the next ball, which counts more often than the later ones.
    NextBall(u8),
}

impl Clear {
    /// Returns `game` after this rack is cleared in the way that scores least. For a spare, that
    /// is after a miss.
    fn bowl(self, game: Game) -> Option<Game> {
        let game = match self {
            Self::Spare => game.roll(0).ok()?,
            Self::Strike | Self::TheSpare => game,
        };
        game.roll(game.standing()).ok()
    }
}

/// Returns whether `game` has exactly one ball left after these `clears`.
pub fn leaves_one_ball(game: Game, clears: &[Clear]) -> bool {
    let cleared = clears.iter().try_fold(game, |game, clear| clear.bowl(game));
    let last = cleared.and_then(|game| game.roll(game.standing()).ok());
    last.is_some_and(Game::is_over)
}

impl Plan {
    /// Returns this plan for `game`, with a strike on the game's last ball counted as ten pins.
    pub(super) fn with_last_strike_as_pins(&self, game: Game) -> Self {
        match &self.clears[..] {
            [earlier @ .., Clear::Strike] if leaves_one_ball(game, earlier) => Self {
                clears: earlier.to_vec(),
                pins: Pins::InAll(PINS),
            },
            _ => self.clone(),
        }
    }

    /// Returns this plan with up to so many `fewer` pins in its last step.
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

/// What a game in its ninth or tenth frame holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// Every finish wins.
    Won,
    /// Some do. Of the plans, this has the fewest strikes and then the fewest spares.
    Open(Plan),
    /// None wins, and the best ties.
    Tie,
    /// All lose.
    Lost,
}

impl Prospect {
    /// The prospect of `game`, which must score more than `to_beat`.
    pub fn of(game: Game, to_beat: i32) -> Self {
        match plan(game, to_beat) {
            _ if i32::from(game.score()) > to_beat => Self::Won,
            Some(plan) => Self::Open(plan),
            None if i32::from(game.best_score()) == to_beat => Self::Tie,
            None => Self::Lost,
        }
    }
}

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

/// The pins that are sure to win without a strike or a spare, if there are such.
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

/// The fewest pins that are sure to win if the next so many `balls` take them, however they fall. It is `None` if
/// that would take a strike or a spare.
pub fn enough_pins(game: Game, to_beat: i32, balls: u8) -> Option<u8> {
    let pins = most_pins_that_lose(game, to_beat, balls).map_or(0, |pins| pins + 1);
    (pins <= most_open_pins(game, balls)).then_some(pins)
}

/// The most pins that so many `balls` can take and still not have won.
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

/// The most pins that so many `balls` can take without clearing a rack.
fn most_open_pins(game: Game, balls: u8) -> u8 {
    let pins = game.standing() - 1;
    match game.roll(pins) {
        Ok(next) if balls > 0 => pins + most_open_pins(next, balls - 1),
        _ => 0,
    }
}
