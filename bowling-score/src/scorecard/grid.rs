//! Draws the boxed scorecard.

use super::{Ball, MAX_BALLS, Note, Scorecard};
use crate::solver::game::FRAMES;
use crate::solver::mark::Mark;
use common::internal::cli::{clip, printable};

/// Columns for one ball: its mark, in parentheses if it left a split.
const BALL: usize = 3;

/// Columns for the whole card: 21 balls and 11 rules.
const WIDTH: usize = BALL * MAX_BALLS + FRAMES as usize + 1;

/// The bowler's name, unless it is empty, and the boxes. Both bowling programs show them.
pub fn draw(name: &[u8], card: &Scorecard) -> String {
    let (frames, totals) = (card.frames(), card.running());
    let rule = |ends| row(ends, |_, width| "─".repeat(width));
    let numbers = row(['│'; 3], |index, width| format!("{:^width$}", index + 1));
    let marks = row(['│'; 3], |index, width| {
        let balls = frames.get(index).map_or(&[][..], Vec::as_slice);
        let marks: String = balls.iter().map(|&ball| cell(ball)).collect();
        match balls {
            // By custom a strike stands in the corner, where a second ball would.
            [ball] if ball.mark() == Mark::Strike && width == 2 * BALL => {
                format!("{marks:>width$}")
            }
            _ => format!("{marks:<width$}"),
        }
    });
    let totals = row(['│'; 3], |index, width| {
        let total = totals[index].map(|total| format!("{total} "));
        format!("{:>width$}", total.unwrap_or_default())
    });
    let (top, middle, bottom) = (['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']);
    let boxes = [
        rule(top),
        numbers,
        rule(middle),
        marks,
        totals,
        rule(bottom),
    ];
    let name = (!name.is_empty()).then(|| clip(&printable(name), WIDTH));
    Vec::from_iter(name.into_iter().chain(boxes)).join("\n")
}

/// One line of the card. `fill` gets each frame's index and width.
fn row([left, between, right]: [char; 3], fill: impl Fn(usize, usize) -> String) -> String {
    let mut line = String::from(left);
    for index in 0..usize::from(FRAMES) {
        let is_tenth = index + 1 == usize::from(FRAMES);
        line += &fill(index, BALL * if is_tenth { 3 } else { 2 });
        line.push(if is_tenth { right } else { between });
    }
    line
}

fn cell(ball: Ball) -> String {
    match ball.note {
        Some(Note::Split) => format!("({})", ball.symbol()),
        _ => format!(" {} ", ball.symbol()),
    }
}
