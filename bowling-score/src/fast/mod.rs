//! The fast path, for lines that are a finished game in the contest's notation and nothing else.
//!
//! A loop over one game spends its time on mispredicted branches, since strikes fall at random.
//! So games are scored side by side: lines are turned into columns, one lane for each game, and
//! [`lanes`] bowls a ball of every game at once without a branch.
//!
//! It reports no errors. The first line that it does not accept, for any reason, is left to the
//! general reader, and it goes on after that.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blocks;
mod lanes;
mod portable;
mod taken;

use common::Reader;
use common::internal::{Backend, FastPath};
use std::io::{self, Read, Write};

/// An attempt costs as much as the general reader takes for this many lines.
const WORTHWHILE: usize = 16;

/// Scores the plain lines that have arrived.
pub struct Fast {
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    backend: Backend,
    scores: Vec<u8>,
    pub backoff: FastPath,
}

impl Fast {
    pub fn new(backend: Backend) -> Self {
        Self {
            backend,
            scores: Vec::new(),
            backoff: FastPath::new(backend),
        }
    }

    /// Scores as many lines as it can. `reader` is at the start of a line, and is left at one.
    #[inline]
    pub fn run<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> io::Result<()> {
        match reader.unread().len() > blocks::MAX_LEFT && self.backoff.is_due() {
            true => self.attempt(reader),
            false => Ok(()),
        }
    }

    #[inline(never)]
    fn attempt<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> io::Result<()> {
        let text = reader.unread();
        // A score is shorter than half its game.
        self.scores.resize(self.scores.len().max(text.len() / 2), 0);
        #[cfg(target_arch = "x86_64")]
        let taken = avx2::score(self.backend, text, &mut self.scores);
        #[cfg(not(target_arch = "x86_64"))]
        let taken = None;
        let taken = taken.unwrap_or_else(|| portable::score(text, &mut self.scores));
        self.backoff.record(
            taken.bytes,
            taken.lines >= WORTHWHILE || text.len() - taken.bytes <= blocks::MAX_LEFT,
        );
        reader.skip_counted(taken.bytes, taken.lines);
        reader.output().write_all(&self.scores[..taken.written])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random;
    use crate::scorecard::writing::contest_marks;

    /// Agreement with the general reader would also hold for a fast path that took nothing.
    #[test]
    fn plain_lines_are_taken() {
        for backend in [Backend::Portable, Backend::Fastest] {
            for end in ["\n", "\r\n"] {
                let text: String = random::games(1)
                    .take(1000)
                    .map(|card| contest_marks(&card) + end)
                    .collect();
                let mut reader = Reader::new(text.as_bytes());
                reader.peek(0).unwrap();
                Fast::new(backend).run(&mut reader).unwrap();
                assert!(reader.place().line > 990, "{backend:?}: {}", reader.place());
            }
        }
    }
}
