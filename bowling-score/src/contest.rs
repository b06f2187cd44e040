//! BOJ 17215: the score of a game in the contest's notation, such as `9-8P72S9P-9S-P9-SS8`.

use crate::{BadMark, Game, Mark};
use common::Reader;
use std::io::{Read, Write};
use std::{error, fmt};

/// The score of one finished game: `S` a strike, `P` a spare, `-` no pins, a digit that many.
///
/// ```
/// assert_eq!(bowling_score::score_marks(b"9-8P72S9P-9S-P9-SS8"), Ok(150));
/// ```
///
/// # Errors
/// For any other character, an illegal ball, or an unfinished game.
pub fn score_marks(marks: &[u8]) -> Result<u16, MarksError> {
    let mut game = Game::new();
    for (index, &symbol) in marks.iter().enumerate() {
        let error = |flaw| MarksError { index, game, flaw };
        let mark = Mark::from_contest(symbol).ok_or(error(Flaw::NoMark))?;
        (_, game) = mark.bowl(game).map_err(|bad| error(Flaw::Bad(bad)))?;
    }
    if !game.is_over() {
        let (index, flaw) = (marks.len(), Flaw::Unfinished);
        return Err(MarksError { index, game, flaw });
    }
    Ok(game.score())
}

/// Solves the problem as the judge poses it: one score for each line that is not blank.
pub fn solve_games<R: Read, W: Write>(
    reader: &mut Reader<R, W>,
) -> Result<(), Box<dyn error::Error>> {
    while let Some(line) = reader.line()? {
        let marks = line.bytes.split(u8::is_ascii_whitespace);
        let (marks, line) = (marks.collect::<Vec<_>>().concat(), line.place.line);
        if !marks.is_empty() {
            let score = score_marks(&marks).map_err(|error| format!("line {line}, {error}"))?;
            writeln!(reader.output(), "{score}")?;
        }
    }
    Ok(())
}

/// Why marks are not a finished game. Its message names the mark and the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarksError {
    index: usize,
    game: Game,
    flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    NoMark,
    Bad(BadMark),
    Unfinished,
}

impl fmt::Display for MarksError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mark {}, frame {}: ", self.index + 1, self.game.frame())?;
        match self.flaw {
            Flaw::NoMark => f.write_str("not one of S, P, - and the digits"),
            Flaw::Bad(bad) => bad.fmt(f),
            Flaw::Unfinished => f.write_str("the game is not finished"),
        }
    }
}

impl error::Error for MarksError {}
