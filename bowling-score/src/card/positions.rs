//! The graph of a game's positions.
//!
//! A position is a game without its points. The points that a ball adds do not depend on the score
//! so far, and without the score a game has fewer than 256 possible states. So each legal ball is
//! bowled once from each position, using [`Game`], and code that searches the rest of a game looks
//! the results up.

use crate::solver::game::{Game, PINS};
use crate::solver::mark::Mark;
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

/// The state of a game without its score: the frame, the standing pins and the pending bonuses.
/// Positions are numbered so that every ball leads to a greater one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u8);

/// An edge in the graph of game positions: one legal ball, with its result.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The state of the game after this ball, without its score.
    pub next: Position,
    /// The number of pins that this ball knocks down.
    pub pins: u8,
    /// The points that this ball adds to the score, including bonuses for earlier frames.
    pub points: u16,
}

/// Lookup tables of every position (a game state without its score) and the legal balls from it.
struct Graph {
    /// Maps the number that [`key`] computes for a game to that game's position.
    by_key: [Position; KEYS],
    games: Vec<Game>,
    steps: Vec<Vec<Step>>,
}

/// Lookup tables of every state that a game can be in, ignoring its score, and of the legal balls
/// in each state. They are built on first use.
static GRAPH: LazyLock<Graph> = LazyLock::new(Graph::new);

impl Position {
    /// The state of a game before its first ball.
    pub const START: Self = Self(0);

    /// Returns the position of `game`, which is its state without the score.
    pub fn of(game: Game) -> Self {
        GRAPH.by_key[key(game)]
    }

    /// Returns every state that a game can be in, ignoring its score, in order from the start of a
    /// game to its end.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..GRAPH.games.len() as u8).map(Self)
    }

    /// Returns a game that is in this state (frame, standing pins and pending bonuses) and has a
    /// score of 0.
    pub fn game(self) -> Game {
        GRAPH.games[self.slot()]
    }

    /// Returns every ball that is legal in this state of a game, fewest pins first. The iterator is
    /// empty if the game is over.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        GRAPH.steps[self.slot()].iter().copied()
    }

    /// Returns the mark (strike, spare or count) of a legal ball that knocks down `pins` pins in
    /// this state of a game.
    pub fn mark(self, pins: u8) -> Mark {
        mark_of(self.game(), pins)
    }

    /// Computes a value for each position by dynamic programming, from the end of the game back to
    /// this position. `value` is given a position and the table so far, in which all later
    /// positions are already filled in.
    pub fn fold_back<T: Default>(
        self,
        mut value: impl FnMut(Self, &ByPosition<T>) -> T,
    ) -> ByPosition<T> {
        let mut values = ByPosition::default();
        for position in Self::all().rev().take_while(|&position| position >= self) {
            values[position] = value(position, &values);
        }
        values
    }

    fn slot(self) -> usize {
        self.0.into()
    }
}

/// The exclusive upper bound on the numbers that [`key`] returns.
const KEYS: usize = 304;

/// Encodes the state of `game`, without its score, as a number that increases with every ball.
///
/// Each frame takes up a range of 26 numbers. Four of them are states before its first ball,
/// depending on whether the previous frames were open, a spare, a strike or two strikes. The other
/// 22 are states before its second ball: 11 for the first ball's pins, times 2 for whether the
/// previous frame was a strike. The states before the tenth frame's extra balls come last.
fn key(game: Game) -> usize {
    let [next, later] = game.owed().map(usize::from);
    let first = usize::from(!game.is_fresh_rack()) * usize::from(1 + PINS - game.standing());
    let frame = usize::from(game.frame() - 1);
    match (game.is_fill(), game.is_fresh_rack()) {
        (true, _) => 260 + 11 * (3 - next - later) + first,
        (false, true) => 26 * frame + next + later,
        (false, false) => 26 * frame + 4 + 11 * next + first,
    }
}

impl Graph {
    fn new() -> Self {
        let mut reached = [None; KEYS];
        let mut by_key = [Position::START; KEYS];
        let mut games = Vec::new();
        reached[0] = Some(Game::new());
        for at in 0..KEYS {
            let Some(game) = reached[at] else { continue };
            by_key[at] = Position(games.len() as u8);
            games.push(game);
            for (_, next) in game.next_balls() {
                reached[key(next)] = Some(next.with_score(0));
            }
        }
        let step = |(pins, after): (u8, Game)| Step {
            next: by_key[key(after)],
            pins,
            points: after.score(),
        };
        let steps = games
            .iter()
            .map(|game| game.next_balls().map(step).collect())
            .collect();
        Self {
            by_key,
            games,
            steps,
        }
    }
}

/// Returns the mark (strike, spare or count) of a legal next ball of `game` that knocks down `pins`
/// pins.
#[inline]
pub fn mark_of(game: Game, pins: u8) -> Mark {
    match (pins == game.standing(), game.is_fresh_rack()) {
        (true, true) => Mark::Strike,
        (true, false) => Mark::Spare,
        (false, _) => Mark::Count(pins),
    }
}

/// A table with one value for each game [`Position`], indexed by position.
pub struct ByPosition<T>(Vec<T>);

impl<T: Default> Default for ByPosition<T> {
    fn default() -> Self {
        Self(Position::all().map(|_| T::default()).collect())
    }
}

impl<T> Index<Position> for ByPosition<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.0[position.slot()]
    }
}

impl<T> IndexMut<Position> for ByPosition<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        &mut self.0[position.slot()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    /// Checks the precomputed tables of game states against `Game`. Different states must have
    /// different numbers, and every ball must lead to a higher number, as `fold_back` assumes.
    #[test]
    fn the_graph_bowls_as_the_game_does_and_only_forward() {
        let mut seen = HashSet::from([Game::new()]);
        let mut open = vec![Game::new()];
        while let Some(game) = open.pop() {
            let position = Position::of(game);
            assert_eq!(position.game(), game);
            assert_eq!(position.steps().count(), game.next_balls().count());
            for (step, (pins, next)) in position.steps().zip(game.next_balls()) {
                assert_eq!(
                    (step.pins, step.next.game().with_score(step.points)),
                    (pins, next)
                );
                assert!(step.next > position);
                open.extend(seen.insert(step.next.game()).then(|| step.next.game()));
            }
        }
        assert_eq!(seen.len(), Position::all().count());
    }
}
