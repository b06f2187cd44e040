//! Prints COUNT random contest cases, for timing the solver. Run it as `cases COUNT`. The seed is
//! fixed, so every run prints the same cases.

use anyhow::{Context, Result};
use std::io::{BufWriter, Write, stdout};

fn main() -> Result<()> {
    let count = std::env::args()
        .nth(1)
        .context("usage: cases COUNT")?
        .parse()?;
    let mut output = BufWriter::new(stdout().lock());
    for case in bowling_helper::internal::random_cases(1).take(count) {
        output.write_all(case.as_bytes())?;
    }
    writeln!(output, "-1")?;
    Ok(output.flush()?)
}
