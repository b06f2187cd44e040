//! The mistakes that people make in this problem, each as the scorer that makes it.

use bowling_score::{Ball, FRAMES, Mark, PINS, Scorecard};

/// What `'-' - '0'` comes to.
const DASH: i32 = b'-' as i32 - b'0' as i32;

/// A ball within its game.
#[derive(Clone, Copy)]
struct At<'a>(&'a [Ball], usize);

impl At<'_> {
    fn ball(self) -> Ball {
        self.0[self.1]
    }

    fn pins(self) -> i32 {
        self.ball().pins.into()
    }

    fn next_is(self, mark: Mark) -> bool {
        self.0
            .get(self.1 + 1)
            .is_some_and(|next| next.mark() == mark)
    }

    fn bonus(self) -> usize {
        bonus_balls(self.ball())
    }

    fn is_double(self) -> bool {
        self.bonus() == 2 && self.next_is(Mark::Strike)
    }

    /// The pins with `-` as `miss`, and the `P` after it as `spare`, where `applies` holds of the `-`.
    fn with_dash(self, applies: fn(Self) -> bool, (miss, spare): (i32, i32)) -> i32 {
        match self.ball().mark() {
            Mark::Count(0) if applies(self) => miss,
            Mark::Spare if self.ball().pins == PINS && applies(At(self.0, self.1 - 1)) => spare,
            _ => self.pins(),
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
    let games: Vec<_> = scores
        .iter()
        .map(|&(card, score)| (card.balls().collect::<Vec<_>>(), score))
        .collect();
    let fits = |pins: &dyn Fn(At<'_>) -> i32, bonus: Bonus| {
        games.iter().all(|(balls, score)| {
            let counted = (0..balls.len())
                .flat_map(|ball| (ball..balls.len()).take(1 + bonus(At(balls, ball))));
            counted.map(|ball| pins(At(balls, ball))).sum::<i32>() == *score
        })
    };
    let misreads = |pins: &dyn Fn(At<'_>) -> i32| fits(pins, |at| at.bonus());
    let places: [fn(At<'_>) -> bool; 4] = [
        |_| true,
        |at| at.next_is(Mark::Spare),
        |at| at.ball().before.frame() == FRAMES,
        |at| at.ball().before.is_fill() && at.next_is(Mark::Spare),
    ];
    let ten = i32::from(PINS);
    let mut dashes = places.into_iter().flat_map(|place| {
        [(DASH, ten - DASH), (DASH, ten), (0, ten - DASH)].map(|pins| (place, pins))
    });
    if let Some(&(mistake, _)) = WRONG_BONUSES
        .iter()
        .find(|&&(_, bonus)| fits(&|at| at.pins(), bonus))
    {
        Some(mistake)
    } else if misreads(&|at| {
        if at.ball().before.is_fill() {
            0
        } else {
            at.pins()
        }
    }) || fits_without_fill(scores)
    {
        Some("fill balls did not count")
    } else if misreads(&|at| {
        if at.ball().mark() == Mark::Spare {
            ten
        } else {
            at.pins()
        }
    }) {
        Some("P is read as 10, but it is the pins that were left")
    } else {
        dashes
            .any(|(place, pins)| misreads(&|at| at.with_dash(place, pins)))
            .then_some("- is read as -3, which is '-' - '0', but it is no pins")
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
