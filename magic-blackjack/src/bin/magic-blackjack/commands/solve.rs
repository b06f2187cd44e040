//! With no subcommand: our side of one game.

use anyhow::Result;
use common::Decoder;
use magic_blackjack::internal::play_game;
use tooling::cli;

/// Plays on standard input and output.
pub fn run() -> Result<()> {
    let prompt = "Type her cards (1 to 13), one a line; -1 ends. To play against her, use `play`.";
    let input = Decoder::new(cli::open(None, prompt)?);
    cli::with_reader(input, cli::Output, play_game)
}
