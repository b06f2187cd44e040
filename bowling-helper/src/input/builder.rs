//! Gathers numbers into cases, one at a time.

use crate::solver::contest::{Case, GIVEN_FRAMES};
use bowling_score::{Game, IllegalBall, PERFECT_SCORE};
use std::fmt;
use std::io::Write;

/// What a number did to the builder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The case needs more numbers.
    More,
    /// The case is complete.
    Complete(Case),
    /// The input is over.
    Stop,
}

/// Gathers numbers into cases.
#[derive(Clone, Copy, Debug, Default)]
pub struct CaseBuilder {
    /// How many cases have been answered.
    pub answered: u64,
    /// The case that has begun and is not complete.
    pub open: Option<Case>,
}

impl CaseBuilder {
    /// Takes the next number. After an error the builder is as it was.
    #[inline]
    pub fn take(&mut self, number: i64) -> Result<Progress, BadNumber> {
        let Some(case) = &mut self.open else {
            let opponent = match u16::try_from(number) {
                Ok(score @ 0..=PERFECT_SCORE) => score,
                _ if number < 0 => return Ok(Progress::Stop),
                _ => return Err(BadNumber::Opponent),
            };
            let game = Game::new();
            self.open = Some(Case { opponent, game });
            return Ok(Progress::More);
        };
        if number < 0 {
            return Err(BadNumber::CutShort);
        }
        let pins = u8::try_from(number).unwrap_or(u8::MAX);
        case.game = case.game.roll(pins).map_err(BadNumber::Ball)?;
        let complete = self.open.filter(|case| case.game.frame() > GIVEN_FRAMES);
        Ok(complete.map_or(Progress::More, Progress::Complete))
    }

    /// Writes the line for the complete `case`, and goes on to the next.
    pub fn answer(&mut self, case: Case, output: &mut impl Write) -> std::io::Result<()> {
        (self.answered, self.open) = (self.answered + 1, None);
        write!(output, "Case {}", self.answered)?;
        case.write_answer(output)
    }
}

/// Names the case, and the frame, that the next number belongs to.
impl fmt::Display for CaseBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "case {}", self.answered + 1)?;
        self.open
            .map_or(Ok(()), |case| write!(f, ", frame {}", case.game.frame()))
    }
}

/// Why a number cannot come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadNumber {
    /// No game scores that much.
    Opponent,
    /// The rules refuse the ball.
    Ball(IllegalBall),
    /// The input ends within a case.
    CutShort,
}

impl fmt::Display for BadNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opponent => write!(f, "the opponent's score is above {PERFECT_SCORE}"),
            Self::Ball(ball) => ball.fmt(f),
            Self::CutShort => write!(f, "the case is cut short: it needs {GIVEN_FRAMES} frames"),
        }
    }
}
