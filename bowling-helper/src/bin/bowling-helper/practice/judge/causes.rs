//! Finds the cause of a failure that lies in how a solution reads, by runs that differ in one thing.

use super::{Layout, Round};
use anyhow::Result;
use common::internal::practice::judge::{Solution, Test};

const ONLY_MINUS_ONE: &str = "it stops only at -1, but any negative number ends the input";
const LINE_FOR_EACH_CASE: &str =
    "it reads a line for each case, and fails when the score stands on its own line";

/// Returns why `solution` has failed the `round`, if it passes the same cases in a plainer form.
pub fn find(round: &Round, solution: Solution<'_>) -> Result<Option<&'static str>> {
    // A solution that is merely close to the time limit must not pass a second run by luck.
    let mut hurried = solution;
    hurried.limits.time /= 2;

    if round.closing != -1 && round.ended_by(-1).run(hurried)?.is_ok() {
        return Ok(Some(ONLY_MINUS_ONE));
    }
    // The round's own layout may have blank lines or double blanks too, so it proves nothing.
    let needs_one_line = round.layout != Layout::CasePerLine
        && round.laid_out(Layout::CasePerLine).run(hurried)?.is_ok()
        && round.laid_out(Layout::ScoreApart).run(solution)?.is_err();
    Ok(needs_one_line.then_some(LINE_FOR_EACH_CASE))
}
