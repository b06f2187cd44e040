//! Explains a solution's wrong answer, and shows how the correct score adds up.

use super::mistakes::bonus_balls;
use bowling_score::Scorecard;
use bowling_score::internal::contest_marks;
use common::joined;
use tooling::cli::clip;

/// Returns a sentence that says how a solution's output lines, `given`, differ from the correct
/// score of `card`.
pub fn reason(card: &Scorecard, given: &[&str]) -> String {
    let right = i64::from(card.game().score());
    let Some(first) = given.first() else {
        return format!("no output, but the game scores {right}");
    };
    let score = match first.trim().parse::<i32>().map(i64::from) {
        Ok(score) if score != right => score,
        Ok(_) => return format!("the score is right, but the output must be just \"{right}\""),
        Err(_) => {
            return format!(
                "\"{}\" is not a score: print only the number",
                clip(first, 40)
            );
        }
    };
    let direction = if score > right { "high" } else { "low" };
    format!("{score} is {} too {direction}", score.abs_diff(right))
}

/// Shows how the score of `card` adds up, with one line for each frame that scores any points.
pub fn frame_by_frame(card: &Scorecard) -> String {
    let marks = contest_marks(card);
    let pins = card.pins().collect::<Vec<_>>();
    let mut text = String::new();
    let mut start = 0;
    for ((number, frame), total) in (1..).zip(card.frames()).zip(card.running()) {
        let end = start + frame.len();
        let counted = &pins[start..end + bonus_balls(frame[frame.len() - 1])];
        if counted.iter().any(|&pins| pins > 0) {
            let sum = joined(counted, " + ");
            let marks = &marks[start..end];
            let total = total.unwrap_or_default();
            text += &format!("frame {number:<2}  {marks:<3}  {sum:<12}  total {total}\n");
        }
        start = end;
    }
    if text.is_empty() {
        "no pins fall".to_owned()
    } else {
        text
    }
}
