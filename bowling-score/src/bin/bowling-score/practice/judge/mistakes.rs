//! The mistakes that people make in this problem, each as the scorer that makes it.

use bowling_score::{Ball, FRAMES, Mark, PINS, Scorecard};

/// What `'-' - '0'` comes to.
const DASH: i32 = b'-' as i32 - b'0' as i32;
const TEN: i32 = PINS as i32;

/// A ball within its game.
#[derive(Clone, Copy)]
struct At<'a> {
    balls: &'a [Ball],
    index: usize,
}

impl At<'_> {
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

    fn is_double(self) -> bool {
        self.bonus() == 2 && self.next_is(Mark::Strike)
    }
}

/// One way to misread `-`.
#[derive(Clone, Copy)]
struct DashMistake {
    /// Whether this `-` is misread.
    applies: fn(At<'_>) -> bool,
    /// What it then counts as, and what a `P` after it does.
    miss: i32,
    spare: i32,
}

impl DashMistake {
    fn all() -> impl Iterator<Item = Self> {
        let places: [fn(At<'_>) -> bool; 4] = [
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

    fn pins(self, at: At<'_>) -> i32 {
        match at.ball().mark() {
            Mark::Count(0) if (self.applies)(at) => self.miss,
            Mark::Spare if at.pins() == TEN && (self.applies)(at.previous()) => self.spare,
            _ => at.pins(),
        }
    }
}

/// How many later balls a ball collects as its bonus.
pub fn bonus_balls(ball: Ball) -> usize {
    if ball.before.frame() == FRAMES {
        0
    } else {
        earned(ball.mark())
    }
}

fn earned(mark: Mark) -> usize {
    match mark {
        Mark::Strike => 2,
        Mark::Spare => 1,
        Mark::Count(_) => 0,
    }
}

/// How many later balls a scorer adds to a ball.
type Bonus = fn(At<'_>) -> usize;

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
        |at| earned(at.ball().mark()),
    ),
    (SHORT_DOUBLE, |at| at.bonus() - usize::from(at.is_double())),
    // In the tenth frame both balls are at hand, so many get the ninth right.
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

/// The first mistake that gives just these `scores` for these games.
pub fn that_fits(scores: &[(&Scorecard, i32)]) -> Option<&'static str> {
    for (mistake, bonus) in WRONG_BONUSES {
        if gives(scores, |at| at.pins(), bonus) {
            return Some(mistake);
        }
    }
    let misreads = |pins: &dyn Fn(At<'_>) -> i32| gives(scores, pins, |at| at.bonus());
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

/// Whether a scorer with these rules for a ball's `pins` and its `bonus` gives each of the `scores`.
fn gives(scores: &[(&Scorecard, i32)], pins: impl Fn(At<'_>) -> i32, bonus: Bonus) -> bool {
    scores.iter().all(|&(card, score)| {
        let balls: Vec<_> = card.balls().collect();
        let at = |index| At {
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

fn without_fill(at: At<'_>) -> i32 {
    if at.ball().before.is_fill() {
        0
    } else {
        at.pins()
    }
}

fn spare_as_ten(at: At<'_>) -> i32 {
    if at.ball().mark() == Mark::Spare {
        TEN
    } else {
        at.pins()
    }
}

/// Whether the fill balls count only as the bonus of earlier frames.
fn fits_without_fill(scores: &[(&Scorecard, i32)]) -> bool {
    scores.iter().all(|&(card, score)| {
        let fill = card
            .balls()
            .filter(|ball| ball.before.is_fill())
            .map(|ball| i32::from(ball.pins));
        score + fill.sum::<i32>() == i32::from(card.game().score())
    })
}
