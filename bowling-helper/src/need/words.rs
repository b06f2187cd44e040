//! What is left to do after each next ball, in a bowler's words.

use super::plan::{Clear, Pins, Plan, Prospect};
use bowling_score::Game;
use common::internal::cli::{counted, range};

/// A phrase for each run of next balls that leave the same to do, from the best ball down.
pub fn after_each_ball(game: Game, to_beat: i32) -> Vec<String> {
    let mut prospects: Vec<_> = game
        .next_balls()
        .map(|(pins, next)| (pins, Prospect::of(next, to_beat)))
        .collect();
    prospects.reverse();
    let runs = prospects.chunk_by(|(_, a), (_, b)| a == b);
    runs.map(|run| {
        let (high, prospect) = &run[0];
        let (low, _) = run[run.len() - 1];
        phrase(game, low, *high, prospect)
    })
    .collect()
}

/// Says what is left after a next ball of `low` to `high` pins.
fn phrase(game: Game, low: u8, high: u8, prospect: &Prospect) -> String {
    let all = game.standing();
    let ball = match low {
        0 if high == all => "any ball".to_owned(),
        0 => "anything else".to_owned(),
        _ if low == all && game.is_fresh_rack() => "a strike".to_owned(),
        _ if low == all => "the spare".to_owned(),
        _ if high == all => format!("{low} or more"),
        _ => range(low, high),
    };
    match prospect {
        Prospect::Won => format!("{ball} wins"),
        Prospect::Tie => format!("{ball} can only tie"),
        Prospect::Lost => format!("{ball} loses"),
        Prospect::Open(plan) if low == 0 && high < all => format!("{ball}, {}", steps(plan)),
        Prospect::Open(plan) => format!("{ball}, then {}", steps(plan)),
    }
}

/// A plan in words, as in "a strike, a spare and 5".
fn steps(Plan { clears, pins }: &Plan) -> String {
    let name = |clear: &Clear| match clear {
        Clear::Strike => "a strike",
        Clear::Spare => "a spare",
        Clear::TheSpare => "the spare",
    };
    let mut steps: Vec<_> = clears.iter().map(name).map(str::to_owned).collect();
    match *pins {
        Pins::InAll(pins) if clears.is_empty() => steps.push(counted(pins, "pin")),
        Pins::InAll(0) => {}
        Pins::InAll(pins) => steps.push(pins.to_string()),
        Pins::NextBall(pins) => steps.push(format!("{pins} on the next ball")),
    }
    match &steps[..] {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => steps.concat(),
    }
}
