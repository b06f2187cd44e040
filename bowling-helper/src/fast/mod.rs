//! The fast path, for cases that are short numbers between spaces and line ends. It needs AVX2.
//!
//! A block of text is first decoded into an array of numbers. Each case in it is then reduced to
//! its points and the bonus owed, and its answer is copied from a table. The first case that the
//! fast path does not accept, for any reason, is left to the general reader.

mod avx2;

use crate::answers::Answers;
use avx2::Numbers;
use common::internal::{Backend, Backoff, Scan};

/// On less text than this an attempt is not worth its cost.
const MIN_TEXT: usize = 256;

/// Answers the plain cases that have arrived.
pub struct Fast {
    backend: Backend,
    numbers: Numbers,
    backoff: Backoff,
}

impl Fast {
    pub fn new(backend: Backend) -> Self {
        Self {
            backend,
            numbers: [0; _],
            backoff: Backoff::default(),
        }
    }

    /// Whether to make an attempt, with about `unread` bytes in hand.
    #[inline]
    pub fn is_due(&mut self, answers: &Answers, unread: usize) -> bool {
        answers.is_tabled()
            && unread >= MIN_TEXT
            && self.backoff.is_due()
            && self.backend.has_avx2()
    }

    /// Answers as many cases as it can. `reader` stands right after the last digit of a case, and is
    /// left at such a place.
    pub fn run(&mut self, reader: &mut impl Scan, answers: &mut Answers) {
        let (taken, line_feeds) =
            avx2::answer(self.backend, reader.unread(), answers, &mut self.numbers);
        reader.skip_counted(taken, line_feeds);
        self.backoff
            .record(taken >= MIN_TEXT || reader.unread().len() < MIN_TEXT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answers::Frames;

    /// Agreement with the general reader would also hold for a fast path that took nothing.
    #[test]
    fn plain_cases_are_taken_where_the_processor_allows() {
        let text: String = crate::random::random_cases(1).take(1000).collect();
        for end in ["\n", "\r\n", " "] {
            let mut answers = Answers::default();
            (0..1000).for_each(|_| answers.add(0, Frames { score: 0, owed: 0 }));
            let text = text.replace('\n', end);
            let mut reader = common::Reader::new(text.as_bytes());
            reader.peek(0).unwrap();
            Fast::new(Backend::Fastest).run(&mut reader, &mut answers);
            assert_eq!(answers.count() > 1995, Backend::Fastest.has_avx2());
        }
    }
}
