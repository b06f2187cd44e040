//! The errors that can occur while parsing a game. `error.rs` turns them into messages.

use super::Notation;
use crate::solver::mark::BadMark;

/// An error in a written game: where parsing stopped, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where the error is: a character index in a line, or the column of a ball in a table.
    pub index: usize,
    pub frame: u8,
    pub cause: Cause,
}

/// The reason why text could not be parsed as a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A mark is not legal at this point of the game. The notation decides how the hint is worded.
    Mark(BadMark, Notation),
    /// The line has a name but no balls.
    NoBalls,
    Unfinished,
    /// A spreadsheet error value, such as `#N/A`, appears where a ball should be.
    FailedCell,
    /// A character is not a bowling mark.
    NoMark,
    /// In a game written as pin counts, an item is not a number from 0 to 10.
    NoCount,
    /// A table cell that should contain one ball contains something else.
    BadBallCell,
    /// A table cell that should contain one whole frame contains something else.
    BadFrameCell,
    Date,
    Time,
    Word,
    Total,
    /// A total with a label, such as `Total: 167`, follows the balls.
    LabelledTotal,
    EmptyCell,
    PinsAfterStrike,
    /// `10` appears among marks, where it could be ten pins or one pin and a miss.
    TenAmongMarks,
    /// A frame has only its first ball before the next frame begins, as in `7 9-`.
    ShortFrame,
    /// A frame is written with a dash between its balls, such as `7-2`.
    DashedFrame,
    /// The game mixes two notations. It uses score-sheet marks such as `X` and `/`, but also the
    /// contest's `S` for a strike.
    ContestStrike,
    /// The game mixes two notations. It uses score-sheet marks such as `X` and `/`, but also the
    /// contest's `P` for a spare.
    ContestSpare,
    /// The game uses the contest's notation (`S` and `P`), but also has a mark from score sheets,
    /// such as `X`.
    SheetMark,
    SplitOnSecondBall,
    ImpossibleSplit,
    StrikeOrSplit,
    /// The line is a legal game in two notations. Contains each notation with the resulting score.
    TwoReadings([(Notation, u16); 2]),
    /// The line's first cell could be a bowler's name or part of the game. Contains two scores:
    /// with that cell read as a name, and with it read as balls.
    NameOrBalls([u16; 2]),
}
