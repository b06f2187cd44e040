//! The source files that the program carries, to print them or to write them out.

use bowling_score::internal::GAME_SOURCE;

/// The solver, with its proof first.
pub const SOLVER: [&str; 4] = [
    include_str!("../../../solver/mod.rs"),
    include_str!("../../../solver/search.rs"),
    include_str!("../../../solver/contest.rs"),
    GAME_SOURCE,
];
