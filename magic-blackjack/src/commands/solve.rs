//! With no subcommand: our side of one game.

use crate::play_game;
use anyhow::{Error, Result};
use common::{Decoder, ReadError, cli};

/// Plays on standard input and output.
pub fn run() -> Result<()> {
    let prompt = "Type her cards (1 to 13), one a line; -1 ends. To play against her, use `play`.";
    let input = Decoder::new(cli::open(None, prompt)?);
    cli::with_reader(input, cli::Output, |reader| {
        // A closed pipe is known by its type, which the box would hide.
        play_game(reader).map_err(|error| match error.downcast::<ReadError>() {
            Ok(error) => Error::new(*error),
            Err(error) => Error::from_boxed(error),
        })
    })
}
