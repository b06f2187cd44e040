//! The fast path: answers simply formatted cases with AVX2 instructions. It accepts numbers of up
//! to three digits, separated by spaces and line ends, or in rows by a single comma or tab.
//!
//! A block of text is first decoded into an array of numbers. Each case in the array is then
//! reduced to its score and the bonus owed, and its answer is copied from a table. The first case
//! that the fast path does not accept, for any reason, is left to the general reader in `input`.
//!
//! Start at [`FastReader::run`]. The vector code is in [`avx2`].

mod avx2;

use crate::batch::answers::Answers;
use avx2::Numbers;
use common::Reader;
use std::io::{Read, Write};
use tooling::{Attempt, FastPath};

/// The least amount of buffered input, in bytes, for which the fast path is worth trying.
const MIN_TEXT: usize = 256;

/// Answers simply formatted cases with AVX2, directly from the input buffer.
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

    /// Returns whether to try the fast path now, given that about `unread` bytes of input are
    /// buffered.
    #[inline]
    pub fn is_due(&mut self, answers: &Answers, unread: usize) -> bool {
        answers.uses_table()
            && unread >= MIN_TEXT
            && self.path.is_due()
            && self.path.backend.has_avx2()
    }

    /// Answers as many of the buffered cases as the fast path accepts. `reader` must be positioned
    /// just after the last digit of a case, and is left just after the last case that was answered.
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
