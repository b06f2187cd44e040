//! Formats a scorecard as one line of marks.

use super::{Ball, Note, Scorecard};
use crate::solver::mark::Mark;

/// Formats `card` in score-sheet marks with a space between frames, such as `X 7/ 9-`. The first
/// `skipped` balls are left out.
pub fn sheet_marks(card: &Scorecard, skipped: usize) -> String {
    let mut text = String::new();
    for ball in card.balls().skip(skipped) {
        if ball.before.is_fresh_rack() && !ball.before.is_fill() && !text.is_empty() {
            text.push(' ');
        }
        text.push(ball.symbol());
    }
    text
}

/// Formats `card` in the contest's marks, such as `S7P9-`.
pub fn contest_marks(card: &Scorecard) -> String {
    let symbol = |ball: Ball| match ball.mark() {
        Mark::Strike => 'S',
        Mark::Spare => 'P',
        Mark::Count(_) => Ball { note: None, ..ball }.symbol(),
    };
    card.balls().map(symbol).collect()
}

/// Formats a game as a line such as `Mina: X 7/ 9-`, which parses back to the same name, balls,
/// splits and fouls.
pub fn typed_line(name: &[u8], card: &Scorecard) -> Vec<u8> {
    let mut words = Vec::new();
    if !name.is_empty() {
        words.push([name, b":"].concat());
    }
    for frame in card.frames() {
        let marks: String = frame.into_iter().map(typed_symbol).collect();
        words.push(marks.into_bytes());
    }
    words.join(&b' ')
}

/// Returns the character for `ball` in a line that will be parsed again. A split is written as a
/// circled digit, such as `⑧`, because the other ways to mark a split can be ambiguous.
fn typed_symbol(ball: Ball) -> char {
    match ball.note {
        Some(Note::Split) => ('①'..='⑨')
            .nth(usize::from(ball.pins) - 1)
            .unwrap_or(ball.symbol()),
        _ => ball.symbol(),
    }
}
