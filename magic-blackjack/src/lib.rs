//! An interactive card game, and the strategy that always wins it.
//!
//! Two players add cards worth 1 to 13 to a sum S, and whoever takes S past a hidden N loses.
//! She moves first and knows N. We do not, but once we may choose her card. [`Strategy`] wins
//! every game.

#[clippy::msrv = "1.78"]
mod card;
#[clippy::msrv = "1.78"]
mod protocol;
#[clippy::msrv = "1.78"]
mod strategy;

mod referee;
mod table;
mod transcript;

#[doc(hidden)]
pub mod commands;

pub use card::{Card, HIDDEN, Move};
pub use strategy::{ExcludedCard, Strategy};

#[doc(hidden)]
pub use {
    card::ROUND,
    protocol::{GAME_OVER, play_game},
};
