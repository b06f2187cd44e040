//! What the program does without a subcommand: it plays our side of one game.

use anyhow::Result;
use common::Decoder;
use magic_blackjack::internal::play_game;
use tooling::cli;

/// Plays one game with the winning strategy, reading the opponent's cards from standard input and
/// writing our moves to standard output.
pub fn run() -> Result<()> {
    let prompt = "Type her cards (1 to 13), one a line; -1 ends. To play against her, use `play`.";
    let input = Decoder::new(cli::open(None, prompt)?);
    cli::with_reader(input, cli::Output, play_game)
}
