//! An interactive card game, and the strategy that always wins it.
//!
//! Two players add cards worth 1 to 13 to a sum S, and whoever takes S past a hidden N loses.
//! She moves first and knows N. We do not, but once we may choose her card. [`Strategy`] wins
//! every game.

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
