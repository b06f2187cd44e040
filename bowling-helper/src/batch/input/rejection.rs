//! Why a number cannot come next, and what would mend it.

use crate::solver::contest::GIVEN_FRAMES;
use bowling_score::{IllegalBall, PERFECT_SCORE};
use common::ReadError;
use std::fmt;
use tooling::Encoding;

pub enum Rejection {
    /// The item is no number that fits 64 bits.
    NoNumber(ReadError),
    /// More digits than any number has, whose end is not waited for.
    EndlessNumber(ReadError),
    Opponent,
    Ball(IllegalBall),
    CutShort,
    EmptyCell,
    /// The row has a 0 after each strike. Read as balls, those would shift the rest of the input.
    Columns,
}

impl Rejection {
    pub fn may_be_heading(&self) -> bool {
        !matches!(self, Self::EndlessNumber(_))
    }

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
