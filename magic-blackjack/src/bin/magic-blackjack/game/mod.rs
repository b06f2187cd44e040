//! Her side of a game, and the referee between her and a player.

pub mod deal;
#[clippy::msrv = "1.75"]
pub mod opponent;
#[clippy::msrv = "1.75"]
pub mod referee;
#[clippy::msrv = "1.75"]
pub mod transcript;
