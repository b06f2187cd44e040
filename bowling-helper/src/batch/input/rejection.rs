//! The errors in the contest's input, with their messages and hints.

use crate::solver::contest::GIVEN_FRAMES;
use bowling_score::{IllegalBall, PERFECT_SCORE};
use common::ReadError;
use std::fmt;
use tooling::Encoding;

/// The reason why a word or number of the input cannot be the next part of a case.
pub enum Rejection {
    /// The word is not a whole number that fits in 64 bits.
    NoNumber(ReadError),
    /// A run of digits exceeds the token length limit. It is reported without waiting for its end.
    EndlessNumber(ReadError),
    /// The opponent's score is above 300.
    Opponent,
    /// The ball breaks the rules of bowling.
    Ball(IllegalBall),
    /// The input ends before the case has eight frames.
    CutShort,
    /// An empty cell could mean either a miss or no ball at all.
    EmptyCell,
    /// The row is rejected because it seems to write each strike as `10,0`. Reading those zeros as
    /// balls would put all later balls in the wrong frames.
    Columns,
}

impl Rejection {
    /// Returns whether a line with this error could be a heading above the cases, such as a
    /// league's name, which is skipped.
    pub fn may_be_heading(&self) -> bool {
        !matches!(self, Self::EndlessNumber(_))
    }

    /// Returns advice on how to fix the input, to print below the error message.
    pub fn hint(&self) -> Option<&'static str> {
        match self {
            Self::NoNumber(ReadError::BadToken(_, word))
                if word.contains(['\0', char::REPLACEMENT_CHARACTER]) =>
            {
                Some(Encoding::HINT)
            }
            Self::NoNumber(ReadError::BadToken(_, word)) if word.starts_with('#') => {
                Some("that is a spreadsheet's error; put a blank after the # of a remark")
            }
            Self::NoNumber(ReadError::BadToken(..)) => {
                Some("a case is whole numbers only; put # before a remark")
            }
            Self::EmptyCell => Some("write 0 for a miss, or remove the cell"),
            Self::Columns => Some("if a 0 stands after each strike, leave those cells empty"),
            _ => None,
        }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoNumber(error) | Self::EndlessNumber(error) => f.write_str(&error.reason()),
            Self::Opponent => write!(f, "the opponent's score is above {PERFECT_SCORE}"),
            Self::Ball(ball) => ball.fmt(f),
            Self::CutShort => write!(f, "the case is cut short: it needs {GIVEN_FRAMES} frames"),
            Self::EmptyCell => f.write_str("the empty cell before this could be a miss or nothing"),
            Self::Columns => {
                f.write_str("the case ends here, but its row has two cells for each frame")
            }
        }
    }
}
