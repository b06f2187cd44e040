//! From the bytes of cases to the bytes of their answers.

mod builder;
mod cases;

use crate::fast::Fast;
use anyhow::Result;
use cases::Cases;
use common::Decoder;
use common::internal::{Backend, cli};
use std::io::{Read, Write};

/// Writes the answer to each case in `input`.
pub fn answer_cases(input: impl Read, output: impl Write, backend: Backend) -> Result<()> {
    cli::with_reader(Decoder::new(input), output, |reader| {
        let (mut cases, mut fast) = (Cases::default(), Fast::new(backend));
        while let Some(case) = cases.next(reader)? {
            cases.builder.answer(case, reader.output())?;
            fast.run(reader, &mut cases.builder.answered)?;
        }
        Ok(())
    })
}
