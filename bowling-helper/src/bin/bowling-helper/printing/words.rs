//! What is left to do after each next ball, in a bowler's words.

use bowling_helper::internal::{Clear, Plan, Prospect};
use bowling_score::Game;
use common::internal::cli::counted;

/// A phrase for each run of next balls that leave the same to do, from the best ball down.
pub fn after_each_ball(game: Game, to_beat: i32) -> Vec<String> {
    let mut prospects: Vec<_> = game
        .next_balls()
        .map(|(pins, next)| (pins, Prospect::of(next, to_beat)))
        .collect();
    prospects.reverse();
    let clear = if game.is_fresh_rack() {
        "a strike"
    } else {
        "the spare"
    };
    let runs: Vec<_> = prospects.chunk_by(|(_, a), (_, b)| a == b).collect();
    let phrase = |run: &&[(u8, Prospect)]| {
        let (high, prospect) = &run[0];
        let low = run[run.len() - 1].0;
        let is_rest = low == 0 && runs.len() > 1;
        let ball = match (*high == game.standing(), low) {
            (true, 0) => "any ball".to_owned(),
            (true, _) if low == *high => clear.to_owned(),
            (true, _) => format!("{low} or more"),
            (false, 0) => "anything else".to_owned(),
            (false, _) if low == *high => low.to_string(),
            (false, _) => format!("{low} to {high}"),
        };
        match prospect {
            Prospect::Won => format!("{ball} wins"),
            Prospect::Tie => format!("{ball} can only tie"),
            Prospect::Lost => format!("{ball} loses"),
            Prospect::Open(plan) => format!(
                "{ball}, {}{}",
                if is_rest { "" } else { "then " },
                steps(plan)
            ),
        }
    };
    runs.iter().map(phrase).collect()
}

fn steps(Plan { clears, pins }: &Plan) -> String {
    let name = |clear: &Clear| match clear {
        Clear::Strike => "a strike",
        Clear::Spare => "a spare",
        Clear::TheSpare => "the spare",
    };
    let mut steps: Vec<_> = clears.iter().map(name).map(str::to_owned).collect();
    steps.extend((*pins > 0).then(|| pins.to_string()));
    match &steps[..] {
        _ if clears.is_empty() => counted(*pins, "pin"),
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => steps.concat(),
    }
}
