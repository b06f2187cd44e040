//! `source`: the solver as one file.

use bowling_score::internal::GAME_SOURCE;
use common::internal::{bundle, cli};

const FILES: [&str; 4] = [
    include_str!("../../../solver/mod.rs"),
    include_str!("../../../solver/search.rs"),
    include_str!("../../../solver/contest.rs"),
    GAME_SOURCE,
];

/// Prints the file.
pub fn run() -> anyhow::Result<()> {
    cli::print(&bundle::solver(&FILES))
}
