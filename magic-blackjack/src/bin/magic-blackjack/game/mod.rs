//! Simulates the opponent and enforces the rules, for `play`, `judge`, `interactor` and the
//! package. A game's setup and a player's moves go in. The opponent's cards and the outcome come
//! out.
//!
//! Start with `opponent.rs`, which has the state of a game. `deal.rs` picks the opponent's free
//! cards, `referee.rs` runs a game against a program, and `transcript.rs` formats the turns.

pub mod deal;
#[clippy::msrv = "1.75"]
pub mod opponent;
#[clippy::msrv = "1.75"]
pub mod referee;
#[clippy::msrv = "1.75"]
pub mod transcript;
