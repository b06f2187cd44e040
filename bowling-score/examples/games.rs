//! Prints reproducible random games, as input for benchmarks: `games COUNT [contest|sheet|pins]`.

use anyhow::{Context, Result, bail};
use bowling_score::Scorecard;
use bowling_score::internal::{contest_marks, random, sheet_marks};
use std::io::{BufWriter, Write, stdout};

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let count = arguments
        .next()
        .context("usage: games COUNT [contest|sheet|pins]")?
        .parse()?;
    let write: fn(&Scorecard) -> String = match arguments.next().as_deref() {
        None | Some("contest") => contest_marks,
        Some("sheet") => |card| sheet_marks(card, 0),
        Some("pins") => |card| tooling::cli::spaced(card.pins()),
        Some(other) => bail!("{other} is not contest, sheet or pins"),
    };
    let mut output = BufWriter::new(stdout().lock());
    for card in random::games(1).take(count) {
        writeln!(output, "{}", write(&card))?;
    }
    Ok(output.flush()?)
}
