//! The contest's format: a game is one line of marks, such as `9-8P72S9P-9S-P9-SS8`.

use super::game::Game;
use super::mark::{BadMark, Mark};
use std::error::Error;
use std::fmt;
use std::io::{BufRead, Write};

/// Reads one game from each non-blank line of `input`, and writes its score to `output`.
pub fn solve(input: impl BufRead, mut output: impl Write) -> Result<(), Box<dyn Error>> {
    for line in input.lines() {
        let marks: String = line?.split_whitespace().collect();
        if !marks.is_empty() {
            writeln!(output, "{}", score_marks(marks.as_bytes())?)?;
        }
    }
    Ok(())
}

/// Returns the score of a game in the contest's marks: `S` is a strike, `P` a spare, `-` no pins,
/// and a digit that number of pins. Fails unless the marks are a legal, finished game.
pub fn score_marks(marks: &[u8]) -> Result<u16, MarksError> {
    let mut game = Game::new();
    for (index, &symbol) in marks.iter().enumerate() {
        let error = |kind| MarksError { index, game, kind };
        let mark = match symbol {
            b'S' => Mark::Strike,
            b'P' => Mark::Spare,
            b'-' => Mark::Count(0),
            b'0'..=b'9' => Mark::Count(symbol - b'0'),
            _ => return Err(error(Kind::NoMark)),
        };
        let (_pins, next) = mark.bowl(game).map_err(|bad| error(Kind::Bad(bad)))?;
        game = next;
    }
    if !game.is_over() {
        let index = marks.len();
        let kind = Kind::Unfinished;
        return Err(MarksError { index, game, kind });
    }
    Ok(game.score())
}

/// The error for marks that are not a legal, finished game. It names the mark and the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarksError {
    /// The number of valid marks before the error.
    index: usize,
    /// The state of the game just before the error.
    game: Game,
    kind: Kind,
}

/// What is wrong with a line of marks: an unknown character, an illegal mark or too few marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    NoMark,
    Bad(BadMark),
    Unfinished,
}

impl fmt::Display for MarksError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { index, game, kind } = self;
        write!(f, "mark {}, frame {}: ", index + 1, game.frame())?;
        match kind {
            Kind::NoMark => f.write_str("not one of S, P, - and the digits"),
            Kind::Bad(bad) => bad.fmt(f),
            Kind::Unfinished => f.write_str("the game is not finished"),
        }
    }
}

impl Error for MarksError {}
