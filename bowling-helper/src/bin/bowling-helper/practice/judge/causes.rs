//! Runs a failed test again with simpler formatting, to find out whether the solution failed
//! because of how the input was laid out.

use super::{Layout, Round, sample};
use anyhow::Result;
use tooling::practice::judge::{Solution, Test};

/// Checks whether `solution` failed the test `round` only because of the input's format. It reruns
/// the test twice: with the input ended by -1 instead of another negative number, and with one case
/// on each line. Returns a sentence that names the change that made the solution pass, if any.
pub fn find(round: &Round, solution: Solution<'_>) -> Result<Option<String>> {
    // A solution that is merely close to the time limit must not pass a second run by luck.
    let mut hurried = solution;
    hurried.limits.time /= 2;

    if round.closing != -1 && round.ended_by(-1).run(hurried)?.is_ok() {
        return Ok(Some(format!(
            "it passes when -1 ends this input in place of {}",
            round.closing
        )));
    }
    if round.layout == Layout::CasePerLine {
        return Ok(None);
    }
    let mut by_lines = round.laid_out(Layout::CasePerLine);
    // One case is too few: a solution that reads only one line, or joins all lines, may pass it.
    if by_lines.questions.len() < 2 {
        by_lines.questions.extend(sample().questions);
    }
    let count = by_lines.questions.len();
    let fact = format!("it passes when each case has a line of its own (tried with {count} cases)");
    Ok(by_lines.run(hurried)?.is_ok().then_some(fact))
}
