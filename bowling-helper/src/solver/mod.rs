//! The solver for BOJ 9939. Each case gives an opponent's final score and our first eight frames.
//! The answer is the first finish (the balls of frames 9 and 10) that wins. `solve` reads the cases
//! and writes the answers. Start reading at `first_win`, which is the algorithm.
//!
//! A win is still possible exactly when the best score within reach beats the opponent, and the
//! best score comes from clearing every rack. So each ball knocks down the fewest pins that keep
//! that score above the opponent's. A smaller ball cannot win, and any finish that starts with a
//! larger ball comes later, so this is the first winning finish in lexicographic order. From frame
//! 9 the search tries at most 11 pin counts for each of 5 balls, instead of all 15,906 finishes.
//!
//! The test `all_229_061_cases` in `tests/suite/exhaustive.rs` checks every distinct case against a
//! search of every finish.

pub mod contest;
pub mod search;
