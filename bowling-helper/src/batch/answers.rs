//! Writes the output lines quickly, by copying precomputed answers from a table.
//!
//! An answer depends only on the bonus that is owed after frame 8 (none, or that of a spare, a
//! strike or two strikes) and on the points needed to win. For those four bonuses, frames 9 and 10
//! add at most 60, 70, 80 or 90 points, so there are 61 + 71 + 81 + 91 = 304 winning answers.

use crate::solver::contest::{Case, GIVEN_FRAMES};
use bowling_score::internal::card_of;
use std::array;
use std::io::{self, Write};
use std::sync::LazyLock;

/// The number of the first contest case that is answered from the precomputed table. Earlier cases
/// are solved one by one, so that a small input does not wait for the table to be built.
///
/// The value 100 also simplifies printing. From here on, every case number has a prefix that seldom
/// changes, followed by exactly two digits.
const FIRST_TABLE_CASE: u64 = 100;

/// A summary of a game's first eight frames: the score and the bonus still owed. Nothing else about
/// those frames affects the answer.
#[derive(Clone, Copy)]
pub struct ScoredFrames {
    /// The score after eight frames, without any bonus from later balls.
    pub score: u16,
    /// The number of bonus balls that are owed after frame 8: 0 after an open frame, 1 after a
    /// spare, 2 after a strike, and 3 after two strikes in a row.
    pub owed: usize,
}

/// One more than the most points that frames 9 and 10 can add to a score. A game that needs this
/// many points cannot be won.
const IMPOSSIBLE_POINTS: usize = 91;

/// A lookup table that clamps the points needed to win to `0..=IMPOSSIBLE_POINTS`. It replaces
/// `clamp`, whose branches the processor would mispredict.
///
/// The index is taken modulo the table's length. So a negative number selects an entry in the
/// second half of the table, where all entries are 0.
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

/// Example pin counts for frames 7 and 8, one entry for each number of bonus balls that can be owed
/// afterwards (0 to 3). The entries end in an open frame, a spare, a strike and two strikes.
const FRAMES_BY_BONUS: [&[u8]; 4] = [&[0, 0, 1, 0], &[0, 0, 5, 5], &[0, 0, 10], &[10, 10]];

/// The bytes reserved for one output line: enough for `Case`, the longest case number and the
/// longest answer.
const MAX_LINE: usize = 64;

/// A string of at most `N` bytes, stored inline so that it can be copied with a fixed-size move.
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

/// Runs the solver and writes its answer, such as `: 0 0 0 10 6`, for a game that is owed `owed`
/// bonus balls after frame 8 and needs `needed` more points to win.
fn write_searched_answer(owed: usize, needed: usize, text: &mut impl Write) -> io::Result<()> {
    let misses = std::iter::repeat_n(0, 2 * usize::from(GIVEN_FRAMES - 2));
    let game = card_of(misses.chain(FRAMES_BY_BONUS[owed].iter().copied())).game();
    let opponent = game.score() + needed as u16 - 1;
    Case { opponent, game }.write_answer(text)
}

/// Returns how many more points are needed to beat `opponent`, clamped to `0..=IMPOSSIBLE_POINTS`.
#[inline(always)]
fn needed(opponent: u16, frames: ScoredFrames) -> usize {
    NEEDED[usize::from((opponent + 1).wrapping_sub(frames.score)) % NEEDED.len()].into()
}

/// The text of every possible answer, indexed by the bonus balls owed and then by the points needed
/// to win. The longest answer is `: 0 10 10 10 10` and a newline.
static TABLE: LazyLock<[[ShortText<16>; IMPOSSIBLE_POINTS + 1]; 4]> = LazyLock::new(|| {
    array::from_fn(|owed| {
        array::from_fn(|needed| ShortText::new(|text| write_searched_answer(owed, needed, text)))
    })
});

/// Numbers the cases, formats their output lines, and buffers those lines until they are written.
pub struct Answers {
    /// The text of the numbers `00` to `99`.
    two_digits: [[u8; 2]; 100],
    /// The number that the next output line (`Case 1234: …`) will have, without its last two
    /// digits.
    hundreds: u64,
    /// The last two digits of the number that the next output line (`Case 1234: …`) will have.
    rest: usize,
    /// The start of an output line without the last two digits of the case number, such as
    /// `Case 12` for the cases 1200 to 1299.
    label: ShortText<32>,
    lines: Vec<u8>,
    /// The number of bytes at the start of `lines` that contain buffered output.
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
    /// Returns how many cases have been answered.
    pub fn count(&self) -> u64 {
        100 * self.hundreds + self.rest as u64 - 1
    }

    /// Returns whether enough cases have been answered that the next answer comes from the
    /// precomputed table. [`Answers::add_each`] may only be called once this is true.
    pub fn uses_table(&self) -> bool {
        self.count() + 1 >= FIRST_TABLE_CASE
    }

    /// Writes the buffered answer lines to `output`, and empties the buffer.
    #[inline]
    pub fn write_to(&mut self, output: &mut impl Write) -> io::Result<()> {
        output.write_all(&self.lines[..std::mem::take(&mut self.written)])
    }

    /// Answers the next case, and appends its output line to the buffer.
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

    /// Calls `next` until it returns `None`, and buffers an answer line for each case that it
    /// returns. A case is an opponent's score and our first eight frames. `next` must return at
    /// most `max` cases.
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
