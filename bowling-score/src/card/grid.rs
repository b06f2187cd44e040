//! Draws a scorecard as a grid of boxes, for a terminal.

use super::{Ball, MAX_BALLS, Note, Scorecard};
use crate::solver::game::FRAMES;
use crate::solver::mark::Mark;
use tooling::cli::{self, clip, printable};

/// The width of one ball on a drawn scorecard, in terminal columns. It leaves room for the
/// parentheses that mark a split, as in `(8)`.
const BALL_WIDTH: usize = 3;
/// The width of one ball when the terminal is too narrow for the usual scorecard. A split is then
/// drawn as `S8`.
const NARROW_BALL_WIDTH: usize = 2;

/// Returns the width of a drawn scorecard in terminal columns, given the width of one `ball`. A
/// card has 21 balls and 11 vertical lines.
const fn card_width(ball: usize) -> usize {
    ball * MAX_BALLS + FRAMES as usize + 1
}

/// Returns `card` drawn as a grid of boxes, below the bowler's `name` unless that is empty. Both
/// bowling programs use this.
pub fn draw(name: &[u8], card: &Scorecard) -> String {
    let frames = card.frames();
    let totals = card.running();
    let size = if cli::columns() < card_width(BALL_WIDTH) {
        NARROW_BALL_WIDTH
    } else {
        BALL_WIDTH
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

/// Formats the marks of one frame's `balls`, padded to `width` columns. Each ball takes `size`
/// columns.
fn marks(balls: &[Ball], size: usize, width: usize) -> String {
    let marks: String = balls.iter().map(|&ball| cell(ball, size)).collect();
    match balls {
        // By custom a strike is written in the right corner, where a second ball would be.
        [ball] if ball.mark() == Mark::Strike && width == 2 * size => format!("{marks:>width$}"),
        _ => format!("{marks:<width$}"),
    }
}

/// Builds one line of the drawn scorecard from its three border characters. `fill` is called with
/// each frame's index and width, and returns that frame's text. Each ball takes `size` columns.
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

/// Formats one ball's mark in `size` columns, with a split shown as `(8)` or `S8`.
fn cell(ball: Ball, size: usize) -> String {
    match (ball.note, size) {
        (Some(Note::Split), BALL_WIDTH) => format!("({})", ball.symbol()),
        (Some(Note::Split), _) => format!("S{}", ball.symbol()),
        _ => format!("{:size$}", format!(" {}", ball.symbol())),
    }
}
