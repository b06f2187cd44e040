//! `source`: the solver as one file.

use common::judge::source::{Core, single_file};

/// The rules, which `bowling-helper` submits too.
pub const RULES: (&str, &str) = ("game", include_str!("../game.rs"));

const CORE: Core = Core {
    library: "bowling_score",
    modules: &[
        ("contest", include_str!("../contest.rs")),
        ("mark", include_str!("../mark.rs")),
        RULES,
    ],
};

/// Prints the file.
pub fn run() -> anyhow::Result<()> {
    let title = "BOJ 17215: the score of a bowling game.";
    common::cli::print(&single_file(title, &[CORE], "solve_games"))
}
