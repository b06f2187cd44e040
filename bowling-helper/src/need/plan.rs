//! What is left to do late in a game, in the terms in which a bowler thinks of it.

use bowling_score::Game;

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
    /// The fewest that are enough. They take no further strike or spare.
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

impl Plan {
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
    let cleared = |game: Game| game.roll(game.standing()).ok();
    let ways = if game.is_fresh_rack() {
        // The spare that scores least is the one after a miss.
        vec![
            (Clear::Spare, game.roll(0).ok().and_then(cleared)),
            (Clear::Strike, cleared(game)),
        ]
    } else {
        vec![(Clear::TheSpare, cleared(game))]
    };
    let plans = ways.into_iter().filter_map(|(clear, after)| {
        let mut plan = plan(after?, to_beat)?;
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
