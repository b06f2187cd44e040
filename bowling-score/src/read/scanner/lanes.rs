//! Checks and scores 32 games at once. This is a vectorized [`Game::roll`](crate::Game::roll),
//! together with a parser for three ways to write the balls.
//!
//! Each game has a *lane*: its index in every array of the state. The code is plain Rust that the
//! compiler turns into vector instructions. To make that possible, each quantity is one byte, and
//! each condition is a *mask*: all ones for true, and zero for false. `pins & mask` then means
//! "`pins` if the condition is true, and otherwise 0". In this example, two lanes read the first
//! three bytes of their games:
//!
//! ```text
//!                 lane 0: S7P…        lane 1: 9-8…
//! byte            S    7    P         9    -    8
//! pins            10   7    3         9    0    8
//! owed_by_last    00   FF   00        00   00   00
//! owed_by_earlier 00   00   FF        00   00   00
//! own_pins        10   17   20        9    9    17
//! bonus_pins      0    7    10        0    0    0
//! ```

use crate::card::MAX_BALLS;
use crate::card::tally::{Counts, Rack, ball_counts};
use crate::notation::FULL_ROW;
use crate::solver::game::{FRAMES, PINS};

/// The number of games that the scanner processes at once, one in each byte (lane) of a vector.
pub const LANES: usize = 32;

/// Exclusive upper bound, in bytes, on the text of a game that the fast, vectorized parser accepts.
/// Longer games are left to the slower parser that handles all input.
pub const MAX_LENGTH: usize = 64;

/// A byte that never occurs within a line. Used in place of a separator or symbol that a notation
/// does not have.
pub const NO_BYTE: u8 = b'\n';

/// One byte for each of the games that are processed at once.
type Bytes = [u8; LANES];

/// The text of a block of games, transposed: `columns[n][lane]` is byte `n` of game number `lane`.
/// Past the end of a game, the bytes are whatever followed it in the input.
pub type Columns = [Bytes; MAX_LENGTH];

/// How the balls of a game are separated in its text.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// The balls have no separators between them: `9-8P72S…`
    Joined,
    /// The frames are separated from each other: `X 7/ 9-…`
    Frames,
    /// Each ball is a number of pins, separated from the next: `10 7 3…`
    Pins,
}

impl Style {
    /// Returns how many byte positions must be processed to read games whose texts have the given
    /// `lengths`.
    #[inline(always)]
    pub fn width(self, lengths: &Bytes) -> usize {
        match self {
            Self::Joined => MAX_BALLS,
            _ => 1 + usize::from(lengths.iter().fold(0, |most, &length| length.max(most))),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Symbols {
    pub style: Style,
    pub separator: u8,
    /// The character that marks a strike, in upper case.
    pub strike: u8,
    pub spare: u8,
}

#[inline(always)]
fn mask(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

#[inline(always)]
fn select(mask: u8, chosen: u8, other: u8) -> u8 {
    other ^ (mask & (chosen ^ other))
}

/// The scores, balls and statistics of 32 games that have been parsed at once with vector
/// instructions.
pub struct LaneGames {
    /// The total pins in each game's ten frames, without bonuses. Pins and bonuses are summed
    /// separately so that each sum fits in a byte: the pins are at most 100, and the bonuses at
    /// most 200.
    own_pins: Bytes,
    bonus_pins: Bytes,
    /// The pin count of each ball in 32 games. `pins[n][g]` belongs to the ball that ends at offset
    /// `n` in the text of game `g`, and is `0xFF` if no ball ends there. Entries from `n =
    /// self.width` on are unused.
    pins: Columns,
    width: usize,
    counts: Counts<Bytes>,
}

impl Default for LaneGames {
    fn default() -> Self {
        Self {
            own_pins: [0; _],
            bonus_pins: [0; _],
            pins: [[0; _]; _],
            width: 0,
            counts: Default::default(),
        }
    }
}

/// The parsing and scoring state of 32 games in progress, with one array element for each game.
#[derive(Default)]
struct State {
    /// How much of each game is left to bowl, counted in half frames. A strike uses up two halves,
    /// and any other ball one. The bonus balls after the tenth frame make the number negative.
    halves_left: [i8; LANES],
    standing: Bytes,
    is_second: Bytes,
    /// One byte for each of the 32 games being parsed: `0xFF` if the previous ball was a strike or
    /// a spare, so that the next ball is its bonus, and 0 otherwise.
    owed_by_last: Bytes,
    /// One byte for each of the 32 games being parsed: `0xFF` if the next ball is the second bonus
    /// ball of a strike, and 0 otherwise.
    owed_by_earlier: Bytes,
    /// One byte for each of the 32 games being parsed: `0xFF` if the previous ball was a strike,
    /// which needs two bonus balls instead of one, and 0 otherwise.
    owed_next: Bytes,
    own_pins: Bytes,
    bonus_pins: Bytes,
    illegal: Bytes,
    /// One byte for each of the 32 games being parsed: `0xFF` if a frame has just ended, so that
    /// the next character must be a separator, and 0 otherwise.
    needs_separator: Bytes,
    /// For each of the 32 games being parsed, how many numbers have been read. Used only for text
    /// such as `10 7 3`.
    cells: Bytes,
    /// For each of the 32 games being parsed, how many digits of the latest number have been read.
    /// Used only for text such as `10 7 3`.
    cell_length: Bytes,
    /// One byte for each of the 32 games being parsed: `0xFF` if the game is written as pin counts
    /// and has had a `10`, and 0 otherwise.
    has_ten: Bytes,
}

/// The meaning of one byte of a game's text. All fields except `mark` are masks: `0xFF` for true
/// and 0 for false.
struct Byte {
    /// The character that says how many pins fell.
    mark: u8,
    is_ball: u8,
    /// `0xFF` if the ball is written as the two digits `10`, and 0 otherwise.
    is_ten: u8,
    is_misplaced: u8,
}

impl LaneGames {
    #[inline(always)]
    pub fn score(&self, lane: usize) -> u16 {
        u16::from(self.own_pins[lane]) + u16::from(self.bonus_pins[lane])
    }

    pub fn pins(&self, lane: usize) -> impl Iterator<Item = u8> {
        self.pins[..self.width]
            .iter()
            .map(move |pins| pins[lane])
            .filter(|&pins| pins <= PINS)
    }

    #[inline(always)]
    pub fn counts(&self, lane: usize) -> Counts<u8> {
        let mut counts = Counts::default();
        counts.update_each(&self.counts, |count, lanes| *count = lanes[lane]);
        counts
    }

    /// Parses and scores 32 games at once. `columns[n]` has character `n` of every game's text, and
    /// `lengths` has the length of each text. Returns how many games, counted from the first, are
    /// legal and finished.
    #[inline(always)]
    pub fn read(&mut self, columns: &[Bytes], lengths: &Bytes, symbols: Symbols) -> usize {
        // Each call below has a constant style, so the compiler generates specialized code for it.
        let with = |style| Symbols { style, ..symbols };
        let illegal = match symbols.style {
            Style::Joined => self.bowl(&columns[..MAX_BALLS], lengths, with(Style::Joined)),
            Style::Frames => self.bowl(columns, lengths, with(Style::Frames)),
            Style::Pins => self.bowl(columns, lengths, with(Style::Pins)),
        };
        if illegal == [0; LANES] {
            LANES
        } else {
            illegal.iter().take_while(|&&mask| mask == 0).count()
        }
    }

    #[inline(always)]
    fn bowl(&mut self, columns: &[Bytes], lengths: &Bytes, symbols: Symbols) -> Bytes {
        let mut state = State::new();
        let mut last = [0; LANES];
        let mut earlier = [0; LANES];
        for (at, (&column, taken)) in columns.iter().zip(&mut self.pins).enumerate() {
            for lane in 0..LANES {
                let bytes = [earlier[lane], last[lane], column[lane]];
                let (is_ball, pins) = state.read(lane, bytes, at as u8, lengths[lane], symbols);
                state.roll(lane, is_ball, pins, symbols.style);
                taken[lane] = pins | !is_ball;
            }
            earlier = last;
            last = column;
        }
        for (lane, &length) in lengths.iter().enumerate() {
            let is_misshapen = match symbols.style {
                Style::Joined | Style::Frames => length > columns.len() as u8,
                // With this many cells, the line could instead be a row with two cells for each
                // frame.
                Style::Pins => {
                    (symbols.separator != b' ')
                        & (state.cells[lane] >= FULL_ROW as u8)
                        & (state.has_ten[lane] != 0)
                }
            };
            state.illegal[lane] |= state.is_playing(lane) | mask(is_misshapen);
        }
        self.own_pins = state.own_pins;
        self.bonus_pins = state.bonus_pins;
        self.width = columns.len();
        state.illegal
    }

    /// Computes the statistics, such as the numbers of strikes and spares, of the games that were
    /// just read.
    #[inline(always)]
    pub fn count(&mut self) {
        let mut state = State::new();
        let mut last_miss = [0; LANES];
        self.counts = Default::default();
        for column in &self.pins[..self.width] {
            let is_ball = column.map(|pins| mask(pins <= PINS));
            let mut added = Counts::<Bytes>::default();
            for (lane, &pins) in column.iter().enumerate() {
                let rack = Rack {
                    standing: state.standing[lane],
                    is_fresh: state.is_second[lane] == 0,
                    is_fill: state.halves_left[lane] <= 0,
                    is_tenth: state.halves_left[lane] <= 2,
                    is_owed: state.owed_by_earlier[lane] != 0,
                    last_miss: last_miss[lane],
                };
                let (counts, miss) = ball_counts(pins, rack);
                last_miss[lane] = select(is_ball[lane], miss, last_miss[lane]);
                added.update_each(&counts, |lanes, &count| lanes[lane] = count);
            }
            // Only what is inlined into the AVX2 function is compiled for AVX2.
            self.counts.update_each(
                &added,
                #[inline(always)]
                |counts, added| {
                    for lane in 0..LANES {
                        counts[lane] = counts[lane].wrapping_add(added[lane] & is_ball[lane]);
                    }
                },
            );
            for lane in 0..LANES {
                state.roll(
                    lane,
                    is_ball[lane],
                    column[lane] & is_ball[lane],
                    Style::Pins,
                );
            }
        }
    }
}

impl State {
    #[inline(always)]
    fn new() -> Self {
        Self {
            halves_left: [2 * FRAMES as i8; LANES],
            standing: [PINS; LANES],
            ..Self::default()
        }
    }

    #[inline(always)]
    fn is_playing(&self, lane: usize) -> u8 {
        mask(self.halves_left[lane] > 0) | self.owed_by_last[lane] | self.owed_by_earlier[lane]
    }

    /// Advances the parser of the game with index `lane` by one character.
    ///
    /// The character is `bytes[2]`, and the two before it are there for context. `at` is its index
    /// in the game's text, and `length` is that text's length.
    ///
    /// Returns `0xFF` and the pin count if a ball ends at this character. Otherwise the first value
    /// is 0.
    #[inline(always)]
    fn read(
        &mut self,
        lane: usize,
        bytes: [u8; 3],
        at: u8,
        length: u8,
        symbols: Symbols,
    ) -> (u8, u8) {
        let [earlier, last, byte] = bytes;
        let is_playing = self.is_playing(lane);
        let needs_separator = self.needs_separator[lane];
        let is_inside = mask((at as i8) < length as i8);
        let is_separator = mask(byte == symbols.separator);
        let Byte {
            mark,
            is_ball,
            is_ten,
            is_misplaced,
        } = match symbols.style {
            Style::Joined => Byte {
                mark: byte,
                is_ball: is_playing,
                is_ten: 0,
                is_misplaced: is_playing ^ is_inside,
            },
            Style::Frames => {
                // `10` among marks is ambiguous: it could be ten pins, or a 1 and a 0.
                let is_ten = mask((last == b'1') & (byte == b'0'));
                self.needs_separator[lane] = 0;
                Byte {
                    mark: byte,
                    is_ball: is_playing & !needs_separator,
                    is_ten: 0,
                    is_misplaced: (is_playing ^ is_inside)
                        | (needs_separator & !is_separator)
                        | (is_ten & is_inside),
                }
            }
            // A number is parsed when the separator after it, or the end of the game, is reached.
            Style::Pins => {
                let ends = (is_separator & is_inside) | mask(at == length);
                let size = self.cell_length[lane];
                let is_ten = mask((size == 2) & (earlier == b'1') & (last == b'0'));
                let is_sound = is_playing & (mask(size == 1) | is_ten);
                self.cell_length[lane] = size.wrapping_add(1) & !ends;
                self.cells[lane] = self.cells[lane].wrapping_sub(ends);
                self.has_ten[lane] |= ends & is_ten;
                Byte {
                    mark: last,
                    is_ball: ends,
                    is_ten,
                    is_misplaced: ends & !is_sound,
                }
            }
        };
        // Any character other than a digit or a dash becomes 255, which is more pins than can be
        // standing.
        let digit = mark.wrapping_sub(b'0');
        let count = ((digit | mask(digit > 9)) & !mask(mark == b'-')) | (is_ten & PINS);
        let upper = mark ^ (mask(mark as i8 >= b'a' as i8) & 0x20);
        let clears = mask(upper == select(self.is_second[lane], symbols.spare, symbols.strike));
        // A strike or spare symbol is not a digit, so its count is 255, which `min` reduces to all
        // standing pins.
        let pins = count.min(self.standing[lane]);
        self.illegal[lane] |= is_misplaced | (is_ball & !(clears | mask(pins == count)));
        (is_ball, pins)
    }

    #[inline(always)]
    fn roll(&mut self, lane: usize, is_ball: u8, pins: u8, style: Style) {
        // Without separators every byte is a ball until the game ends, and advancing the state
        // after that does no harm.
        let moves = is_ball | mask(style == Style::Joined);
        let own = moves & mask(self.halves_left[lane] > 0);
        let is_second = self.is_second[lane];
        let bonus =
            (pins & self.owed_by_last[lane]).wrapping_add(pins & self.owed_by_earlier[lane]);
        self.own_pins[lane] = self.own_pins[lane].wrapping_add(pins & own);
        self.bonus_pins[lane] = self.bonus_pins[lane].wrapping_add(bonus & moves);

        let cleared = mask(pins == self.standing[lane]);
        let strike = cleared & !is_second;
        let goes_on = !(cleared | is_second);
        self.owed_by_earlier[lane] =
            select(moves, self.owed_next[lane], self.owed_by_earlier[lane]);
        self.owed_by_last[lane] = select(moves, own & cleared, self.owed_by_last[lane]);
        self.owed_next[lane] = select(moves, own & strike, self.owed_next[lane]);
        // As a number a mask is -1, so this adds -2 for a strike, and -1 for any other ball.
        self.halves_left[lane] =
            self.halves_left[lane].wrapping_add((moves & strike.wrapping_sub(1)) as i8);
        self.is_second[lane] = select(moves, goes_on, is_second);
        self.standing[lane] = select(moves, PINS - (pins & goes_on), self.standing[lane]);
        if style == Style::Frames {
            self.needs_separator[lane] |= moves & !goes_on & mask(self.halves_left[lane] > 0);
        }
    }
}
