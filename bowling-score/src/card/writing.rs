//! Writes a card down in each notation.

use super::{Ball, Note, Scorecard};
use crate::solver::mark::Mark;

/// The balls after the first `skipped`, in sheet marks with the frames apart.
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

/// The game in the contest's notation.
pub fn contest_marks(card: &Scorecard) -> String {
    let symbol = |ball: Ball| match ball.mark() {
        Mark::Strike => 'S',
        Mark::Spare => 'P',
        Mark::Count(_) => Ball { note: None, ..ball }.symbol(),
    };
    card.balls().map(symbol).collect()
}

/// A game that reads back as itself, with its name, splits and fouls.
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

/// Of the ways to mark a split, only a circled count has one reading in any line.
fn typed_symbol(ball: Ball) -> char {
    match ball.note {
        Some(Note::Split) => ('①'..='⑨')
            .nth(usize::from(ball.pins) - 1)
            .unwrap_or(ball.symbol()),
        _ => ball.symbol(),
    }
}
