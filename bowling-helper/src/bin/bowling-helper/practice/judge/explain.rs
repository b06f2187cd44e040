//! Explains in bowling terms why a solution's answer is wrong.

use super::Question;
use bowling_helper::first_win;
use bowling_score::{Game, IllegalBall, PINS};
use std::cmp::Ordering;
use tooling::cli::{clip, counted, spaced};

/// The explanation for an answer that is right except for its spacing.
const EXACT: &str = "the answer is right, but the format is exact: \
                     one space before each word or ball, and none after the last";

/// Explains why the output line `line` is not the right answer to `question`, the case with the
/// given number. `line` is `None` if the solution's output ended too early.
pub fn reason(question: &Question, number: usize, line: Option<&str>) -> String {
    let Some(line) = line else {
        return "the output ends before its line".to_owned();
    };
    let label = format!("Case {number}:");
    let Some(answer) = line.strip_prefix(&label) else {
        return format!(
            "its line must start with \"{label} \", not \"{}\"",
            clip(line, 20)
        );
    };
    let game = question.card.game();
    let opponent = question.opponent;
    let first: Option<Vec<_>> = first_win(game, opponent).map(Iterator::collect);
    if answer.trim() == "impossible" {
        return match first {
            Some(first) => format!("says impossible, but {} beats {opponent}", spaced(&first)),
            None => EXACT.to_owned(),
        };
    }
    let Ok(balls) = answer
        .split_whitespace()
        .map(str::parse::<u8>)
        .collect::<Result<Vec<u8>, _>>()
    else {
        return format!(
            "\"{}\" is neither balls nor \"impossible\"",
            clip(answer.trim(), 30)
        );
    };
    let score = match bowl(game, &balls) {
        Ok(score) => score,
        Err(reason) => return reason,
    };
    let hopeless = if first.is_none() {
        ": it is impossible"
    } else {
        ""
    };
    match (score.cmp(&opponent), first) {
        (Ordering::Equal, _) => format!("ties at {score}, and a tie does not win{hopeless}"),
        (Ordering::Greater, Some(first)) if first == balls => EXACT.to_owned(),
        (Ordering::Greater, Some(first)) => format!("wins, but {} comes first", spaced(&first)),
        _ => format!("scores {score} and loses to {opponent}{hopeless}"),
    }
}

/// Plays `balls` in `game` and returns the final score. Returns an explanation instead if a ball is
/// illegal or the game is left unfinished.
fn bowl(mut game: Game, balls: &[u8]) -> Result<u16, String> {
    let part = |game: Game| {
        if game.is_fill() {
            "the fill balls".to_owned()
        } else {
            format!("frame {}", game.frame())
        }
    };
    for &pins in balls {
        let pins_taken = counted(pins, "pin");
        game = game.roll(pins).map_err(|illegal| match illegal {
            IllegalBall::TooManyPins { standing: PINS } => {
                format!("{pins_taken} with one ball in {}", part(game))
            }
            IllegalBall::TooManyPins { standing } => {
                let article = if PINS - standing == 8 { "an" } else { "a" };
                format!(
                    "{pins_taken} after {article} {} in {}",
                    PINS - standing,
                    part(game)
                )
            }
            _ => illegal.to_string(),
        })?;
    }
    if game.is_over() {
        Ok(game.score())
    } else {
        Err(format!(
            "the game is not finished: a ball is missing from {}",
            part(game)
        ))
    }
}
