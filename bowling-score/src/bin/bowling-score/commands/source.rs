//! `source`: the solver as one file.

use bowling_score::internal::GAME_SOURCE;
use common::internal::{bundle, cli};

const FILES: [&str; 4] = [
    include_str!("../../../solver/mod.rs"),
    GAME_SOURCE,
    include_str!("../../../solver/mark.rs"),
    include_str!("../../../solver/contest.rs"),
];

/// Prints the file.
pub fn run() -> anyhow::Result<()> {
    cli::print(&bundle::solver(&FILES))
}
