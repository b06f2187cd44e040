//! A game with its history: what a scorecard shows.

pub mod grid;
pub mod positions;
pub mod random;
pub mod tally;
pub mod writing;

use crate::card::positions::mark_of;
use crate::solver::game::{FRAMES, Game, PINS};
use crate::solver::mark::{BadMark, Mark};

/// Two balls in each of nine frames, and three in the tenth.
pub const MAX_BALLS: usize = 21;

/// What a scorer notes about a ball, besides its pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The ball left a split.
    Split,
    /// The bowler stepped over the line, so no pins count.
    Foul,
}

/// A ball on a scorecard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ball {
    /// The game before it.
    pub before: Game,
    /// The pins that it took.
    pub pins: u8,
    /// A split or a foul.
    pub note: Option<Note>,
}

impl Ball {
    /// Whether it is a strike, a spare or a count.
    pub fn mark(self) -> Mark {
        mark_of(self.before, self.pins)
    }

    /// Its character on a score sheet.
    pub fn symbol(self) -> char {
        match self.mark() {
            Mark::Strike => 'X',
            Mark::Spare => '/',
            Mark::Count(0) if self.note == Some(Note::Foul) => 'F',
            Mark::Count(0) => '-',
            Mark::Count(pins) => char::from(b'0' + pins),
        }
    }
}

/// The balls of a legal game, finished or not.
///
/// ```
/// use bowling_score::Scorecard;
///
/// let card = Scorecard::parse("X 7/ 9", None)?;
/// assert_eq!(card.pins().collect::<Vec<_>>(), [10, 7, 3, 9]);
/// assert_eq!(card.running()[..3], [Some(20), Some(39), None]);
/// assert_eq!(card.game().best_score(), 269);
/// # Ok::<(), bowling_score::NotationError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    pins: [u8; MAX_BALLS],
    notes: [Option<Note>; MAX_BALLS],
    count: u8,
    game: Game,
    /// What [`frees_next_cell`] says of the last ball.
    has_free_cell: bool,
}

impl Scorecard {
    /// The game after the last ball.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The pins of each ball.
    pub fn pins(&self) -> impl ExactSizeIterator<Item = u8> {
        self.pins[..self.count.into()].iter().copied()
    }

    /// Each ball, with the game before it.
    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        let balls = self.pins().zip(self.notes);
        balls.scan(Game::new(), |game, (pins, note)| {
            let before = *game;
            *game = before.roll(pins).ok()?;
            Some(Ball { before, pins, note })
        })
    }

    /// The balls of each frame that has begun. The fill balls belong to the tenth.
    pub fn frames(&self) -> Vec<Vec<Ball>> {
        let balls: Vec<_> = self.balls().collect();
        let frames = balls.chunk_by(|a, b| a.before.frame() == b.before.frame());
        frames.map(<[Ball]>::to_vec).collect()
    }

    /// As [`Scorecard::frames`], with only the pins.
    #[doc(hidden)]
    pub fn pins_by_frame(&self) -> impl Iterator<Item = &[u8]> {
        let mut rest = &self.pins[..self.count.into()];
        (1..=FRAMES).map_while(move |frame| {
            let length = match *rest.first()? {
                _ if frame == FRAMES => rest.len(),
                PINS => 1,
                _ => rest.len().min(2),
            };
            rest.split_off(..length)
        })
    }

    /// Adds a ball, if it is legal.
    #[inline(always)]
    pub(crate) fn bowl(&mut self, mark: Mark, note: Option<Note>) -> Result<(), BadMark> {
        let index = usize::from(self.count);
        let (pins, game) = mark.bowl(self.game)?;
        self.pins[index] = pins;
        self.notes[index] = note;
        self.has_free_cell = frees_next_cell(self.game, game);
        self.game = game;
        self.count += 1;
        Ok(())
    }

    /// Whether the cell after the last ball is [free](frees_next_cell).
    pub(crate) fn has_free_cell(&self) -> bool {
        self.has_free_cell
    }

    /// The total under each frame, or `None` while the frame waits for a ball.
    pub fn running(&self) -> [Option<u16>; FRAMES as usize] {
        let mut rest = &self.pins[..self.count.into()];
        let mut total = 0;
        let mut totals = [None; FRAMES as usize];
        for slot in &mut totals {
            // A frame counts three balls if its own take all ten pins, and otherwise two.
            let (own, counted) = match *rest {
                [PINS, ..] => (1, 3),
                [first, second, ..] if first + second == PINS => (2, 3),
                _ => (2, 2),
            };
            let Some(balls) = rest.get(..counted) else {
                break;
            };
            total += u16::from(balls.iter().sum::<u8>());
            *slot = Some(total);
            rest = &rest[own..];
        }
        totals
    }
}

/// Whether the cell after a ball may be empty, given the game `before` and `after` it. A sheet has two
/// cells for each rack, and a strike needs only one. Any other empty cell could be a miss.
#[inline]
pub fn frees_next_cell(before: Game, after: Game) -> bool {
    before.is_fresh_rack() & after.is_fresh_rack() & !after.is_over()
}

/// The card of the longest legal start of `pins`.
pub fn card_of(pins: impl IntoIterator<Item = u8>) -> Scorecard {
    let mut card = Scorecard::default();
    for pins in pins {
        if card.bowl(Mark::Count(pins), None).is_err() {
            break;
        }
    }
    card
}
