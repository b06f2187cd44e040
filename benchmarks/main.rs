//! All benchmarks of the workspace. `cargo bench -- WORD` runs only those whose name contains WORD.
//!
//! There is a file for each solver and one for the token I/O. Each generates seeded input in
//! memory, and criterion prints the timings. Start with `timing.rs`, which the others share.

mod blackjack;
mod helper;
mod reader;
mod score;
mod timing;

fn main() {
    let mut criterion = timing::criterion();
    helper::run(&mut criterion);
    score::run(&mut criterion);
    blackjack::run(&mut criterion);
    reader::run(&mut criterion);
    criterion.final_summary();
}
