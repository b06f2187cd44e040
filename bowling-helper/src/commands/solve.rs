//! With no subcommand: the first winning finish for each case.

use crate::cases::Cases;
use crate::fast::Fast;
use anyhow::Result;
use common::{Decoder, Route, cli};
use std::io::{Read, Write};
use std::path::PathBuf;

/// The arguments.
#[derive(clap::Args, Default)]
pub struct Solve {
    /// Cases, each the opponent's score and the pins of frames 1 to 8; `-` or none for standard input
    file: Option<PathBuf>,
}

impl Solve {
    /// Answers the cases.
    pub fn run(self) -> Result<()> {
        let prompt = "Type the opponent's score, then your pins in frames 1 to 8. -1 ends.";
        answer_cases(
            cli::open(self.file.as_deref(), prompt)?,
            cli::Output,
            Route::Fastest,
        )
    }
}

/// Writes the answer to each case in `input`.
pub fn answer_cases(input: impl Read, output: impl Write, route: Route) -> Result<()> {
    cli::with_reader(Decoder::new(input), output, |reader| {
        let (mut cases, mut fast) = (Cases::default(), Fast::new(route));
        while let Some(case) = cases.next(reader)? {
            cases.batch.answer(case, reader.output())?;
            fast.run(reader, &mut cases.batch.answered)?;
        }
        Ok(())
    })
}
