//! The source files that the program carries, to print them or to write them out.

use bowling_score::internal::GAME_SOURCE;

/// The solver, with its proof first.
pub const SOLVER: [&str; 4] = [
    include_str!("../../../solver/mod.rs"),
    GAME_SOURCE,
    include_str!("../../../solver/mark.rs"),
    include_str!("../../../solver/contest.rs"),
];
