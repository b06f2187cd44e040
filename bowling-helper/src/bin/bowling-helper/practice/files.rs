//! The source files that are embedded in the program, for the `source` and `package` commands.

use bowling_score::internal::GAME_SOURCE;

/// The source files that are joined into the single-file solution, starting with the file that
/// explains why the solver is correct.
pub const SOLVER: [&str; 4] = [
    include_str!("../../../solver/mod.rs"),
    include_str!("../../../solver/search.rs"),
    include_str!("../../../solver/contest.rs"),
    GAME_SOURCE,
];
