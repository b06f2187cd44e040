//! Scorecards: games that remember each of their balls.
//!
//! A [`Game`] keeps only what it needs to go on scoring. A [`Scorecard`] also keeps every ball,
//! with notes on splits and fouls. Balls go in one at a time, and frames, running totals,
//! statistics and text come out.
//!
//! Start reading at [`Scorecard`] in this file. Then `grid` draws a card, `writing` writes it as a
//! line of marks, and `tally` counts its strikes and spares. `positions` is the graph of all game
//! states, for searches, and `random` generates games for tests.

pub mod grid;
pub mod positions;
pub mod random;
pub mod tally;
pub mod writing;

use crate::card::positions::mark_of;
use crate::solver::game::{FRAMES, Game, PINS};
use crate::solver::mark::{BadMark, Mark};

/// The maximum number of balls that a game can have: two in each of nine frames, and three in the
/// tenth.
pub const MAX_BALLS: usize = 21;

/// Extra information that a scorer records about a ball, besides its pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The ball left a split: standing pins with a gap between them.
    Split,
    /// The bowler stepped over the foul line, so the ball scores no pins.
    Foul,
}

/// A ball on a scorecard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ball {
    /// The state of the game just before this ball was bowled.
    pub before: Game,
    /// The number of pins that this ball knocked down.
    pub pins: u8,
    /// Whether this ball was recorded as a split or a foul.
    pub note: Option<Note>,
}

impl Ball {
    /// Returns whether this ball is a strike, a spare or a plain count of pins.
    pub fn mark(self) -> Mark {
        mark_of(self.before, self.pins)
    }

    /// Returns the character that a score sheet shows for this ball: `X`, `/`, `-`, `F` or a digit.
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

/// A record of every ball of a legal game, which may be unfinished.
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
    /// Whether the last ball was a strike that leaves its frame's second cell unused in a
    /// spreadsheet, so that the next cell may be empty. See [`frees_next_cell`].
    has_free_cell: bool,
}

impl Scorecard {
    /// Returns the state of the game after the last ball on this card.
    pub fn game(&self) -> Game {
        self.game
    }

    /// Returns the number of pins that each ball knocked down, in order.
    pub fn pins(&self) -> impl ExactSizeIterator<Item = u8> {
        self.pins[..self.count.into()].iter().copied()
    }

    /// Returns each ball in order, with the state of the game before it.
    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        let balls = self.pins().zip(self.notes);
        balls.scan(Game::new(), |game, (pins, note)| {
            let before = *game;
            *game = before.roll(pins).ok()?;
            Some(Ball { before, pins, note })
        })
    }

    /// Returns the balls of each frame that has begun. The extra balls at the end of the game
    /// belong to the tenth frame.
    pub fn frames(&self) -> Vec<Vec<Ball>> {
        let balls: Vec<_> = self.balls().collect();
        let frames = balls.chunk_by(|a, b| a.before.frame() == b.before.frame());
        frames.map(<[Ball]>::to_vec).collect()
    }

    /// Returns the pin counts of each frame that has begun. Unlike [`Scorecard::frames`], this does
    /// not allocate.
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

    /// Adds a ball to the card. If the ball is illegal, returns an error and changes nothing.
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

    /// Returns whether the last ball was a strike that leaves its frame's second cell unused in a
    /// spreadsheet, so that the next cell may be empty. See [`frees_next_cell`].
    pub(crate) fn has_free_cell(&self) -> bool {
        self.has_free_cell
    }

    /// Returns the running total to write under each frame. A total is `None` until all the balls
    /// that count for its frame, bonus balls included, have been bowled.
    pub fn running(&self) -> [Option<u16>; FRAMES as usize] {
        let mut rest = &self.pins[..self.count.into()];
        let mut total = 0;
        let mut totals = [None; FRAMES as usize];
        for slot in &mut totals {
            // A strike or a spare scores three balls in all, and an open frame scores two.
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

/// Returns whether a spreadsheet may leave the cell after a ball empty. `before` and `after` are
/// the game's states around that ball.
///
/// An empty cell is allowed only after a strike that does not end the game, because a strike uses
/// only one of its frame's two cells. Anywhere else, an empty cell might be meant as a miss.
#[inline]
pub fn frees_next_cell(before: Game, after: Game) -> bool {
    before.is_fresh_rack() & after.is_fresh_rack() & !after.is_over()
}

/// Builds a scorecard from the pin count of each ball. Stops at the first ball that is illegal or
/// comes after the end of the game.
pub fn card_of(pins: impl IntoIterator<Item = u8>) -> Scorecard {
    let mut card = Scorecard::default();
    for pins in pins {
        if card.bowl(Mark::Count(pins), None).is_err() {
            break;
        }
    }
    card
}
