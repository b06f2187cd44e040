//! `source`: the solver as one file.

use common::judge::source::{Core, single_file};

const CORES: [Core; 2] = [
    Core {
        library: "bowling_helper",
        modules: &[
            ("search", include_str!("../search.rs")),
            ("batch", include_str!("../batch.rs")),
        ],
    },
    Core {
        library: "bowling_score",
        modules: &[bowling_score::commands::source::RULES],
    },
];

/// Prints the file.
pub fn run() -> anyhow::Result<()> {
    let title = "BOJ 9939: the first finish of a bowling game that wins.";
    common::cli::print(&single_file(title, &CORES, "solve_cases"))
}
