//! Where and why a reading stops.

use super::Notation;
use crate::solver::mark::BadMark;

/// Where and why a reading stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The index of a character in the line, or a column of balls.
    pub index: usize,
    pub frame: u8,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Mark(BadMark, Notation),
    NoBalls,
    Unfinished,
    FailedCell,
    NoMark,
    NoCount,
    /// A cell that should hold one ball.
    NoBall,
    /// A cell that should hold one frame.
    NoFrame,
    Date,
    Time,
    Word,
    Total,
    LabelledTotal,
    EmptyCell,
    PinsAfterStrike,
    TenAmongMarks,
    ShortFrame,
    /// A frame with a dash between its balls, such as `7-2`.
    DashedFrame,
    ContestStrike,
    ContestSpare,
    SheetMark,
    SplitOnSecondBall,
    ImpossibleSplit,
    StrikeOrSplit,
    /// Each notation, with the score that it gives.
    TwoReadings([(Notation, u16); 2]),
    /// The score with the first cell as a name, and with it as balls.
    NameOrBalls([u16; 2]),
}
