//! With no subcommand: one score for each game.

use crate::Notation;
use crate::fast::Fast;
use crate::games::Games;
use crate::notation::Purpose;
use anyhow::Result;
use common::{Decoder, Route, cli};
use std::io::{Read, Write};
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args, Default)]
pub struct Score {
    /// Finished games, one a line; `-` or none for standard input
    file: Option<PathBuf>,
    /// Read each game in this notation, and do not tell them apart line by line
    #[arg(long)]
    notation: Option<Notation>,
}

impl Score {
    /// Scores the games.
    pub fn run(self) -> Result<()> {
        let prompt = "Type one game a line, such as X 7/ 9- X -8 8/ -6 X X X81. Ctrl-D ends.";
        let input = cli::open(self.file.as_deref(), prompt)?;
        score_games(input, cli::Output, self.notation, Route::Fastest)
    }
}

/// Writes the score of each game in `input`.
pub fn score_games(
    input: impl Read,
    output: impl Write,
    notation: Option<Notation>,
    route: Route,
) -> Result<()> {
    cli::with_reader(Decoder::new(input), output, |reader| {
        let mut games = Games::new(notation, Purpose::Score);
        let mut fast = Fast::new(route, notation);
        while let Some(entry) = games.next(reader)? {
            writeln!(reader.output(), "{}", entry.card.game().score())?;
            fast.run(reader)?;
        }
        Ok(())
    })
}
