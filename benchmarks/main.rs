//! All benchmarks of the workspace. `cargo bench -- WORD` runs the rows that have a word in their name.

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
