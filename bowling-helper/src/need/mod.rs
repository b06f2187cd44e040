//! Works out what a bowler needs to win, from any ball of a game.
//!
//! A game so far goes in, with a score to beat or the opponent's unfinished game. What comes out is
//! the data behind the `need` and `match` commands. Start at [`outlook`].
//!
//! - [`outlook`] finds the range of final scores and the easiest winning finishes.
//! - [`plan`], [`advice`] and [`words`] work out advice for frames 9 and 10, and put it in English.
//! - [`running`] reconstructs a game from the running score on the monitor.
//! - [`matchup`] compares two unfinished games.

pub mod advice;
pub mod matchup;
pub mod outlook;
pub mod plan;
pub mod running;
mod words;
