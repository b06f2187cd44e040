//! The contest's format: cases of an opponent's score and eight frames, up to a negative number.

use super::search::first_win;
use bowling_score::Game;
use std::error::Error;
use std::io::{self, BufRead, BufWriter, Write};

/// The frames that a case gives.
pub const GIVEN_FRAMES: u8 = 8;

/// Answers each case in `input`. Line breaks fall anywhere, so the rules tell where a case ends.
pub fn solve(input: impl BufRead, output: impl Write) -> Result<(), Box<dyn Error>> {
    let text = io::read_to_string(input)?;
    let mut output = BufWriter::new(output);
    let mut words = text.split_whitespace();
    for number in 1.. {
        let opponent = match words.next() {
            Some(word) if !word.starts_with('-') => word.parse()?,
            _ => break,
        };
        let mut game = Game::new();
        while game.frame() <= GIVEN_FRAMES {
            game = game.roll(words.next().ok_or("a case is cut short")?.parse()?)?;
        }
        write!(output, "Case {number}")?;
        Case { opponent, game }.write_answer(&mut output)?;
    }
    Ok(output.flush()?)
}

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
    pub fn write_answer(self, output: &mut impl Write) -> io::Result<()> {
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
