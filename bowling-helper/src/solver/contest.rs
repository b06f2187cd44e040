//! Reads and writes the contest's format. Each case is an opponent's score followed by the pins of
//! eight frames, and a negative number ends the input.

use super::search::first_win;
use bowling_score::Game;
use std::error::Error;
use std::io::{self, BufRead, BufWriter, Write};

/// The number of frames that have already been bowled in each case of the contest's input.
pub const GIVEN_FRAMES: u8 = 8;

/// Reads the contest's cases from `input`, and writes one answer line for each to `output`. Line
/// breaks may fall anywhere, so a case ends when its eighth frame is complete.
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

/// One case of the contest's input: the opponent's final score, and our game so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    /// The opponent's final score, from 0 to 300.
    pub opponent: u16,
    /// Our game after its eighth frame.
    pub game: Game,
}

impl Case {
    /// Solves this case, and writes the part of its output line that follows `Case k`: a colon, the
    /// winning balls or `impossible`, and a newline.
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
