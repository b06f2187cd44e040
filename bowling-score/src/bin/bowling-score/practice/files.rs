//! The solver's source code, embedded in the program for the `source` and `package` commands.

use bowling_score::internal::GAME_SOURCE;

/// The text of the solver's source files. The first is the module comment that explains why the
/// solver is correct.
pub const SOLVER: [&str; 4] = [
    include_str!("../../../solver/mod.rs"),
    GAME_SOURCE,
    include_str!("../../../solver/mark.rs"),
    include_str!("../../../solver/contest.rs"),
];
