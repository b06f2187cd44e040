//! Writes answer lines by copying texts of a fixed width.
//!
//! An answer depends only on the bonus owed and on the points needed. A finish adds at most 60,
//! 70, 80 or 90 points for the four bonuses, so there are 61 + 71 + 81 + 91 = 304 winning answers.

use crate::solver::contest::{Case, GIVEN_FRAMES};
use bowling_score::internal::card_of;
use std::array;
use std::io::{self, Write};
use std::sync::LazyLock;

/// A case's number is written as its hundreds, which seldom change, and two more digits. Earlier
/// cases are searched for one by one, so that a small input does not wait for the table.
const FIRST_TABLE_CASE: u64 = 100;

/// Eight legal frames.
#[derive(Clone, Copy)]
pub struct ScoredFrames {
    pub score: u16,
    /// Bonus balls owed: none, 1 after a spare, 2 after a strike, and 3 after a double.
    pub owed: usize,
}

/// Needing this many points is impossible whatever is owed.
const IMPOSSIBLE_POINTS: usize = 91;

/// A difference in points, kept between 0 and [`IMPOSSIBLE_POINTS`]. The upper half is for negative ones.
/// It is a table because a clamp compiles to branches, which are mispredicted.
static NEEDED: [u8; 1024] = {
    let mut needed = [0; 1024];
    let mut points = 0;
    while points < needed.len() / 2 {
        needed[points] = if points < IMPOSSIBLE_POINTS {
            points
        } else {
            IMPOSSIBLE_POINTS
        } as u8;
        points += 1;
    }
    needed
};

/// Frames 7 and 8 that leave each number of bonus balls owed.
const FRAMES_BY_BONUS: [&[u8]; 4] = [&[0, 0, 1, 0], &[0, 0, 5, 5], &[0, 0, 10], &[10, 10]];

/// Room for a label with the longest case number, two digits and an answer.
const MAX_LINE: usize = 64;

/// A text of at most `N` bytes.
#[derive(Clone, Copy)]
struct ShortText<const N: usize> {
    bytes: [u8; N],
    length: u8,
}

impl<const N: usize> ShortText<N> {
    fn new(write: impl FnOnce(&mut &mut [u8]) -> io::Result<()>) -> Self {
        let mut bytes = [0; N];
        let mut free = &mut bytes[..];
        write(&mut free).expect("there is room for the longest text");
        let length = (N - free.len()) as u8;
        Self { bytes, length }
    }
}

/// Writes the answer for a game that is `owed` bonus balls, and needs this many more points.
fn write_searched_answer(owed: usize, needed: usize, text: &mut impl Write) -> io::Result<()> {
    let misses = std::iter::repeat_n(0, 2 * usize::from(GIVEN_FRAMES - 2));
    let game = card_of(misses.chain(FRAMES_BY_BONUS[owed].iter().copied())).game();
    let opponent = game.score() + needed as u16 - 1;
    Case { opponent, game }.write_answer(text)
}

#[inline(always)]
fn needed(opponent: u16, frames: ScoredFrames) -> usize {
    NEEDED[usize::from((opponent + 1).wrapping_sub(frames.score)) % NEEDED.len()].into()
}

/// By bonus balls owed, then by points needed. The longest is `: 0 10 10 10 10` and LF.
static TABLE: LazyLock<[[ShortText<16>; IMPOSSIBLE_POINTS + 1]; 4]> = LazyLock::new(|| {
    array::from_fn(|owed| {
        array::from_fn(|needed| ShortText::new(|text| write_searched_answer(owed, needed, text)))
    })
});

/// The answers' lines that have not been written out yet.
pub struct Answers {
    two_digits: [[u8; 2]; 100],
    /// The next case's number, as its hundreds and the rest.
    hundreds: u64,
    rest: usize,
    /// `Case` and the hundreds.
    label: ShortText<32>,
    lines: Vec<u8>,
    written: usize,
}

impl Default for Answers {
    fn default() -> Self {
        Self {
            two_digits: array::from_fn(|n| [n / 10, n % 10].map(|digit| b'0' + digit as u8)),
            hundreds: 0,
            rest: 1,
            label: ShortText::new(|_| Ok(())),
            lines: Vec::new(),
            written: 0,
        }
    }
}

impl Answers {
    /// How many cases have been answered.
    pub fn count(&self) -> u64 {
        100 * self.hundreds + self.rest as u64 - 1
    }

    /// Whether answers now come from the table, as [`Answers::add_each`] needs.
    pub fn uses_table(&self) -> bool {
        self.count() + 1 >= FIRST_TABLE_CASE
    }

    /// Writes the lines out, and forgets them.
    #[inline]
    pub fn write_to(&mut self, output: &mut impl Write) -> io::Result<()> {
        output.write_all(&self.lines[..std::mem::take(&mut self.written)])
    }

    /// Adds the line for the next case.
    #[inline(always)]
    pub fn add(&mut self, opponent: u16, frames: ScoredFrames) {
        if self.uses_table() {
            let mut case = Some((opponent, frames));
            return self.add_each(1, || case.take());
        }
        let line = ShortText::<MAX_LINE>::new(|text| {
            write!(text, "Case {}", self.rest)?;
            write_searched_answer(frames.owed, needed(opponent, frames), text)
        });
        self.lines.splice(self.written.., line.bytes);
        self.written += usize::from(line.length);
        self.rest += 1;
    }

    /// Adds a line for each opponent and game that `next` gives, which are `max` at most.
    #[inline(always)]
    pub fn add_each(&mut self, max: usize, mut next: impl FnMut() -> Option<(u16, ScoredFrames)>) {
        if self.lines.len() < self.written + max * MAX_LINE {
            self.lines.resize(self.written + max * MAX_LINE, 0);
        }
        let table = &*TABLE;
        let lines = &mut self.lines[..];
        let mut written = self.written;
        loop {
            let label = self.label.bytes;
            let label_length = usize::from(self.label.length) % 32;
            for rest in self.rest..100 {
                let Some((opponent, frames)) = next() else {
                    self.rest = rest;
                    self.written = written;
                    return;
                };
                let answer = &table[frames.owed][needed(opponent, frames)];
                let line = &mut lines[written..written + MAX_LINE];
                line[..32].copy_from_slice(&label);
                line[label_length..][..2].copy_from_slice(&self.two_digits[rest]);
                line[label_length + 2..][..16].copy_from_slice(&answer.bytes);
                written += label_length + 2 + usize::from(answer.length);
            }
            self.hundreds += 1;
            self.rest = 0;
            self.label = ShortText::new(|text| write!(text, "Case {}", self.hundreds));
        }
    }
}
