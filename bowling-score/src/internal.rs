//! What this workspace's binaries, tests and benchmarks need. It is not offered, and may change.

pub use crate::input::arguments::{joined, refuse_game_as_file, with_marks_as_values};
pub use crate::input::entries::{Entries, Entry, note_heading};
pub use crate::input::scores::score_games;
pub use crate::notation::Purpose;
pub use crate::notation::parser::is_heading;
pub use crate::positions::{ByPosition, Position, Step};
pub use crate::scorecard::tally::Tally;
pub use crate::scorecard::writing::{contest_marks, pin_counts, sheet_marks, spaced};
pub use crate::scorecard::{MAX_BALLS, card_of, extended};
pub use crate::solver::contest::solve;

/// Games to test with.
pub mod random {
    pub use crate::random::*;
}

/// The rules' source, which `bowling-helper` submits too.
pub const GAME_SOURCE: &str = include_str!("solver/game.rs");
