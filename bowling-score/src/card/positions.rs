//! The graph of a game's positions.
//!
//! A position is a game without its points. What a ball adds does not depend on the points so far,
//! and without them a game can stand in under 256 ways. So [`Game`] bowls each ball once from each
//! position, and whatever searches the rest of a game looks the result up.

use crate::solver::game::{Game, PINS};
use crate::solver::mark::Mark;
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

/// A game without its points. Every ball leads to a greater position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u8);

/// A legal ball from some position.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The position after it.
    pub next: Position,
    /// The pins that it takes.
    pub pins: u8,
    /// What it adds to the score, with the bonuses that it pays.
    pub points: u16,
}

/// Each position's game and steps.
struct Graph {
    /// The position that has each [`key`].
    by_key: [Position; KEYS],
    games: Vec<Game>,
    steps: Vec<Vec<Step>>,
}

/// Built when it is first needed.
static GRAPH: LazyLock<Graph> = LazyLock::new(Graph::new);

impl Position {
    /// Before the first ball.
    pub const START: Self = Self(0);

    /// Where `game` stands.
    pub fn of(game: Game) -> Self {
        GRAPH.by_key[key(game)]
    }

    /// Every position, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..GRAPH.games.len() as u8).map(Self)
    }

    /// The game here, with no points.
    pub fn game(self) -> Game {
        GRAPH.games[self.slot()]
    }

    /// Each legal ball, fewest pins first. None if the game is over.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        GRAPH.steps[self.slot()].iter().copied()
    }

    /// The mark of a legal ball that takes `pins`.
    pub fn mark(self, pins: u8) -> Mark {
        mark_of(self.game(), pins)
    }

    /// Works out a value for each position from the end of the game back to this one. `value` may
    /// look up those of the positions that follow.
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

const KEYS: usize = 304;

/// Tells positions apart, and grows with each ball. A frame has 26 keys: 4 before its first ball, by
/// the bonus owed, and 2 × 11 before its second, by that and the first ball's pins. The fill balls
/// follow, with less and less owed.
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

/// The mark of a legal ball that takes `pins` as the next of `game`.
#[inline]
pub fn mark_of(game: Game, pins: u8) -> Mark {
    match (pins == game.standing(), game.is_fresh_rack()) {
        (true, true) => Mark::Strike,
        (true, false) => Mark::Spare,
        (false, _) => Mark::Count(pins),
    }
}

/// A value for each position.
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

    /// So no two positions share a number, and each is complete when a fold reaches it.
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
