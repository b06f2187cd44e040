//! The fast path, for cases that are short numbers between spaces and line ends, or rows of them with
//! a comma or a tab between each two. It needs AVX2.
//!
//! A block of text is first decoded into an array of numbers. Each case in it is then reduced to
//! its points and the bonus owed, and its answer is copied from a table. The first case that the
//! fast path does not accept, for any reason, is left to the general reader.

mod avx2;

use crate::batch::answers::Answers;
use avx2::Numbers;
use common::Reader;
use std::io::{Read, Write};
use tooling::{Attempt, FastPath};

/// On less text than this an attempt is not worth its cost.
const MIN_TEXT: usize = 256;

/// Answers the plain cases that have arrived.
pub struct FastReader<'a> {
    path: &'a mut FastPath,
    numbers: Numbers,
}

impl<'a> FastReader<'a> {
    pub fn new(path: &'a mut FastPath) -> Self {
        Self {
            path,
            numbers: [0; _],
        }
    }

    /// Whether to make an attempt, with about `unread` bytes in hand.
    #[inline]
    pub fn is_due(&mut self, answers: &Answers, unread: usize) -> bool {
        answers.uses_table()
            && unread >= MIN_TEXT
            && self.path.is_due()
            && self.path.backend.has_avx2()
    }

    /// Answers as many cases as it can. `reader` stands right after the last digit of a case, and is
    /// left at such a place.
    pub fn run(&mut self, reader: &mut Reader<impl Read, impl Write>, answers: &mut Answers) {
        let (taken, line_feeds) = avx2::answer(
            self.path.backend,
            reader.unread(),
            answers,
            &mut self.numbers,
        );
        reader.skip_counted(taken, line_feeds);
        let has_run_out = reader.unread().len() < MIN_TEXT;
        let attempt = if taken >= MIN_TEXT || has_run_out {
            Attempt::Hit
        } else {
            Attempt::Miss
        };
        self.path.record(taken, attempt);
    }
}
