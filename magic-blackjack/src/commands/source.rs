//! `source`: the solver as one file.

use common::judge::source::{Core, single_file};

const CORE: Core = Core {
    library: "magic_blackjack",
    modules: &[
        ("strategy", include_str!("../strategy.rs")),
        ("card", include_str!("../card.rs")),
        ("protocol", include_str!("../protocol.rs")),
    ],
};

/// Prints the file.
pub fn run() -> anyhow::Result<()> {
    let title = "Magic blackjack: a mod-14 strategy with one brainwash.";
    common::cli::print(&single_file(title, &[CORE], "play_game"))
}
