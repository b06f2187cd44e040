//! Says why a score is wrong, in the game's terms.

use bowling_score::internal::contest_marks;
use bowling_score::{Ball, FRAMES, Mark, PINS, Scorecard};
use common::internal::cli::clip;

/// A common mistake: what it is, and how many later balls it has a ball collect as its bonus.
type Mistake = (&'static str, fn(Ball) -> usize);

const MISTAKES: [Mistake; 5] = [
    (
        "-P is taken for a strike, but it is a spare and earns one ball",
        |ball| {
            if ball.pins == PINS && !in_tenth(ball) {
                2
            } else {
                bonus_balls(ball)
            }
        },
    ),
    (
        "balls of the tenth frame earn a bonus, but they earn none of their own",
        |ball| earned(ball.mark()),
    ),
    (
        "a strike earns one ball, but it earns the next two",
        |ball| bonus_balls(ball).min(1),
    ),
    (
        "a spare earns two balls, but it earns only the next one",
        |ball| 2 * bonus_balls(ball).min(1),
    ),
    (
        "strikes and spares earn nothing, but they earn the next two balls and the next one",
        |_| 0,
    ),
];

fn in_tenth(ball: Ball) -> bool {
    ball.before.frame() == FRAMES
}

fn earned(mark: Mark) -> usize {
    match mark {
        Mark::Strike => 2,
        Mark::Spare => 1,
        Mark::Count(_) => 0,
    }
}

fn bonus_balls(ball: Ball) -> usize {
    if in_tenth(ball) {
        0
    } else {
        earned(ball.mark())
    }
}

/// The score of someone who adds up every ball, and the `bonus` balls after each.
fn score_with(balls: &[Ball], bonus: impl Fn(Ball) -> usize) -> i64 {
    let counted = (0..balls.len()).flat_map(|at| balls[at..].iter().take(1 + bonus(balls[at])));
    counted.map(|ball| i64::from(ball.pins)).sum()
}

/// Why the lines `given` are not the score of `card`.
pub fn reason(card: &Scorecard, given: &[&str]) -> String {
    let right = i64::from(card.game().score());
    let Some(first) = given.first() else {
        return format!("no output, but the game scores {right}");
    };
    let score = match first.trim().parse::<i32>().map(i64::from) {
        Ok(score) if score != right => score,
        Ok(_) => return "the score is right, but it must stand alone on the only line".to_owned(),
        Err(_) => {
            return format!(
                "\"{}\" is not a score: print only the number",
                clip(first, 40)
            );
        }
    };
    let balls: Vec<_> = card.balls().collect();
    let mut mistakes = MISTAKES
        .iter()
        .filter(|(_, bonus)| score_with(&balls, bonus) == score);
    let fill = balls
        .iter()
        .filter(|ball| ball.before.is_fill())
        .map(|ball| i64::from(ball.pins));
    let guess = match mistakes.next() {
        Some((mistake, _)) => format!(", as if {mistake}"),
        None if score + fill.sum::<i64>() == right => ", as if fill balls did not count".to_owned(),
        None => String::new(),
    };
    let direction = if score > right { "high" } else { "low" };
    format!(
        "{score} is {} too {direction}{guess}",
        score.abs_diff(right)
    )
}

/// The sum for each frame that has any pins.
pub fn working(card: &Scorecard) -> String {
    let (marks, pins) = (contest_marks(card), card.pins().collect::<Vec<_>>());
    let (mut text, mut start) = (String::new(), 0);
    for ((number, frame), total) in (1..).zip(card.frames()).zip(card.running()) {
        let end = start + frame.len();
        let counted = &pins[start..end + bonus_balls(frame[frame.len() - 1])];
        if counted.iter().any(|&pins| pins > 0) {
            let sum = counted
                .iter()
                .map(u8::to_string)
                .collect::<Vec<_>>()
                .join(" + ");
            let (marks, total) = (&marks[start..end], total.unwrap_or_default());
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
