//! [`Game::roll`](crate::Game::roll) for many games at once.
//!
//! This is plain Rust that the compiler turns into vector code. To that end each quantity is one
//! byte, and a condition is a mask: all ones for true, and zero for false.

use crate::scorecard::MAX_BALLS;
use crate::solver::game::{FRAMES, PINS};

/// Games at once.
pub const LANES: usize = 32;

/// `columns[n][lane]` is byte `n` of that lane's line, or of what follows a shorter line.
pub type Columns = [[u8; LANES]; 24];

#[inline(always)]
fn mask(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

/// The games so far.
#[derive(Default)]
struct Games {
    /// A strike uses up both halves of a frame, and any other ball one. Fill balls go below zero.
    halves_left: [i8; LANES],
    standing: [u8; LANES],
    is_second: [u8; LANES],
    /// Bonuses owed to this ball by the last and by the one before it, and to the next by the last.
    owed_by_last: [u8; LANES],
    owed_by_earlier: [u8; LANES],
    owed_next: [u8; LANES],
    /// The frames' own pins make at most 100 and the bonuses 200, so each sum fits a byte.
    own_pins: [u8; LANES],
    bonus_pins: [u8; LANES],
    illegal: [u8; LANES],
    /// The bytes of the line that are accounted for: the balls, and a CR right after the last.
    bytes: [u8; LANES],
    was_playing: [u8; LANES],
}

impl Games {
    /// Bowls one ball in each lane. `is_early` spares the work of asking whether a game is over.
    #[inline(always)]
    fn bowl(&mut self, marks: &[u8; LANES], is_early: bool) {
        for (lane, &mark) in marks.iter().enumerate() {
            let own = mask(is_early || self.halves_left[lane] > 0);
            let (by_last, by_earlier) = (self.owed_by_last[lane], self.owed_by_earlier[lane]);
            let (playing, is_second) = (own | by_last | by_earlier, self.is_second[lane]);

            // `-` lies below the digits and so takes no pins. `S` and `P` lie above, and take all.
            let pins = mark.saturating_sub(b'0').min(self.standing[lane]);
            let clearing_mark = b'S' ^ (is_second & (b'S' ^ b'P'));
            let legal = (mark == b'0' + pins.min(9)) | (mark == b'-') | (mark == clearing_mark);
            self.illegal[lane] |= playing & !mask(legal);
            self.own_pins[lane] += pins & own;
            self.bonus_pins[lane] += (pins & by_last) + (pins & by_earlier);
            let is_counted = playing | (self.was_playing[lane] & mask(mark == b'\r'));
            self.bytes[lane] = self.bytes[lane].wrapping_sub(is_counted);
            self.was_playing[lane] = playing;

            let cleared = mask(pins == self.standing[lane]);
            let strike = cleared & !is_second;
            self.owed_by_earlier[lane] = self.owed_next[lane];
            (self.owed_by_last[lane], self.owed_next[lane]) = (own & cleared, own & strike);
            self.halves_left[lane] += strike as i8 - 1;
            self.is_second[lane] = !(cleared | is_second);
            self.standing[lane] = PINS - (pins & self.is_second[lane]);
        }
    }
}

/// The score in each lane, and how many of the first lanes hold a legal, finished game followed
/// at once by a line end. A lane's line runs from its place in `starts` to that in `ends`.
#[inline(always)]
pub fn score(
    columns: &Columns,
    starts: &[u16; LANES],
    ends: &[u16; LANES],
) -> ([u16; LANES], usize) {
    let (halves_left, standing) = ([2 * FRAMES as i8; LANES], [PINS; LANES]);
    let mut games = Games {
        halves_left,
        standing,
        ..Games::default()
    };
    let (early, late) = columns[..=MAX_BALLS].split_at(FRAMES.into());
    for marks in early {
        games.bowl(marks, true);
    }
    for marks in late {
        games.bowl(marks, false);
    }

    let (mut scores, mut illegal) = ([0; LANES], games.illegal);
    for lane in 0..LANES {
        scores[lane] = u16::from(games.own_pins[lane]) + u16::from(games.bonus_pins[lane]);
        let length = ends[lane].wrapping_sub(starts[lane]);
        illegal[lane] |= mask(length != u16::from(games.bytes[lane]) + 1);
    }
    let accepted = if illegal == [0; LANES] {
        LANES
    } else {
        illegal.iter().take_while(|&&m| m == 0).count()
    };
    (scores, accepted)
}
