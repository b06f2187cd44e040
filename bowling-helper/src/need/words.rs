//! Advice in a bowler's words.

use super::advice::{Advice, Branch, Span};
use super::plan::{Clear, Pins, Plan, Prospect};
use bowling_score::Game;
use common::internal::cli::{counted, range};

/// Short phrases share a line, so that no advice takes more than so many.
const MAX_LINES: usize = 3;

impl Advice {
    /// The advice for this `game`, in lines of at most this `width`.
    pub fn lines(&self, game: Game, width: usize) -> Vec<String> {
        match self {
            Self::Pins(ways) => vec![pins(ways)],
            Self::ByBall(branches) => {
                let phrases = branches.iter().map(|branch| phrase(game, branch));
                in_few_lines(phrases.collect(), width)
            }
        }
    }
}

/// Puts `phrases` on one line of this `width`, or else each on its own, as far as there are lines.
fn in_few_lines(phrases: Vec<String>, width: usize) -> Vec<String> {
    let one_line = phrases.join("; ");
    if one_line.len() <= width {
        return vec![one_line];
    }
    let mut lines = phrases;
    while lines.len() > MAX_LINES
        && let Some(index) = lines
            .windows(2)
            .rposition(|pair| pair.join("; ").len() < width)
    {
        let second = lines.remove(index + 1);
        lines[index] = format!("{}; {second}", lines[index]);
    }
    lines
}

/// Says which pins are enough, as in "5 pins with the next ball, or 8 with the next two".
fn pins(ways: &[(Span, u8)]) -> String {
    if let [(_, 1)] = ways {
        return "1 pin, with any ball".to_owned();
    }
    let mut text = String::new();
    for (index, &(span, pins)) in ways.iter().enumerate() {
        text += &match index {
            0 => counted(pins, "pin"),
            _ if index + 1 < ways.len() => format!(", {pins}"),
            _ => format!(", or {pins}"),
        };
        text += match span {
            Span::One => " with the next ball",
            Span::Two if index == 0 => " with the next two balls",
            Span::Two => " with the next two",
            Span::All => " in all",
        };
    }
    text
}

/// Says what is left after the next balls of a `branch`.
fn phrase(game: Game, branch: &Branch) -> String {
    let (low, high) = (*branch.pins.start(), *branch.pins.end());
    let all = game.standing();
    let ball = match low {
        0 if high == all => "any ball".to_owned(),
        0 => "anything else".to_owned(),
        _ if low == all && game.is_fresh_rack() => "a strike".to_owned(),
        _ if low == all => "the spare".to_owned(),
        _ if high == all => format!("{low} or more"),
        _ => range(low, high),
    };
    match &branch.prospect {
        Prospect::Won => format!("{ball} wins"),
        Prospect::Tie => format!("{ball} can only tie"),
        Prospect::Lost => format!("{ball} loses"),
        Prospect::Open(plan) if branch.pins_carry_over => match plan.pins {
            Pins::InAll(pins) => format!("{ball}, making {} pins in all", low + pins),
            Pins::NextBall(pins) => format!("{ball}, making {} with both balls", low + pins),
        },
        Prospect::Open(plan) if low == 0 && high < all => format!("{ball}, {}", steps(plan)),
        Prospect::Open(plan) => format!("{ball}, then {}", steps(plan)),
    }
}

/// A plan in words, as in "a strike, a spare and 5".
fn steps(Plan { clears, pins }: &Plan) -> String {
    let name = |run: &[Clear]| match run {
        [Clear::TheSpare] => "the spare".to_owned(),
        [Clear::Spare] => "a spare".to_owned(),
        [Clear::Strike] => "a strike".to_owned(),
        _ => format!("{} strikes", run.len()),
    };
    let runs = clears.chunk_by(|&left, &right| left == Clear::Strike && right == Clear::Strike);
    let mut steps: Vec<_> = runs.map(name).collect();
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
