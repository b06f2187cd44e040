//! How results are shown.

pub mod cards;
pub mod fields;
pub mod listing;
pub mod season;
