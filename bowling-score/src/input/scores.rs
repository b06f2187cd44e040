//! From the bytes of games to the bytes of their scores.

use super::files::{Faults, Settings, Visitor};
use super::rows::Rows;
use crate::fast::Fast;
use crate::notation::{Notation, Purpose};
use anyhow::Result;
use common::Reader;
use common::internal::{Backend, FastPath};
use std::io::{Read, Write};

/// Writes each game's score on a line.
pub struct Scorer(Option<Fast>);

impl Scorer {
    /// A scorer for games that are read with `settings`.
    pub fn new(settings: &Settings, backend: Backend) -> Self {
        let may_be_contest = matches!(settings.notation, None | Some(Notation::Contest));
        Self((may_be_contest && backend != Backend::General).then(|| Fast::new(backend)))
    }
}

impl Visitor for Scorer {
    const PURPOSE: Purpose = Purpose::Score;

    #[inline(always)]
    fn visit<R: Read, W: Write>(
        &mut self,
        rows: &Rows<'_>,
        reader: &mut Reader<R, W>,
    ) -> Result<()> {
        reader.write_line(rows.entry().score)?;
        if let (Some(fast), true) = (&mut self.0, rows.is_typed()) {
            fast.run(reader)?;
        }
        Ok(())
    }
}

/// Writes the score of each game in `input`.
pub fn score_games(
    input: impl Read,
    output: impl Write,
    notation: Option<Notation>,
    fast: &mut FastPath,
) -> Result<()> {
    let settings = Settings {
        notation,
        ..Settings::default()
    };
    let mut scorer = Scorer::new(&settings, fast.backend);
    let outcome = settings.read(
        input,
        output,
        "-".as_ref(),
        &mut scorer,
        &mut Faults::default(),
    );
    fast.taken = scorer.0.map_or(0, |scorer| scorer.backoff.taken);
    outcome
}
