//! Formats results for output. Its only part is [`scoreboard`], which turns a match into text or
//! JSON.

pub mod scoreboard;
