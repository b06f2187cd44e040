//! Writes answer lines by copying pieces of a fixed width.
//!
//! An answer depends only on the bonus owed and on the points needed. A finish adds at most 60,
//! 70, 80 or 90 points for the four bonuses, so there are 61 + 71 + 81 + 91 = 304 winning answers.

use super::Frames;
use crate::solver::contest::{Case, GIVEN_FRAMES};
use bowling_score::internal::card_of;
use std::array;
use std::io::Write;
use std::sync::LazyLock;

/// A case's number is written as its hundreds, which seldom change, and two more digits. Earlier
/// cases are left to the general reader.
pub const FIRST_CASE: u64 = 100;

/// Needing this many points is impossible whatever is owed.
const TOO_MANY: usize = 91;

/// A difference in points, kept between 0 and [`TOO_MANY`]. The upper half is for negative ones.
/// It is a table because a clamp compiles to branches, which are mispredicted.
static NEEDED: [u8; 1024] = {
    let (mut needed, mut points) = ([0; 1024], 0);
    while points < needed.len() / 2 {
        needed[points] = if points < TOO_MANY { points } else { TOO_MANY } as u8;
        points += 1;
    }
    needed
};

/// Frames 7 and 8 that leave each number of bonus balls owed.
const LEADS: [&[u8]; 4] = [&[0, 0, 1, 0], &[0, 0, 5, 5], &[0, 0, 10], &[10, 10]];

/// Room for a label with the longest case number, two digits and an answer.
const LINE: usize = 64;

/// A text of at most `N` bytes.
#[derive(Clone, Copy)]
struct Piece<const N: usize> {
    bytes: [u8; N],
    length: u8,
}

impl<const N: usize> Piece<N> {
    fn new(write: impl FnOnce(&mut &mut [u8]) -> std::io::Result<()>) -> Self {
        let mut bytes = [0; N];
        let mut free = &mut bytes[..];
        write(&mut free).expect("the piece is wide enough for its longest text");
        let length = (N - free.len()) as u8;
        Self { bytes, length }
    }
}

/// By bonus balls owed, then by points needed. The longest is `: 0 10 10 10 10` and LF. The search
/// fills it when it is first needed, so that a small input does not wait for it.
static TABLE: LazyLock<[[Piece<16>; TOO_MANY + 1]; 4]> = LazyLock::new(|| {
    LEADS.map(|lead| {
        let misses = std::iter::repeat_n(0, 2 * usize::from(GIVEN_FRAMES - 2));
        let game = card_of(misses.chain(lead.iter().copied())).game();
        array::from_fn(|needed| {
            let opponent = game.score() + needed as u16 - 1;
            Piece::new(|text| Case { opponent, game }.write_answer(text))
        })
    })
});

/// The lines that have been written.
pub struct Answers {
    two_digits: [[u8; 2]; 100],
    next_case: u64,
    lines: Vec<u8>,
    written: usize,
}

impl Default for Answers {
    fn default() -> Self {
        Self {
            two_digits: array::from_fn(|n| [n / 10, n % 10].map(|digit| b'0' + digit as u8)),
            next_case: FIRST_CASE,
            lines: Vec::new(),
            written: 0,
        }
    }
}

impl Answers {
    /// Starts afresh after case `answered`, with room to answer `input` bytes.
    pub fn start(&mut self, answered: u64, input: usize) {
        // A case takes at least 26 bytes, and its line at most 41.
        self.lines.resize(self.lines.len().max(2 * input + LINE), 0);
        (self.next_case, self.written) = (answered + 1, 0);
    }

    pub fn answered(&self) -> u64 {
        self.next_case - 1
    }

    pub fn lines(&self) -> &[u8] {
        &self.lines[..self.written]
    }

    /// Writes a line for each opponent and game that `next` gives.
    #[inline(always)]
    pub fn write_each(&mut self, mut next: impl FnMut() -> Option<(u16, Frames)>) {
        let (table, lines, mut written) = (&*TABLE, &mut self.lines[..], self.written);
        loop {
            let hundreds = self.next_case / 100;
            let label = Piece::<32>::new(|text| write!(text, "Case {hundreds}"));
            let label_length = usize::from(label.length) % 32;
            for last in (self.next_case % 100) as usize..100 {
                let Some((opponent, frames)) = next() else {
                    (self.next_case, self.written) = (100 * hundreds + last as u64, written);
                    return;
                };
                let behind = usize::from((opponent + 1).wrapping_sub(frames.score));
                let needed = usize::from(NEEDED[behind % NEEDED.len()]);
                let answer = &table[frames.owed][needed];
                let line = &mut lines[written..written + LINE];
                line[..32].copy_from_slice(&label.bytes);
                line[label_length..][..2].copy_from_slice(&self.two_digits[last]);
                line[label_length + 2..][..16].copy_from_slice(&answer.bytes);
                written += label_length + 2 + usize::from(answer.length);
            }
            self.next_case = 100 * (hundreds + 1);
        }
    }
}
