//! Items that this workspace's binaries, tests and benchmarks need. They are not part of the public
//! API, and may change in any release.

pub use crate::input::play_game;
pub use crate::rules::bound_card;
pub use crate::solver::card::ROUND;
pub use crate::solver::contest::{GAME_OVER, solve};
pub use crate::solver::plan::Phase;
