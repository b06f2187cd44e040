//! What it takes to win a game of ten-pin bowling.
//!
//! [`first_win`] answers BOJ 9939, and [`Outlook`] the questions that a bowler asks. Both start
//! from any [`bowling_score::Game`].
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

#[clippy::msrv = "1.78"]
mod solver;

mod batch;
mod chance;
mod need;

#[doc(hidden)]
pub mod internal;

pub use need::outlook::{Outlook, Status};
pub use solver::search::first_win;
