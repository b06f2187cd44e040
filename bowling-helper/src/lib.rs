//! What it takes to win a game of ten-pin bowling.
//!
//! [`first_win`] answers BOJ 9939, and [`Outlook`] the questions that a bowler asks. Both start
//! from any [`bowling_score::Game`].

#[clippy::msrv = "1.78"]
mod batch;
#[clippy::msrv = "1.78"]
mod search;

mod cases;
mod fast;
mod outlook;
mod practice;

#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod random;

pub use outlook::{Outlook, Status};
pub use search::first_win;

#[doc(hidden)]
pub use batch::{BadNumber, Batch, Case, GIVEN_FRAMES, Step, solve_cases};
