//! Recognizes frames that are typed with a dash between their balls, such as `7-2`.
//!
//! A dash means a miss, so `7-2` would otherwise be parsed as three balls and shift the rest of the
//! game.

use super::ball::WrittenBall;
use crate::solver::game::PINS;
use crate::solver::mark::Mark;

/// Returns whether `text` is two balls that fit in one frame, with a dash between them.
pub fn is_dashed_frame(text: &[char]) -> bool {
    let Some(dash) = text.iter().position(|&c| c == '-') else {
        return false;
    };
    let (first, second) = (&text[..dash], &text[dash + 1..]);
    let mark = |text| WrittenBall::whole(text).map(|written| written.mark);
    match (mark(first), mark(second)) {
        _ if second == ['-'] => false,
        (Some(Mark::Count(first)), Some(Mark::Count(second))) => first + second <= PINS,
        (Some(Mark::Count(first)), Some(Mark::Spare)) => first < PINS,
        _ => false,
    }
}

/// Returns the error message for a `frame` typed with a dash between its balls, such as `7-2`. The
/// message shows the correct spelling.
pub fn message(frame: &str) -> String {
    let spelling = match frame.split_once('-') {
        Some(("10", _)) => "X".to_owned(),
        Some((first, "10")) => format!("{first}/"),
        Some((first, "0")) => format!("{first}-"),
        _ => frame.replace('-', ""),
    };
    format!("a dash is a miss, so write the frame {frame} as {spelling}")
}
