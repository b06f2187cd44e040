//! BOJ 17215: scores a game of bowling. `solve` is the entry point, and `Game::roll` has the rules.
//!
//! On paper, a strike cannot be scored until two more balls are bowled. This solver scores each
//! ball at once instead: a strike leaves a bonus *owed* to each of the next two balls, and a spare
//! to the next one. A ball counts once for its own frame and once more for each bonus owed to it.
//! That is the same sum in another order.
//!
//! The tenth frame then needs no rule of its own. A *fill ball*, which is an extra ball after a
//! strike or a spare in the tenth frame, has no frame to count for and earns no bonus, so it only
//! pays what is owed. The game is over when ten frames are closed and nothing is owed.
//!
//! Proved by `games_per_score_are_as_published` in `tests/suite/rules.rs`, which counts all games.

pub mod contest;
pub mod game;
pub mod mark;
