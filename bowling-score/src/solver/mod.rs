//! BOJ 17215: the score of a game of ten-pin bowling. `solve` is the entry point.
//!
//! On paper a strike waits for two more balls. Here scoring looks back: a strike leaves a bonus
//! *owed* to each of the next two balls, and a spare to the next one. A ball counts once for its
//! own frame and once more for each bonus owed to it. That is the same sum in another order.
//!
//! The tenth frame then needs no rule of its own. A fill ball has no frame to count for and earns
//! nothing, so it only pays what is owed. The game is over when ten frames are closed and nothing
//! is owed.
//!
//! Proved by `games_per_score_are_as_published` in `tests/suite/rules.rs`, which counts all games.

pub mod contest;
pub mod game;
pub mod mark;
