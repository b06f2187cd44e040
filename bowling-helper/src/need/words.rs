//! Puts the advice for the last two frames into English, as a bowler would say it.

use super::advice::{Advice, Branch, Span};
use super::plan::{Clear, Pins, Plan, Prospect, leaves_one_ball};
use bowling_score::Game;
use tooling::cli::{counted, range};

impl Advice {
    /// Formats this advice for `game` as English text, in lines of at most `width` characters.
    pub fn lines(&self, game: Game, width: usize) -> Vec<String> {
        match self {
            Self::Pins(ways) => vec![pins(ways)],
            Self::ByBall(branches) => {
                let phrases = branches.iter().map(|branch| phrase(game, branch));
                in_lines(phrases.collect(), width)
            }
        }
    }
}

/// Joins `phrases` on one line if they fit in `width` characters, and otherwise puts each on its
/// own line. A phrase that is still too long is broken after its last comma.
fn in_lines(phrases: Vec<String>, width: usize) -> Vec<String> {
    let one_line = phrases.join("; ");
    if one_line.len() <= width {
        return vec![one_line];
    }
    let mut lines = Vec::new();
    for line in phrases.join(";\n").lines() {
        match line.rsplit_once(", ") {
            Some((start, end)) if line.len() > width => {
                lines.extend([format!("{start},"), format!("  {end}")]);
            }
            _ => lines.push(line.to_owned()),
        }
    }
    lines
}

/// Describes how many pins are enough to win, as in "5 pins with the next ball, or 8 with the next
/// two".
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

/// Describes one range of pin counts for the next ball and what the bowler needs after it, as in "a
/// strike, then 5 pins" or "9 or more wins".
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
    let plan = match &branch.prospect {
        Prospect::Won => return format!("{ball} wins"),
        Prospect::Tie => return format!("{ball} can only tie"),
        Prospect::Lost => return format!("{ball} loses"),
        Prospect::Open(plan) => plan,
    };
    let then = if low == 0 && high < all { "" } else { "then " };
    if !branch.pins_carry_over {
        return format!("{ball}, {then}{}", steps(plan));
    }
    let (Pins::InAll(later) | Pins::NextBall(later)) = plan.pins;
    let sum = low + later;
    let rack = match (plan.clears.last(), plan.pins) {
        (None, Pins::InAll(_)) => return format!("{ball}, making {sum} pins in all"),
        (None, Pins::NextBall(_)) => return format!("{ball}, making {sum} with both balls"),
        (Some(Clear::Strike), _) => "strike",
        (Some(Clear::Spare | Clear::TheSpare), _) => "spare",
    };
    let ends_game = game
        .roll(low)
        .is_ok_and(|next| leaves_one_ball(next, &plan.clears));
    let others = match plan.pins {
        _ if ends_game => "the last".to_owned(),
        Pins::InAll(_) => format!("those after the {rack}"),
        Pins::NextBall(_) => format!("the one after the {rack}"),
    };
    let clears = steps(&plan.with_fewer_pins(later));
    format!("{ball}, {then}{clears}, with {sum} or more from this ball and {others}")
}

/// Describes a plan to win in English, as in "a strike, a spare and 5".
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
