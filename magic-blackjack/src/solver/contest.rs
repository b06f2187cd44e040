//! The contest's input and output: read her card, write our move and flush, until `-1` is read.

use super::card::Card;
use super::plan::Phase;
use std::error::Error;
use std::io::{BufRead, Write};

/// The number that the judge sends instead of the opponent's card when the game is over.
pub const GAME_OVER: i64 = -1;

/// Plays one game: reads the opponent's cards from `input`, and writes our moves to `output`.
pub fn solve(input: impl BufRead, mut output: impl Write) -> Result<(), Box<dyn Error>> {
    let mut phase = Phase::Probe;
    for line in input.lines() {
        for word in line?.split_whitespace() {
            if word.parse() == Ok(GAME_OVER) {
                return Ok(());
            }
            let (ours, next) = phase.reply(Card::new(word.parse()?).ok_or("not a card")?);
            writeln!(output, "{ours}")?;
            output.flush()?;
            phase = next;
        }
    }
    Err("the input ends before -1".into())
}
