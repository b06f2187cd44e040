//! The solver's source code, embedded in the binary for the `source` and `package` subcommands.

/// The text of the solver's source files. `mod.rs` comes first, so that the combined file opens
/// with the proof of the strategy.
pub const SOLVER: [&str; 4] = [
    include_str!("../../../solver/mod.rs"),
    include_str!("../../../solver/plan.rs"),
    include_str!("../../../solver/card.rs"),
    include_str!("../../../solver/contest.rs"),
];
