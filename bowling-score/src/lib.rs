//! The rules of ten-pin bowling, and the ways in which games are written.
//!
//! [`Game`] takes one ball at a time and refuses an illegal one. Everything else in the
//! workspace that bowls is built on it. [`score_marks`] reads the notation of BOJ 17215, and
//! [`Scorecard::parse`] reads a game as a bowler writes it.
//!
//! ```
//! let card = bowling_score::Scorecard::parse("X 7/ 9- X -8 8/ -6 X X X81", None)?;
//! assert_eq!(card.game().score(), 167);
//! # Ok::<(), bowling_score::NotationError>(())
//! ```

#[clippy::msrv = "1.78"]
mod contest;
#[clippy::msrv = "1.78"]
mod game;
#[clippy::msrv = "1.78"]
mod mark;

mod averages;
mod drawing;
mod fast;
mod notation;
mod practice;
mod scorecard;

#[doc(hidden)]
pub mod arguments;
#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod random;

pub use contest::{MarksError, score_marks};
pub use game::{FRAMES, Game, IllegalBall, PERFECT_SCORE, PINS};
pub use notation::{Notation, NotationError};
pub use scorecard::Scorecard;

#[doc(hidden)]
pub use {
    contest::solve_games,
    mark::{BadMark, Mark},
    notation::is_heading,
    scorecard::{Ball, MOST_BALLS, Note, spaced},
};
