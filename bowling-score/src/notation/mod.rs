//! Parses one line of text, in any of the notations that people use, into a scorecard.
//!
//! A line such as `Mina: X 7/ 9-` goes in. A [`Scorecard`](crate::Scorecard) and the bowler's name
//! come out, or an error that names the place and the cause. A *reading* is the result of parsing
//! the line in one notation. A line with exactly one sensible reading is accepted, and a line with
//! two, or with none, is an error.
//!
//! Start reading at `parser.rs`, which compares the readings. The steps before that are: `lexer/`
//! splits the text into *items* (runs of characters between separators), `line.rs` separates the
//! name and the comment, `detect.rs` lists the possible notations, and `reading.rs` parses the
//! items in each one. `error.rs` has the messages. `date.rs` and `calendar.rs` recognize dates,
//! both here and for tables.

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

/// The number of cells in a table row that has two cells for each of the ten frames. A third cell
/// for the tenth frame may follow them.
pub const FULL_ROW: usize = 2 * crate::FRAMES as usize;

/// A way to write down the balls of a game.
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

/// What the caller needs from a parsed game. This decides whether unfinished and ambiguous games
/// are accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Only the score is needed, and the game must be finished. A line that is legal in two
    /// notations is accepted if it has the same score in both.
    Score,
    /// The individual balls are needed, for a scorecard. The game may be unfinished.
    Card,
    /// The game is needed for statistics, and may be unfinished. A line that is legal in two
    /// notations is accepted if it has the same score in both.
    Stats,
}

/// Where a line of input comes from: a file or the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The line is from a file, which may also contain comments and headings.
    File,
    /// The line was given on the command line, so it is known to be meant as a game.
    Argument,
}
