//! What a game still allows, from any ball.

use crate::first_win;
use bowling_score::{Game, Mark};
use std::collections::{BTreeMap, HashMap, HashSet};

/// Whether a win is certain, possible or out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Every finish wins.
    Won,
    /// Some finishes win.
    Open,
    /// No finish wins.
    Impossible,
}

/// What a game still allows against one opponent. A finish holds only the balls still to bowl.
///
/// ```
/// use bowling_helper::{Outlook, Status};
///
/// let outlook = Outlook::new(bowling_score::Game::new(), 190);
/// assert_eq!(outlook.status, Status::Open);
/// // Nine and a spare in every frame make only 190.
/// assert!(outlook.fewest_strikes.unwrap().contains(&10));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Outlook {
    /// Whether a win is certain, possible or out of reach.
    pub status: Status,
    /// The lowest final score.
    pub min: u16,
    /// The highest final score.
    pub max: u16,
    /// Whether some finish makes exactly the opponent's score.
    pub can_tie: bool,
    /// The first winning finish in lexicographic order.
    pub first: Option<Vec<u8>>,
    /// Of the winning finishes, one with the fewest strikes, then the fewest spares, then the
    /// highest score, and of those the last in lexicographic order.
    pub fewest_strikes: Option<Vec<u8>>,
}

impl Outlook {
    /// Searches every finish of `game`. Equal positions are merged, and there are under 300.
    pub fn new(game: Game, opponent: u16) -> Self {
        let (min, max) = (game.score(), game.best_score());
        let status = match (min > opponent, max > opponent) {
            (true, _) => Status::Won,
            (false, true) => Status::Open,
            (false, false) => Status::Impossible,
        };
        Self {
            status,
            min,
            max,
            can_tie: can_score(game, opponent, &mut HashSet::new()),
            first: first_win(game, opponent).map(Iterator::collect),
            fewest_strikes: fewest_strikes(game, opponent),
        }
    }
}

/// Whether some finish makes exactly `score`. The range alone does not tell, since it has gaps.
fn can_score(game: Game, score: u16, tried: &mut HashSet<Game>) -> bool {
    (game.score()..=game.best_score()).contains(&score)
        && tried.insert(game)
        && (game.is_over()
            || game
                .next_balls()
                .any(|(_, next)| can_score(next, score, tried)))
}

/// Strikes and spares. Their order is that of a finish's difficulty.
type Counts = (u8, u8);

/// For each position, the most points that a finish with exactly these counts adds.
type Gains = HashMap<Game, BTreeMap<Counts, u16>>;

fn counts_of(game: Game, pins: u8) -> Counts {
    let mark = Mark::of(game, pins);
    (
        u8::from(mark == Mark::Strike),
        u8::from(mark == Mark::Spare),
    )
}

/// Fills `gains` for `position`, which has no points, and for all that can follow it.
fn explore(position: Game, gains: &mut Gains) {
    if gains.contains_key(&position) {
        return;
    }
    let mut best = BTreeMap::from_iter(position.is_over().then_some(((0, 0), 0)));
    for (pins, next) in position.next_balls() {
        explore(next.without_score(), gains);
        let (strike, spare) = counts_of(position, pins);
        for (&(strikes, spares), gain) in &gains[&next.without_score()] {
            let most = best.entry((strikes + strike, spares + spare)).or_default();
            *most = (next.score() + gain).max(*most);
        }
    }
    gains.insert(position, best);
}

fn fewest_strikes(mut game: Game, opponent: u16) -> Option<Vec<u8>> {
    let mut gains = Gains::new();
    explore(game.without_score(), &mut gains);
    let mut options = gains[&game.without_score()].iter();
    let (&(mut left), gain) = options.find(|&(_, gain)| game.score() + gain > opponent)?;
    let target = game.score() + gain;

    let mut finish = Vec::new();
    while !game.is_over() {
        let on_course = game.next_balls().filter_map(|(pins, next)| {
            let (strike, spare) = counts_of(game, pins);
            let left = (left.0.checked_sub(strike)?, left.1.checked_sub(spare)?);
            let gain = gains[&next.without_score()].get(&left)?;
            (next.score() + gain == target).then_some((pins, next, left))
        });
        let pins;
        (pins, game, left) = on_course.last()?;
        finish.push(pins);
    }
    Some(finish)
}
