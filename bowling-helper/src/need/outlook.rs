//! Works out which results a game can still have against an opponent's score, from any ball.

use crate::solver::search::first_win;
use bowling_score::internal::{ByPosition, Position};
use bowling_score::{Game, Mark};
use std::collections::BTreeMap;

/// Whether a win is certain, possible or out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The game is won however the remaining balls fall.
    Won,
    /// The game can still be won, but the win is not certain.
    Open,
    /// The game cannot be won, even if every remaining ball clears the rack.
    Impossible,
}

/// The results that a game can still have against one opponent's final score.
///
/// A "finish" is the list of pin counts of the balls that are still to be bowled.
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
    /// The lowest final score that is still possible, reached if every remaining ball misses.
    pub min: u16,
    /// The highest final score that is still possible.
    pub max: u16,
    /// Whether the game can still end with exactly the opponent's score.
    pub can_tie: bool,
    /// The pins of the remaining balls in the winning finish that comes first in lexicographic
    /// order, or `None` if the game cannot be won.
    pub first: Option<Vec<u8>>,
    /// The pins of the remaining balls in the easiest winning finish, or `None` if the game cannot
    /// be won. The easiest has the fewest strikes, then the fewest spares, then the highest score,
    /// and among those it is the last in lexicographic order.
    pub fewest_strikes: Option<Vec<u8>>,
}

impl Outlook {
    /// Works out which results `game` can still have against the final score `opponent`. It
    /// considers every way to finish the game, which is fast because equal game states are merged
    /// and there are fewer than 300 of them.
    pub fn new(game: Game, opponent: u16) -> Self {
        outlook_against(game, opponent.into())
    }
}

/// Works out which results `game` can still have, like [`Outlook::new`], but accepts a negative
/// score to beat, which handicaps can cause.
pub fn outlook_against(game: Game, to_beat: i32) -> Outlook {
    let min = game.score();
    let max = game.best_score();
    let status = if i32::from(min) > to_beat {
        Status::Won
    } else if i32::from(max) > to_beat {
        Status::Open
    } else {
        Status::Impossible
    };
    let opponent = u16::try_from(to_beat).ok();
    let first = match opponent {
        Some(opponent) => first_win(game, opponent).map(Iterator::collect),
        None => Some(all_misses(game)),
    };
    Outlook {
        status,
        min,
        max,
        can_tie: opponent.is_some_and(|opponent| can_score(game, opponent)),
        first,
        fewest_strikes: fewest_strikes(game, to_beat),
    }
}

/// Returns a 0 for each ball that `game` has left if every remaining ball misses.
fn all_misses(mut game: Game) -> Vec<u8> {
    let mut finish = Vec::new();
    while let Ok(next) = game.roll(0) {
        finish.push(0);
        game = next;
    }
    finish
}

/// Returns whether `game` can still end with exactly `score` points. Comparing with the lowest and
/// highest possible scores is not enough, because some scores between them may be unreachable.
fn can_score(game: Game, score: u16) -> bool {
    let start = Position::of(game);
    // For each position, whether a finish can add each number of points.
    let gains = start.fold_back(|position, gains: &ByPosition<Vec<bool>>| {
        let mut can_add = vec![false; usize::from(position.game().best_score()) + 1];
        can_add[0] = position.game().is_over();
        for step in position.steps() {
            for (here, later) in can_add[step.points.into()..]
                .iter_mut()
                .zip(&gains[step.next])
            {
                *here |= later;
            }
        }
        can_add
    });
    let needed = score.checked_sub(game.score());
    needed.is_some_and(|needed| gains[start].get(usize::from(needed)) == Some(&true))
}

/// The numbers of strikes and spares in the remaining balls of a game. A value that compares as
/// less is easier to bowl: it has fewer strikes, or as many strikes and fewer spares.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Clears {
    strikes: u8,
    spares: u8,
}

impl Clears {
    /// Returns these counts with one more strike or spare, if `mark` is a strike or a spare.
    fn with(mut self, mark: Mark) -> Self {
        match mark {
            Mark::Strike => self.strikes += 1,
            Mark::Spare => self.spares += 1,
            Mark::Count(_) => {}
        }
        self
    }

    /// Returns these counts with one strike or spare fewer, if `mark` is a strike or a spare.
    /// Returns `None` if that count is already zero.
    fn without(mut self, mark: Mark) -> Option<Self> {
        match mark {
            Mark::Strike => self.strikes = self.strikes.checked_sub(1)?,
            Mark::Spare => self.spares = self.spares.checked_sub(1)?,
            Mark::Count(_) => {}
        }
        Some(self)
    }
}

/// Builds a table of the most points that the rest of a game can add. The table is indexed first by
/// the state of the game, from `start` on, and then by how many strikes and spares the remaining
/// balls include.
fn best_gains(start: Position) -> ByPosition<BTreeMap<Clears, u16>> {
    start.fold_back(|position, gains: &ByPosition<BTreeMap<Clears, u16>>| {
        let mut best = BTreeMap::new();
        if position.game().is_over() {
            best.insert(Clears::default(), 0);
        }
        for step in position.steps() {
            for (later, gain) in &gains[step.next] {
                let most = best
                    .entry(later.with(position.mark(step.pins)))
                    .or_default();
                *most = (step.points + gain).max(*most);
            }
        }
        best
    })
}

/// Returns the remaining balls that beat `to_beat` with the fewest strikes and then the fewest
/// spares, or `None` if no balls do. [`Outlook::fewest_strikes`] says how ties are broken.
fn fewest_strikes(game: Game, to_beat: i32) -> Option<Vec<u8>> {
    let mut position = Position::of(game);
    let gains = best_gains(position);
    let wins = |gain: u16| i32::from(game.score() + gain) > to_beat;
    let mut left = *gains[position].iter().find(|&(_, &gain)| wins(gain))?.0;

    // Each ball is the highest that still leads to the best gain.
    let mut finish = Vec::new();
    while !position.game().is_over() {
        let on_course = position.steps().filter_map(|step| {
            let rest = left.without(position.mark(step.pins))?;
            let gain = step.points + gains[step.next].get(&rest)?;
            (gain == gains[position][&left]).then_some((step, rest))
        });
        let (step, rest) = on_course.last()?;
        position = step.next;
        left = rest;
        finish.push(step.pins);
    }
    Some(finish)
}
