//! The rules of ten-pin bowling, and the ways in which games are written.
//!
//! [`Game`] takes one ball at a time and refuses an illegal one. [`score_marks`] reads the notation
//! of BOJ 17215, and [`Scorecard::parse`] reads a game as a bowler writes it.
//!
//! ```
//! use bowling_score::{Game, Scorecard, score_marks};
//!
//! let game = Game::new().roll(10)?.roll(7)?;
//! assert_eq!((game.frame(), game.score(), game.best_score()), (2, 24, 280));
//! assert!(game.roll(4).is_err());
//!
//! assert_eq!(score_marks(b"9-8P72S9P-9S-P9-SS8"), Ok(150));
//!
//! let card = Scorecard::parse("X 7/ 9- X -8 8/ -6 X X X81", None)?;
//! assert_eq!(card.game().score(), 167);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To read the source, start with `solver/`, which is the rules and the contest's solution. The
//! other folders are built on it: `card/` keeps a game's balls, `notation/` parses a typed line,
//! `read/` reads files and tables, and `stats/` adds up a season.
//!
//! All bowling code in the workspace uses [`Game`] for the rules, with two exceptions. The vector
//! code in `read/scanner/` here and in `bowling-helper`'s `batch/fast/` implements the rules again
//! without branches. Each crate's `tests/suite/backends.rs` checks that code against `Game`, on
//! every pattern of strikes, spares and open frames and on corrupted input.

#[clippy::msrv = "1.75"]
mod solver;

mod card;
mod notation;
mod read;
mod stats;

#[doc(hidden)]
pub mod internal;

pub use card::{Ball, Note, Scorecard};
pub use notation::Notation;
pub use notation::error::NotationError;
pub use solver::contest::{MarksError, score_marks};
pub use solver::game::{FRAMES, Game, IllegalBall, PERFECT_SCORE, PINS};
pub use solver::mark::Mark;
