//! Where and why a reading stops.

use super::Notation;
use crate::solver::mark::BadMark;

/// Where and why a reading stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The index of a character in the line.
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
    Date,
    Time,
    Word,
    Total,
    EmptyCell,
    PinsAfterStrike,
    TenAmongMarks,
    ShortFrame,
    ContestStrike,
    ContestSpare,
    SheetMark,
    SplitOnSecondBall,
    ImpossibleSplit,
    StrikeOrSplit,
    /// Each notation, with the score that it gives.
    TwoReadings([(Notation, u16); 2]),
}
