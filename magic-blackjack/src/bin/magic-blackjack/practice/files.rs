//! The source files that the program carries, to print them or to write them out.

/// The solver, with its proof first.
pub const SOLVER: [&str; 4] = [
    include_str!("../../../solver/mod.rs"),
    include_str!("../../../solver/plan.rs"),
    include_str!("../../../solver/card.rs"),
    include_str!("../../../solver/contest.rs"),
];
