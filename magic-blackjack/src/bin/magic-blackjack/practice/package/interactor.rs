//! The package's output validator, which plays the opponent. A contest system calls it as `run
//! input answer feedback_dir/`.
//!
//! It talks to the solution on standard input and output. It exits with 42 if the solution wins and
//! with 43 if not, and writes the reason to `judgemessage.txt`.

use super::script::Script;
use crate::game::opponent::Table;
use crate::game::referee::{Loss, Player, referee};
use crate::game::transcript::decisive_turns;
use std::error::Error;
use std::fs;
use std::io::{self, Bytes, Read, StdinLock, Write};
use std::path::Path;

/// The maximum number of bytes that are read of one word of the solution's output. No valid number
/// is longer.
const MAX_WORD: usize = 64;

struct Solution(Bytes<StdinLock<'static>>);

impl Player for Solution {
    /// The error for a solution that does not reply to the opponent's card. It has no details,
    /// because the only possible cause is that the solution's output has ended.
    type NoReply = ();

    fn send(&mut self, number: i64) -> Result<(), ()> {
        // A write error is ignored: if the solution has stopped reading, its reply will be missing.
        let _ = writeln!(io::stdout(), "{number}").and_then(|()| io::stdout().flush());
        Ok(())
    }

    fn read_word(&mut self) -> Result<Vec<u8>, ()> {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
        let bytes = self.0.by_ref().map_while(Result::ok).skip_while(is_space);
        let word: Vec<_> = bytes
            .take_while(|byte| !is_space(byte))
            .take(MAX_WORD)
            .collect();
        if word.is_empty() { Err(()) } else { Ok(word) }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [_, input, _, feedback, ..] = &arguments[..] else {
        return Err("usage: run input answer feedback_dir/".into());
    };
    let script = Script::parse(&fs::read_to_string(input)?)?;
    let mut table = Table::new(script.n);
    let mut solution = Solution(io::stdin().lock().bytes());
    let (code, verdict) = match referee(&mut table, script.chooser(), &mut solution) {
        Ok(()) if solution.read_word().is_err() => (42, "the game was won".to_owned()),
        Ok(()) => (
            43,
            "the game was won, but the solution wrote more after -1".to_owned(),
        ),
        Err(Loss::Rule(reason)) => (43, reason),
        Err(Loss::Unanswered(hers, ..)) => (
            43,
            format!("no answer after her card {hers}: the output has ended"),
        ),
    };
    let message = format!(
        "{verdict}\n\nThe game, with N = {}:\n{}\n",
        script.n,
        decisive_turns(&table)
    );
    fs::write(Path::new(feedback).join("judgemessage.txt"), message)?;
    // Exit at once, because a contest system keeps the rejection if the validator exits first.
    // Waiting for a solution that goes on reading would turn the verdict into "time limit
    // exceeded".
    std::process::exit(code)
}
