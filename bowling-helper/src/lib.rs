//! Works out what a bowler needs to win a game of ten-pin bowling.
//!
//! [`first_win`] solves the contest problem BOJ 9939: given a game so far and the opponent's final
//! score, it returns the remaining balls that win and come first in lexicographic order.
//! [`Outlook`] answers a bowler's questions, such as whether a win is still possible and how few
//! strikes it takes. Both accept a [`bowling_score::Game`] at any ball.
//!
//! ```
//! use bowling_score::Game;
//!
//! let eight_strikes = (0..8).try_fold(Game::new(), |game, _| game.roll(10))?;
//! let finish = bowling_helper::first_win(eight_strikes, 297).unwrap();
//! assert_eq!(finish.collect::<Vec<_>>(), [10, 10, 10, 8]);
//! assert!(bowling_helper::first_win(eight_strikes, 300).is_none());
//! # Ok::<(), bowling_score::IllegalBall>(())
//! ```
//!
//! To read the source, start with `solver/`, the complete contest solution. `batch/` reads the same
//! cases faster and in more formats, `need/` advises a bowler, and `chance/` estimates her chances.

#[clippy::msrv = "1.78"]
mod solver;

mod batch;
mod chance;
mod need;

#[doc(hidden)]
pub mod internal;

pub use need::outlook::{Outlook, Status};
pub use solver::search::first_win;
