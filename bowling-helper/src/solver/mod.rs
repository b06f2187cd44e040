//! BOJ 9939: the first finish of a bowling game that wins. `solve` is the entry point.
//!
//! A win is still possible exactly when the best score within reach beats the opponent, and the
//! best score comes from clearing every rack. So each ball takes the fewest pins that keep that
//! score above the opponent's. A smaller ball cannot win, and any finish that starts with a larger
//! one comes later, so this is the first winning finish in lexicographic order. From frame 9 it
//! tries at most 11 counts for each of 5 balls, in place of all 15,906 finishes.
//!
//! Proved by `all_229_061_cases` in `tests/suite/exhaustive.rs`, against a search of every finish.

pub mod contest;
pub mod search;
