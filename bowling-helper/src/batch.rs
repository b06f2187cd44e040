//! BOJ 9939: cases of an opponent's score and eight frames, up to a negative number.
//!
//! Line breaks fall anywhere, so the numbers are taken one at a time and the rules tell where a
//! case ends.

use crate::first_win;
use bowling_score::{Game, IllegalBall, PERFECT_SCORE};
use common::{ReadError, Reader};
use std::io::{Read, Write};
use std::{error, fmt};

/// The frames that a case gives.
pub const GIVEN_FRAMES: u8 = 8;

/// A case: the opponent's final score, and my game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    /// From 0 to 300.
    pub opponent: u16,
    /// After the eighth frame, once the case is complete.
    pub game: Game,
}

impl Case {
    /// What follows `Case k` in the output: a colon, the answer and the line end.
    pub fn write_answer(self, output: &mut impl Write) -> std::io::Result<()> {
        let Some(finish) = first_win(self.game, self.opponent) else {
            return output.write_all(b": impossible\n");
        };
        output.write_all(b":")?;
        for pins in finish {
            write!(output, " {pins}")?;
        }
        output.write_all(b"\n")
    }
}

/// What a number did to the batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The case needs more numbers.
    More,
    /// The case is complete.
    Complete(Case),
    /// The input is over.
    Stop,
}

/// Gathers numbers into cases.
#[derive(Clone, Copy, Debug, Default)]
pub struct Batch {
    /// How many cases have been answered.
    pub answered: u64,
    /// The case that has begun and is not complete.
    pub open: Option<Case>,
}

impl Batch {
    /// Takes the next number. After an error the batch is as it was.
    #[inline]
    pub fn take(&mut self, number: i64) -> Result<Step, BadNumber> {
        let Some(case) = &mut self.open else {
            let opponent = match u16::try_from(number) {
                Ok(score @ 0..=PERFECT_SCORE) => score,
                _ if number < 0 => return Ok(Step::Stop),
                _ => return Err(BadNumber::Opponent),
            };
            let game = Game::new();
            self.open = Some(Case { opponent, game });
            return Ok(Step::More);
        };
        if number < 0 {
            return Err(BadNumber::CutShort);
        }
        let pins = u8::try_from(number).unwrap_or(u8::MAX);
        case.game = case.game.roll(pins).map_err(BadNumber::Ball)?;
        let complete = self.open.filter(|case| case.game.frame() > GIVEN_FRAMES);
        Ok(complete.map_or(Step::More, Step::Complete))
    }

    /// Writes the line for the complete `case`, and goes on to the next.
    pub fn answer(&mut self, case: Case, output: &mut impl Write) -> std::io::Result<()> {
        (self.answered, self.open) = (self.answered + 1, None);
        write!(output, "Case {}", self.answered)?;
        case.write_answer(output)
    }
}

/// Names the case, and the frame, that the next number belongs to.
impl fmt::Display for Batch {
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

/// Solves the problem as the judge poses it.
pub fn solve_cases<R: Read, W: Write>(
    reader: &mut Reader<R, W>,
) -> Result<(), Box<dyn error::Error>> {
    let mut batch = Batch::default();
    loop {
        let number = match reader.int() {
            Err(ReadError::End(_)) => -1,
            number => number?,
        };
        match batch.take(number) {
            Ok(Step::More) => {}
            Ok(Step::Complete(case)) => batch.answer(case, reader.output())?,
            Ok(Step::Stop) => return Ok(()),
            Err(bad) => return Err(format!("line {}, {batch}: {bad}", reader.place().line).into()),
        }
    }
}
