//! Draws the boxed scorecard.

use super::{Ball, MAX_BALLS, Note, Scorecard};
use crate::solver::game::FRAMES;
use crate::solver::mark::Mark;
use tooling::cli::{self, clip, printable};

/// Columns for one ball: its mark, in parentheses if it left a split. A narrow card has `S` before that.
const BALL: usize = 3;
const NARROW_BALL: usize = 2;

/// Columns for a whole card: 21 balls and 11 rules.
const fn card_width(ball: usize) -> usize {
    ball * MAX_BALLS + FRAMES as usize + 1
}

/// The bowler's name, unless it is empty, and the boxes. Both bowling programs show them.
pub fn draw(name: &[u8], card: &Scorecard) -> String {
    let frames = card.frames();
    let totals = card.running();
    let size = if cli::columns() < card_width(BALL) {
        NARROW_BALL
    } else {
        BALL
    };
    let rule = |ends| row(ends, size, |_, width| "─".repeat(width));
    let walls = ['│'; 3];

    let mut lines = Vec::new();
    if !name.is_empty() {
        lines.push(clip(&printable(name), card_width(size)));
    }
    lines.push(rule(['┌', '┬', '┐']));
    lines.push(row(walls, size, |index, width| {
        format!("{:^width$}", index + 1)
    }));
    lines.push(rule(['├', '┼', '┤']));
    lines.push(row(walls, size, |index, width| {
        marks(frames.get(index).map_or(&[], Vec::as_slice), size, width)
    }));
    lines.push(row(walls, size, |index, width| match totals[index] {
        Some(total) => format!("{:>width$}", format!("{total} ")),
        None => " ".repeat(width),
    }));
    lines.push(rule(['└', '┴', '┘']));
    lines.join("\n")
}

/// The `balls` of a frame that is `width` columns wide, at `size` columns a ball.
fn marks(balls: &[Ball], size: usize, width: usize) -> String {
    let marks: String = balls.iter().map(|&ball| cell(ball, size)).collect();
    match balls {
        // By custom a strike stands in the corner, where a second ball would.
        [ball] if ball.mark() == Mark::Strike && width == 2 * size => format!("{marks:>width$}"),
        _ => format!("{marks:<width$}"),
    }
}

/// One line of the card. `fill` gets each frame's index and width, at `size` columns a ball.
fn row(
    [left, between, right]: [char; 3],
    size: usize,
    fill: impl Fn(usize, usize) -> String,
) -> String {
    let mut line = String::from(left);
    for index in 0..usize::from(FRAMES) {
        let is_tenth = index + 1 == usize::from(FRAMES);
        line += &fill(index, size * if is_tenth { 3 } else { 2 });
        line.push(if is_tenth { right } else { between });
    }
    line
}

fn cell(ball: Ball, size: usize) -> String {
    match (ball.note, size) {
        (Some(Note::Split), BALL) => format!("({})", ball.symbol()),
        (Some(Note::Split), _) => format!("S{}", ball.symbol()),
        _ => format!("{:size$}", format!(" {}", ball.symbol())),
    }
}
