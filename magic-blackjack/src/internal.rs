//! What this workspace's binaries, tests and benchmarks need. It is not offered, and may change.

pub use crate::input::play_game;
pub use crate::rules::bound_card;
pub use crate::solver::card::ROUND;
pub use crate::solver::contest::{GAME_OVER, solve};
pub use crate::solver::plan::Phase;
