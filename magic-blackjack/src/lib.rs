//! An interactive card game, and the strategy that always wins it.
//!
//! Two players take turns to add a card worth 1 to 13 to a sum S. Whoever makes S greater than a
//! hidden number N loses. The opponent ("she") moves first and knows N. We do not know N, but once
//! in a game we may *brainwash* her, which means that we choose her next card.
//!
//! Start with [`Strategy`]: it takes each [`Card`] that she plays and returns our [`Move`], and it
//! wins every game. The proof is at the top of `solver/mod.rs`.

#[clippy::msrv = "1.75"]
mod solver;

mod input;
mod rules;
mod strategy;

#[doc(hidden)]
pub mod internal;

pub use rules::HIDDEN;
pub use solver::card::{Card, Move};
pub use strategy::{ExcludedCard, Strategy};
