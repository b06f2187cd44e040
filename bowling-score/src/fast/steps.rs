//! [`Mark::bowl`] as a table.
//!
//! What a ball adds does not depend on the points so far, and without them a game can stand in only
//! a few hundred positions. So each mark is bowled once from each position, and looked up after that.

use crate::{Game, Mark, PINS};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The table's columns. A count is its own column.
pub const STRIKE: u8 = PINS + 1;
pub const SPARE: u8 = PINS + 2;
pub const NO_MARK: u8 = PINS + 3;

/// Built when it is first needed, so that a small input does not wait for it.
pub static STEPS: LazyLock<Steps> = LazyLock::new(Steps::new);

/// Its length is a power of two, so that a column needs no bounds check.
type Row = [Step; 16];

/// What a ball does. The default is the step into a new game.
#[derive(Clone, Copy, Default)]
pub struct Step {
    /// The row of the position after it.
    next: u16,
    pub points: u8,
    pub outcome: Outcome,
}

/// Where a ball leaves the game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Outcome {
    SameFrame,
    #[default]
    NewFrame,
    Over,
    Illegal,
}

/// A row for each position.
pub struct Steps(Vec<Row>);

impl Steps {
    /// Finds each position from a new game on.
    fn new() -> Self {
        let (mut positions, mut rows) = (vec![Game::new()], Vec::new());
        let mut numbers = HashMap::from([(Game::new(), 0)]);
        while let Some(&game) = positions.get(rows.len()) {
            rows.push(std::array::from_fn(|column| {
                let Some((_, after)) = mark(column as u8).and_then(|mark| mark.bowl(game).ok())
                else {
                    let outcome = Outcome::Illegal;
                    return Step {
                        outcome,
                        ..Step::default()
                    };
                };
                let next = *numbers.entry(after.without_score()).or_insert_with(|| {
                    positions.push(after.without_score());
                    positions.len() as u16 - 1
                });
                let outcome = if after.is_over() {
                    Outcome::Over
                } else if after.frame() > game.frame() {
                    Outcome::NewFrame
                } else {
                    Outcome::SameFrame
                };
                Step {
                    next,
                    points: after.score() as u8,
                    outcome,
                }
            }));
        }
        Self(rows)
    }

    /// The step that the mark of `column` takes after `last`.
    #[inline]
    pub fn after(&self, last: Step, column: u8) -> Step {
        self.0[usize::from(last.next)][usize::from(column % 16)]
    }
}

fn mark(column: u8) -> Option<Mark> {
    match column {
        0..=PINS => Some(Mark::Count(column)),
        STRIKE => Some(Mark::Strike),
        SPARE => Some(Mark::Spare),
        _ => None,
    }
}
