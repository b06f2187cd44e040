//! The interface for talking to a running solution, whether the judge or another program started
//! it.

use super::capture::Capture;
use super::limits::Ending;
use anyhow::Result;

/// A running solution to which the judge can send input, and whose output and exit it can wait for.
pub trait Watched {
    /// Writes a line to the solution's standard input. It is not an error if the solution has
    /// stopped reading: the judge notices that later, when no reply comes.
    fn send(&mut self, line: &str) -> Result<()>;

    /// Returns the buffer of output that the solution has written and the judge has not consumed
    /// yet.
    fn output(&mut self) -> &mut Capture;

    /// Waits briefly for output from the solution. Returns why the run ended, or `None` if it is
    /// still going.
    fn tick(&mut self) -> Result<Option<Ending>>;

    /// Waits for the next whitespace-terminated word of the solution's output. If the run ends
    /// first, the inner `Err` says why it ended.
    fn word(&mut self) -> Result<Result<Vec<u8>, Ending>> {
        loop {
            if let Some(word) = self.output().take_word() {
                return Ok(Ok(word));
            }
            if let Some(ending) = self.tick()? {
                return Ok(self.output().take_word().ok_or(ending));
            }
        }
    }

    /// Waits until the solution exits or exceeds a limit, and returns which happened. A piped
    /// standard input stays open meanwhile, as it does on a contest judge.
    fn finish(&mut self) -> Result<Ending> {
        loop {
            if let Some(ending) = self.tick()? {
                return Ok(ending);
            }
        }
    }
}
