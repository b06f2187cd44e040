//! How results are shown.

pub mod cards;
pub mod season;
