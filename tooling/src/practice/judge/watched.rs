//! A solution that is being judged, whoever has started it.

use super::capture::Capture;
use super::limits::Ending;
use anyhow::Result;

/// A running solution.
pub trait Watched {
    /// Writes a line to its input. A solution that has stopped reading shows by its silence.
    fn send(&mut self, line: &str) -> Result<()>;

    /// What it has written and has not been taken.
    fn output(&mut self) -> &mut Capture;

    /// Waits a moment for output, and says whether the run is over.
    fn tick(&mut self) -> Result<Option<Ending>>;

    /// The next whole word of its output, or why none will come.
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

    /// Waits for the run to be over. A piped input stays open, as it does on a judge.
    fn finish(&mut self) -> Result<Ending> {
        loop {
            if let Some(ending) = self.tick()? {
                return Ok(ending);
            }
        }
    }
}
