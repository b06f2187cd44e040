//! A game with its history: what a scorecard shows.

pub mod tally;
pub mod writing;

use crate::solver::game::{FRAMES, Game};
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
        match (
            self.pins == self.before.standing(),
            self.before.is_fresh_rack(),
        ) {
            (true, true) => Mark::Strike,
            (true, false) => Mark::Spare,
            (false, _) => Mark::Count(self.pins),
        }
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
    count: usize,
    game: Game,
}

impl Scorecard {
    /// The game after the last ball.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The pins of each ball.
    pub fn pins(&self) -> impl Iterator<Item = u8> {
        self.pins[..self.count].iter().copied()
    }

    /// Each ball, with the game before it.
    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        self.pins()
            .zip(self.notes)
            .scan(Game::new(), |game, (pins, note)| {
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

    /// Adds the next ball.
    #[inline]
    pub(crate) fn push(&mut self, mark: Mark, note: Option<Note>) -> Result<(), BadMark> {
        let (pins, game) = mark.bowl(self.game)?;
        (self.pins[self.count], self.notes[self.count]) = (pins, note);
        (self.count, self.game) = (self.count + 1, game);
        Ok(())
    }

    /// The total under each frame, or `None` while the frame waits for a ball.
    pub fn running(&self) -> [Option<u16>; FRAMES as usize] {
        let mut totals = [None; FRAMES as usize];
        let balls: Vec<_> = self.balls().collect();
        for (index, ball) in balls.iter().enumerate() {
            let later = &balls[index + 1..];
            let after = later.first().map_or(self.game, |next| next.before);
            if after.is_fresh_rack() && !ball.before.is_fill() {
                let owed = after.owed().into_iter().filter(|&times| times > 0);
                let paid = owed
                    .enumerate()
                    .map(|(i, times)| Some(times * later.get(i)?.pins));
                let bonus: Option<u8> = paid.sum();
                let total = bonus.map(|bonus| after.score() + u16::from(bonus));
                totals[usize::from(ball.before.frame() - 1)] = total;
            }
        }
        totals
    }
}

/// `card` with balls that take these `pins`, up to the first that is illegal.
pub fn extended(card: &Scorecard, pins: &[u8]) -> Scorecard {
    let mut card = card.clone();
    let _ = pins
        .iter()
        .try_for_each(|&pins| card.push(Mark::Count(pins), None));
    card
}

/// The card of the longest legal start of `pins`.
pub fn card_of(pins: impl IntoIterator<Item = u8>) -> Scorecard {
    extended(&Scorecard::default(), &Vec::from_iter(pins))
}
