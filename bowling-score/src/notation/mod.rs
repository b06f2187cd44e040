//! Games as people write them.
//!
//! One rule decides: a line with one sensible reading gets that reading, and a line with two, or
//! none, gets an error. So a line is split into items, each notation that it could be in reads
//! those items, and the readings are compared.

pub mod ball;
pub mod calendar;
pub mod called;
mod dashed;
pub mod date;
mod detect;
pub mod error;
pub mod fault;
mod heading;
pub mod lexer;
pub mod line;
pub mod name;
pub mod parser;
pub mod reading;
mod stray;
pub mod symbols;

/// Two cells for each frame. A third for the tenth may follow.
pub const FULL_ROW: usize = 2 * crate::FRAMES as usize;

/// A way to write a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Notation {
    /// The contest's marks: `9-8P72S9P-9S-P9-SS8`
    Contest,
    /// Score-sheet marks: `X 7/ 9- X -8 S8/ -6 X X X81`
    Sheet,
    /// The pins of each ball: `10 7 3 9 0 10 …`
    Pins,
    /// Two cells a frame, with 0 after each strike: `10,0,7,3,9,0,10,0,…`
    Columns,
}

/// What a line is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Its score. The game must be finished, and two readings with one score are as good as one.
    Score,
    /// Its balls. The game may be unfinished.
    Card,
    /// Statistics. Headings and readings are as for a score, but an unfinished game is no fault.
    Stats,
}

/// Where a line comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A file, which may have lines that are no games.
    File,
    /// The command line, where it is given as a game.
    Argument,
}
