//! The graph of a game's positions.
//!
//! A position is a game without its points. What a ball adds does not depend on the points so far,
//! and without them a game can stand in under 300 ways. So [`Game`] bowls each mark once from each
//! position, and whatever reads balls quickly or searches the rest of a game looks the result up.

use crate::scorecard::Ball;
use crate::solver::game::{Game, PINS};
use crate::solver::mark::Mark;
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

/// A mark as an index into a position's steps. A count is its own code.
pub type Code = u8;
pub const STRIKE: Code = PINS + 1;
pub const SPARE: Code = PINS + 2;
/// Illegal from every position.
pub const NO_MARK: Code = PINS + 3;

/// Powers of two, so that a look-up needs no bounds check.
const CODES: usize = 16;
const SLOTS: usize = 512;

/// A game without its points. Every ball leads to a greater position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u16);

/// A legal ball from some position.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(4))]
pub struct Step {
    /// The position after it.
    pub next: Position,
    /// The pins that it takes.
    pub pins: u8,
    /// What it adds to the score, with the bonuses that it pays.
    pub points: u8,
}

/// Each position's game and steps.
pub struct Graph {
    order: Vec<Position>,
    games: Box<[Game; SLOTS]>,
    /// An illegal mark leads to the start, as no legal one does.
    steps: Box<[[Step; CODES]; SLOTS]>,
}

pub static GRAPH: LazyLock<Graph> = LazyLock::new(Graph::new);

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl Position {
    /// Before the first ball.
    pub const START: Self = Self(0);

    /// A frame has 26 numbers: 4 before its first ball, by the bonus owed, and 2 × 11 before its
    /// second, by that and the first ball's pins. The fill balls follow, with less and less owed.
    pub fn of(game: Game) -> Self {
        let [next, later] = game.owed().map(u16::from);
        let first = u16::from(!game.is_fresh_rack()) * u16::from(1 + PINS - game.standing());
        let frame = u16::from(game.frame() - 1);
        Self(match (game.is_fill(), game.is_fresh_rack()) {
            (true, _) => 260 + 11 * (3 - next - later) + first,
            (false, true) => 26 * frame + next + later,
            (false, false) => 26 * frame + 4 + 11 * next + first,
        })
    }

    /// Every position, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        GRAPH.order.iter().copied()
    }

    /// The game here, with no points.
    pub fn game(self) -> Game {
        GRAPH.game(self)
    }

    /// Each legal ball, fewest pins first. None if the game is over.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        (0..=PINS).map_while(move |pins| self.step(pins))
    }

    /// The ball that takes `pins`, if that is legal.
    pub fn step(self, pins: u8) -> Option<Step> {
        GRAPH.step(self, if pins <= PINS { pins } else { NO_MARK })
    }

    /// The mark of a legal ball that takes `pins`.
    pub fn mark(self, pins: u8) -> Mark {
        let (before, note) = (self.game(), None);
        Ball { before, pins, note }.mark()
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
        usize::from(self.0) % SLOTS
    }
}

impl Graph {
    fn new() -> Self {
        let illegal = Step {
            next: Position::START,
            pins: 0,
            points: 0,
        };
        let (mut games, mut steps) = (
            Box::new([Game::new(); SLOTS]),
            Box::new([[illegal; CODES]; SLOTS]),
        );
        let (mut order, mut is_reached) = (Vec::new(), [false; SLOTS]);
        is_reached[0] = true;
        for slot in 0..SLOTS {
            if !is_reached[slot] {
                continue;
            }
            order.push(Position(slot as u16));
            let marks = (0..=PINS)
                .map(Mark::Count)
                .chain([Mark::Strike, Mark::Spare]);
            for (step, mark) in steps[slot].iter_mut().zip(marks) {
                if let Ok((pins, after)) = mark.bowl(games[slot]) {
                    let (next, points) = (Position::of(after), after.score() as u8);
                    (games[next.slot()], is_reached[next.slot()]) = (after.with_score(0), true);
                    *step = Step { next, pins, points };
                }
            }
        }
        Self {
            order,
            games,
            steps,
        }
    }

    #[inline]
    pub fn game(&self, position: Position) -> Game {
        self.games[position.slot()]
    }

    /// The step that a mark takes from `position`, if it is legal.
    #[inline]
    pub fn step(&self, position: Position, code: Code) -> Option<Step> {
        let step = self.steps[position.slot()][usize::from(code) % CODES];
        (step.next != Position::START).then_some(step)
    }
}

/// A value for each position.
pub struct ByPosition<T>(Vec<T>);

impl<T: Default> Default for ByPosition<T> {
    fn default() -> Self {
        Self((0..SLOTS).map(|_| T::default()).collect())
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
        let (mut seen, mut open) = (HashSet::from([Game::new()]), vec![Game::new()]);
        while let Some(game) = open.pop() {
            let position = Position::of(game);
            assert_eq!(position.game(), game);
            assert_eq!(position.steps().count(), game.next_balls().count());
            for (step, (pins, next)) in position.steps().zip(game.next_balls()) {
                assert_eq!(
                    (step.pins, step.next.game().with_score(step.points.into())),
                    (pins, next)
                );
                assert!(step.next > position);
                open.extend(seen.insert(step.next.game()).then(|| step.next.game()));
            }
        }
        assert_eq!(seen.len(), Position::all().count());
    }
}
