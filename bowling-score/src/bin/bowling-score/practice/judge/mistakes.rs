//! Diagnoses a wrong solution. Each common mistake is modelled as a scorer that makes it, and is
//! reported if that scorer reproduces the solution's answers.

use bowling_score::{Ball, FRAMES, Mark, PINS, Scorecard};

/// The value of `'-' - '0'`, which is -3. A solution gets this if it treats the miss mark `-` as a
/// digit.
const DASH: i32 = b'-' as i32 - b'0' as i32;
const TEN: i32 = PINS as i32;

/// One ball of a game, with access to the balls before and after it.
#[derive(Clone, Copy)]
struct BallInGame<'a> {
    balls: &'a [Ball],
    index: usize,
}

impl BallInGame<'_> {
    fn ball(self) -> Ball {
        self.balls[self.index]
    }

    fn previous(self) -> Self {
        Self {
            index: self.index - 1,
            ..self
        }
    }

    fn pins(self) -> i32 {
        self.ball().pins.into()
    }

    fn next_is(self, mark: Mark) -> bool {
        self.balls
            .get(self.index + 1)
            .is_some_and(|next| next.mark() == mark)
    }

    fn bonus(self) -> usize {
        bonus_balls(self.ball())
    }

    /// Returns whether this ball is a strike before the tenth frame and is followed by another
    /// strike.
    fn is_double(self) -> bool {
        self.bonus() == 2 && self.next_is(Mark::Strike)
    }
}

/// One variant of the bug in which a solution treats the miss mark `-` as a digit.
#[derive(Clone, Copy)]
struct DashMistake {
    /// Returns whether a solution with this bug gives a wrong value to the miss (`-`) at the given
    /// ball.
    applies: fn(BallInGame<'_>) -> bool,
    /// The number of pins that a solution with this bug counts for a miss (`-`).
    miss: i32,
    /// The number of pins that a solution with this bug counts for the `P` in `-P`, a miss followed
    /// by a spare.
    spare: i32,
}

impl DashMistake {
    fn all() -> impl Iterator<Item = Self> {
        let places: [fn(BallInGame<'_>) -> bool; 4] = [
            |_| true,
            |at| at.next_is(Mark::Spare),
            |at| at.ball().before.frame() == FRAMES,
            |at| at.ball().before.is_fill() && at.next_is(Mark::Spare),
        ];
        let values = [(DASH, TEN - DASH), (DASH, TEN), (0, TEN - DASH)];
        places.into_iter().flat_map(move |applies| {
            values.map(|(miss, spare)| Self {
                applies,
                miss,
                spare,
            })
        })
    }

    fn pins(self, at: BallInGame<'_>) -> i32 {
        match at.ball().mark() {
            Mark::Count(0) if (self.applies)(at) => self.miss,
            Mark::Spare if at.pins() == TEN && (self.applies)(at.previous()) => self.spare,
            _ => at.pins(),
        }
    }
}

/// Returns how many later balls are added as a bonus for `ball`: 2 for a strike, 1 for a spare, and
/// 0 for any other ball or any ball in the tenth frame.
pub fn bonus_balls(ball: Ball) -> usize {
    if ball.before.frame() == FRAMES {
        0
    } else {
        bonus_of_mark(ball.mark())
    }
}

fn bonus_of_mark(mark: Mark) -> usize {
    match mark {
        Mark::Strike => 2,
        Mark::Spare => 1,
        Mark::Count(_) => 0,
    }
}

/// A scoring rule, right or wrong, that returns how many later balls are added as a bonus for a
/// given ball.
type Bonus = fn(BallInGame<'_>) -> usize;

/// Common mistakes in awarding bonuses, each as the message to show and the incorrect rule.
const WRONG_BONUSES: [(&str, Bonus); 7] = [
    (
        "-P is taken for a strike, but it is a spare and earns one ball",
        |at| {
            if at.ball().pins == PINS {
                2 * at.bonus().min(1)
            } else {
                at.bonus()
            }
        },
    ),
    (
        "balls of the tenth frame earn a bonus, but they earn none of their own",
        |at| bonus_of_mark(at.ball().mark()),
    ),
    (SHORT_DOUBLE, |at| at.bonus() - usize::from(at.is_double())),
    // Many solutions get a double right in the ninth frame, where both bonus balls are in the
    // tenth.
    (SHORT_DOUBLE, |at| {
        at.bonus() - usize::from(at.is_double() && at.ball().before.frame() < FRAMES - 1)
    }),
    ("a strike earns one ball, but it earns the next two", |at| {
        at.bonus().min(1)
    }),
    (
        "a spare earns two balls, but it earns only the next one",
        |at| 2 * at.bonus().min(1),
    ),
    (
        "strikes and spares earn nothing, but they earn the next two balls and the next one",
        |_| 0,
    ),
];

const SHORT_DOUBLE: &str =
    "a double misses its second ball, but a strike before a strike earns the ball after that too";

/// Returns a description of the first known mistake that would produce exactly these `scores`,
/// which pair each game with a solution's answer.
pub fn find_mistake(scores: &[(&Scorecard, i32)]) -> Option<&'static str> {
    for (mistake, bonus) in WRONG_BONUSES {
        if reproduces_scores(scores, |at| at.pins(), bonus) {
            return Some(mistake);
        }
    }
    let misreads =
        |pins: &dyn Fn(BallInGame<'_>) -> i32| reproduces_scores(scores, pins, |at| at.bonus());
    if misreads(&without_fill) || fits_without_fill(scores) {
        Some("fill balls did not count")
    } else if misreads(&spare_as_ten) {
        Some("P is read as 10, but it is the pins that were left")
    } else if DashMistake::all().any(|mistake| misreads(&|at| mistake.pins(at))) {
        Some("- is read as -3, which is '-' - '0', but it is no pins")
    } else {
        None
    }
}

/// Returns whether a scorer would produce all of `scores` if it valued each ball with `pins` and
/// awarded bonuses with `bonus`.
fn reproduces_scores(
    scores: &[(&Scorecard, i32)],
    pins: impl Fn(BallInGame<'_>) -> i32,
    bonus: Bonus,
) -> bool {
    scores.iter().all(|&(card, score)| {
        let balls: Vec<_> = card.balls().collect();
        let at = |index| BallInGame {
            balls: &balls,
            index,
        };
        let mut total = 0;
        for index in 0..balls.len() {
            let counted = (index..balls.len()).take(1 + bonus(at(index)));
            total += counted.map(|later| pins(at(later))).sum::<i32>();
        }
        total == score
    })
}

fn without_fill(at: BallInGame<'_>) -> i32 {
    if at.ball().before.is_fill() {
        0
    } else {
        at.pins()
    }
}

fn spare_as_ten(at: BallInGame<'_>) -> i32 {
    if at.ball().mark() == Mark::Spare {
        TEN
    } else {
        at.pins()
    }
}

/// Returns whether all of `scores` match a scorer that leaves the extra balls out of the tenth
/// frame's score, but still counts them as a bonus for earlier frames.
fn fits_without_fill(scores: &[(&Scorecard, i32)]) -> bool {
    scores.iter().all(|&(card, score)| {
        let fill = card
            .balls()
            .filter(|ball| ball.before.is_fill())
            .map(|ball| i32::from(ball.pins));
        score + fill.sum::<i32>() == i32::from(card.game().score())
    })
}
