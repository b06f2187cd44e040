//! From the bytes of games to the bytes of their scores.

use super::entries::Entries;
use crate::fast::Fast;
use crate::notation::{Notation, Purpose};
use anyhow::Result;
use common::Decoder;
use common::internal::{Backend, cli};
use std::io::{Read, Write};

/// Writes the score of each game in `input`.
pub fn score_games(
    input: impl Read,
    output: impl Write,
    notation: Option<Notation>,
    backend: Backend,
) -> Result<()> {
    cli::with_reader(Decoder::new(input), output, |reader| {
        let mut games = Entries::new(notation, Purpose::Score);
        let mut fast = Fast::new(backend, notation);
        while let Some(entry) = games.next(reader)? {
            writeln!(reader.output(), "{}", entry.card.game().score())?;
            fast.run(reader)?;
        }
        Ok(())
    })
}
