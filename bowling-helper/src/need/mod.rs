//! What a bowler needs from any ball, against a final score or in a match.

pub mod advice;
pub mod matchup;
pub mod outlook;
pub mod plan;
pub mod running;
mod words;
