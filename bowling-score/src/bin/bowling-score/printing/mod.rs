//! Formats the results of `card` and `stats` as text, JSON or CSV.
//!
//! Scorecards and bowlers' totals from the library go in, and text comes out. Start reading at
//! `cards.rs`, which formats one game. `season.rs` formats statistics for a terminal, `fields.rs`
//! formats them as JSON or CSV, and `listing.rs` writes the output of `stats --rows`.

pub mod cards;
pub mod fields;
pub mod listing;
pub mod season;
