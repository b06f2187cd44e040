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
            let before = std::mem::replace(game, game.roll(pins).ok()?);
            Some(Ball { before, pins, note })
        })
    }

    /// The balls of each frame that has begun. The fill balls belong to the tenth.
    pub fn frames(&self) -> Vec<Vec<Ball>> {
        let balls: Vec<_> = self.balls().collect();
        let frames = balls.chunk_by(|a, b| a.before.frame() == b.before.frame());
        frames.map(<[Ball]>::to_vec).collect()
    }

    /// Adds a ball, if it is legal.
    #[inline(always)]
    pub(crate) fn bowl(&mut self, mark: Mark, note: Option<Note>) -> Result<(), BadMark> {
        let index = usize::from(self.count);
        let (pins, game) = mark.bowl(self.game)?;
        self.pins[index] = pins;
        self.notes[index] = note;
        self.game = game;
        self.count += 1;
        Ok(())
    }

    /// Whether the last ball was a strike, with the game still going on.
    pub(crate) fn ends_in_strike(&self) -> bool {
        // A strike owes the ball after next, but for one with the first fill ball, which follows 10.
        let game = self.game;
        let pins = &self.pins[..self.count.into()];
        game.owed()[1] > 0 || (game.is_fill() && !game.is_over() && pins.ends_with(&[PINS, PINS]))
    }

    /// The total under each frame, or `None` while the frame waits for a ball.
    pub fn running(&self) -> [Option<u16>; FRAMES as usize] {
        let mut rest = &self.pins[..self.count.into()];
        let mut total = 0;
        [(); FRAMES as usize].map(|()| {
            let own = if rest.starts_with(&[PINS]) { 1 } else { 2 };
            let has_bonus = rest.get(..own)?.iter().sum::<u8>() == PINS;
            total += u16::from(rest.get(..2 + usize::from(has_bonus))?.iter().sum::<u8>());
            rest = &rest[own..];
            Some(total)
        })
    }
}

/// The card of the longest legal start of `pins`.
pub fn card_of(pins: impl IntoIterator<Item = u8>) -> Scorecard {
    let mut card = Scorecard::default();
    let _ = pins
        .into_iter()
        .try_for_each(|pins| card.bowl(Mark::Count(pins), None));
    card
}
