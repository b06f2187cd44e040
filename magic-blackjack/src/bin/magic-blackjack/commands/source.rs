//! `source`: the solver as one file.

use common::internal::{bundle, cli};

const FILES: [&str; 4] = [
    include_str!("../../../solver/mod.rs"),
    include_str!("../../../solver/plan.rs"),
    include_str!("../../../solver/card.rs"),
    include_str!("../../../solver/contest.rs"),
];

/// Prints the file.
pub fn run() -> anyhow::Result<()> {
    cli::print(&bundle::solver(&FILES))
}
