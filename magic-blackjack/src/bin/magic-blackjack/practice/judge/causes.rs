//! Runs a solution that has failed once more, to see whether it prints before it is sent anything.

use anyhow::Result;
use std::process::Stdio;
use std::time::Duration;
use tooling::cli::quoted;
use tooling::practice::judge::{Run, Solution};

/// How long a solution may be idle in this run. The time that it takes to start does not count.
const PATIENCE: Duration = Duration::from_millis(300);

/// Returns a sentence that quotes what `solution` prints when it is sent nothing, unless that is blank.
pub fn find(solution: Solution<'_>) -> Result<Option<String>> {
    let mut run = Run::start(solution, Stdio::piped())?;
    let output = run.output_until_idle(PATIENCE)?;
    if output.trim_ascii().is_empty() {
        return Ok(None);
    }
    Ok(Some(format!(
        "it printed {} before it was sent anything: her card comes first, \
         and prompts belong on standard error",
        quoted(output)
    )))
}
