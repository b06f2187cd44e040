//! A game with its history: what a scorecard shows.

use crate::{BadMark, FRAMES, Game, Mark};

/// Two balls in each of nine frames, and three in the tenth.
pub const MOST_BALLS: usize = 21;

/// What a scorer notes about a ball, besides its pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// The ball left a split.
    Split,
    /// The bowler stepped over the line, so no pins count.
    Foul,
}

/// A ball on a scorecard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        Mark::of(self.before, self.pins)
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
    pins: [u8; MOST_BALLS],
    notes: [Option<Note>; MOST_BALLS],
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

#[doc(hidden)]
impl Scorecard {
    /// The card of the longest legal start of `pins`.
    pub fn from_pins(pins: impl IntoIterator<Item = u8>) -> Self {
        let mut card = Self::default();
        let _ = pins
            .into_iter()
            .try_for_each(|pins| card.push(Mark::Count(pins), None));
        card
    }

    /// The card of these pins and then `more`, as far as those are legal.
    pub fn followed_by(&self, more: &[u8]) -> Self {
        Self::from_pins(self.pins().chain(more.iter().copied()))
    }

    /// Adds the next ball.
    #[inline]
    pub fn push(&mut self, mark: Mark, note: Option<Note>) -> Result<(), BadMark> {
        let (pins, game) = mark.bowl(self.game)?;
        (self.pins[self.count], self.notes[self.count]) = (pins, note);
        (self.count, self.game) = (self.count + 1, game);
        Ok(())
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

    /// For each frame with any pins in it, the card with two misses in that frame's place.
    pub fn each_frame_missed(&self) -> impl Iterator<Item = Self> {
        let frames = self.frames();
        let cards = (0..frames.len()).map(move |index| {
            let mut frames = frames.clone();
            frames[index] = vec![Ball::default(); 2];
            Self::from_pins(frames.concat().iter().map(|ball| ball.pins))
        });
        cards.filter(move |card| card != self)
    }

    /// How many balls have this mark, fill balls included.
    pub fn count(&self, mark: Mark) -> u8 {
        self.balls().map(|ball| u8::from(ball.mark() == mark)).sum()
    }

    /// How many frames left pins standing after both their own balls.
    pub fn open_frames(&self) -> u8 {
        let is_second = |ball: &Ball| !ball.before.is_fresh_rack() && !ball.before.is_fill();
        let seconds = self.balls().filter(is_second);
        seconds
            .map(|ball| u8::from(ball.mark() != Mark::Spare))
            .sum()
    }

    /// The balls after the first `skipped`, in sheet marks with the frames apart.
    pub fn sheet_marks(&self, skipped: usize) -> String {
        let mut text = String::new();
        for ball in self.balls().skip(skipped) {
            if ball.before.is_fresh_rack() && !ball.before.is_fill() && !text.is_empty() {
                text.push(' ');
            }
            text.push(ball.symbol());
        }
        text
    }

    /// The pins of each ball, with spaces between.
    pub fn pin_counts(&self) -> String {
        spaced(self.pins())
    }

    /// The game in the contest's notation.
    pub fn contest_marks(&self) -> String {
        let symbol = |ball: Ball| match ball.mark() {
            Mark::Strike => 'S',
            Mark::Spare => 'P',
            Mark::Count(_) => Ball { note: None, ..ball }.symbol(),
        };
        self.balls().map(symbol).collect()
    }
}

/// Pins as numbers with a space between each two.
pub fn spaced(pins: impl IntoIterator<Item = impl ToString>) -> String {
    let numbers: Vec<_> = pins.into_iter().map(|pins| pins.to_string()).collect();
    numbers.join(" ")
}
