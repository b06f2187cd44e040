//! The fast path, for cases that are short numbers between spaces and line ends.
//!
//! A block of text is first decoded into an array of numbers. Each case in it is then reduced to
//! its points and the bonus owed, and its answer is copied from a table. The first case that the
//! fast path does not accept, for any reason, is left to the general reader.

mod answers;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use crate::solver::contest::GIVEN_FRAMES;
use answers::Answers;
use common::Reader;
use common::internal::{Backend, Scan};
use std::io::{self, Read, Write};

/// Bytes decoded at once: few enough that they and their numbers stay in the first-level cache.
const BLOCK: usize = 8192;

/// The most balls in a case.
const MAX_BALLS: usize = 2 * GIVEN_FRAMES as usize;

/// A number takes at least two bytes. Vector code reads and writes a little past the last.
type Numbers = [u16; BLOCK / 2 + 64];

/// The plain start of a block: numbers of up to three digits, spaces, LF and CRLF.
#[derive(Default)]
struct Decoded {
    bytes: usize,
    /// The numbers that are followed by a byte within `bytes`.
    numbers: usize,
    line_feeds: usize,
}

/// Eight legal frames.
#[derive(Clone, Copy)]
struct Frames {
    balls: usize,
    score: u16,
    /// Bonus balls owed: none, 1 after a spare, 2 after a strike, and 3 after a double.
    owed: usize,
}

/// Answers the plain cases that have arrived.
pub struct Fast {
    backend: Backend,
    answers: Answers,
    numbers: Numbers,
}

impl Fast {
    pub fn new(backend: Backend) -> Self {
        Self {
            backend,
            answers: Answers::default(),
            numbers: [0; _],
        }
    }

    /// Answers as many cases as it can, and counts them in `answered`. `reader` stands right after
    /// the last digit of a case, and is left at such a place.
    #[inline]
    pub fn run<R: Read, W: Write>(
        &mut self,
        reader: &mut Reader<R, W>,
        answered: &mut u64,
    ) -> io::Result<()> {
        if self.backend == Backend::General || *answered < answers::FIRST_CASE - 1 {
            return Ok(());
        }
        let (text, answers, numbers) = (reader.unread(), &mut self.answers, &mut self.numbers);
        answers.start(*answered, text.len());
        #[cfg(target_arch = "x86_64")]
        let taken = avx2::answer(self.backend, text, answers, numbers);
        #[cfg(not(target_arch = "x86_64"))]
        let taken = None;
        let (bytes, line_feeds) = taken.unwrap_or_else(|| portable::answer(text, answers, numbers));
        *answered = answers.answered();
        reader.skip_counted(bytes, line_feeds);
        reader.output().write_all(answers.lines())
    }
}

/// The fast path, around the two steps that each processor does its own way. It is inlined into
/// each, so that all of it is compiled for that processor. Gives the bytes and line feeds taken.
#[inline(always)]
fn answer(
    text: &[u8],
    answers: &mut Answers,
    numbers: &mut Numbers,
    decode: impl Fn(&[u8], &mut Numbers) -> Decoded,
    frames: impl Fn(&[u16; MAX_BALLS]) -> Option<Frames>,
) -> (usize, usize) {
    let (mut bytes, mut line_feeds) = (0, 0);
    loop {
        let block = &text[bytes..];
        let decoded = decode(block, numbers);
        let mut rest = &numbers[..decoded.numbers];
        // At least one number is left over, which shows that the gap after the last case is plain.
        answers.write_each(|| {
            let [opponent, balls @ .., _] = rest.first_chunk::<{ MAX_BALLS + 2 }>()?;
            let frames = frames(balls).filter(|_| *opponent <= bowling_score::PERFECT_SCORE)?;
            rest = &rest[1 + frames.balls..];
            Some((*opponent, frames))
        });
        if rest.len() == decoded.numbers {
            return (bytes, line_feeds);
        }
        let (taken, left) =
            block[..decoded.bytes].split_at(end_before(rest.len(), &block[..decoded.bytes]));
        bytes += taken.len();
        line_feeds += decoded.line_feeds - left.iter().filter(|&&byte| byte == b'\n').count();
    }
}

/// Where the number ends that comes before the last `count` numbers of `text`.
fn end_before(count: usize, text: &[u8]) -> usize {
    let mut ends = 0;
    let is_wanted = |pair: &[u8]| {
        ends += usize::from(pair[0].is_ascii_digit() & !pair[1].is_ascii_digit());
        ends > count
    };
    text.windows(2).rposition(is_wanted).map_or(0, |at| at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Agreement with the general reader would also hold for a fast path that took nothing.
    #[test]
    fn plain_cases_are_taken() {
        let text: String = crate::random::random_cases(1).take(1000).collect();
        for backend in [Backend::Portable, Backend::Fastest] {
            for end in ["\n", "\r\n", " "] {
                let (text, mut answered) = (text.replace('\n', end), 1000);
                let mut reader = Reader::new(text.as_bytes());
                reader.peek(0).unwrap();
                Fast::new(backend).run(&mut reader, &mut answered).unwrap();
                assert!(answered > 1995, "{backend:?}: {answered}");
            }
        }
    }
}
