//! Reruns a failed solution to see whether it prints something, such as a prompt, before it has
//! received any input.

use anyhow::Result;
use std::process::Stdio;
use std::time::Duration;
use tooling::cli::quoted;
use tooling::practice::judge::{Run, Solution};

/// How long to wait for output from an idle solution that has been sent no input. The time that the
/// solution takes to start does not count.
const PATIENCE: Duration = Duration::from_millis(300);

/// Runs `solution` without sending it any input. If it prints anything but whitespace, returns a
/// sentence for the failure report that quotes the output.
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
