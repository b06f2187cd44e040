//! The rules of ten-pin bowling, one ball at a time.

use std::error::Error;
use std::fmt;

/// The number of pins in a full rack.
pub const PINS: u8 = 10;

/// The number of frames in a game.
pub const FRAMES: u8 = 10;

/// The highest score: ten frames, each a strike with two more strikes as its bonus.
pub const PERFECT_SCORE: u16 = 300;

/// The state of a legal game of bowling, finished or not.
///
/// It keeps only what the rest of the game depends on. Every method takes constant time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    score: u16,
    /// The number of completed frames. The tenth is completed before its fill balls are bowled.
    closed: u8,
    /// The pins that the first ball at this rack knocked down, or `None` at a fresh rack.
    first: Option<u8>,
    /// For each of the next two balls, the number of earlier frames that get its pins as a bonus.
    owed: [u8; 2],
}

impl Game {
    /// Returns a game in which no ball has been bowled yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the game after a ball that knocks down `pins` pins, or why that ball is illegal.
    #[inline]
    pub fn roll(self, pins: u8) -> Result<Self, IllegalBall> {
        let standing = self.standing();
        if self.is_over() {
            return Err(IllegalBall::GameOver);
        }
        if pins > standing {
            return Err(IllegalBall::TooManyPins { standing });
        }
        let mut next = self;

        // The rack is reset once it is cleared, or after its second ball.
        let is_cleared = pins == standing;
        let is_rack_done = is_cleared || !self.is_fresh_rack();
        next.first = if is_rack_done { None } else { Some(pins) };

        // The ball counts once for each bonus that is owed to it. A fill ball does nothing else.
        next.score += u16::from(pins * self.owed[0]);
        next.owed = [self.owed[1], 0];
        if self.is_fill() {
            return Ok(next);
        }

        // Any other ball also counts for its own frame.
        next.score += u16::from(pins);
        if is_rack_done {
            next.closed += 1;
        }
        if is_cleared && self.is_fresh_rack() {
            // A strike leaves a bonus owed to each of the next two balls.
            next.owed = [next.owed[0] + 1, 1];
        } else if is_cleared {
            // A spare leaves a bonus owed to the next ball.
            next.owed[0] += 1;
        }
        Ok(next)
    }

    /// Returns every legal next ball as its pin count and the resulting game, fewest pins first.
    pub fn next_balls(self) -> impl Iterator<Item = (u8, Self)> {
        (0..=PINS).map_while(move |pins| Some((pins, self.roll(pins).ok()?)))
    }

    /// Returns the score so far, which is the final score if every remaining ball misses.
    pub fn score(self) -> u16 {
        self.score
    }

    /// Returns the final score if every remaining ball knocks down all the standing pins.
    pub fn best_score(mut self) -> u16 {
        while let Ok(next) = self.roll(self.standing()) {
            self = next;
        }
        self.score
    }

    /// Returns whether the game's last ball has been bowled.
    pub fn is_over(self) -> bool {
        self.is_fill() && self.owed[0] == 0
    }

    /// Returns the frame of the next ball, from 1 to 10. For a finished game, returns 10.
    pub fn frame(self) -> u8 {
        FRAMES.min(self.closed + 1)
    }

    /// Returns the number of pins that are standing for the next ball.
    pub fn standing(self) -> u8 {
        PINS - self.first.unwrap_or(0)
    }

    /// Returns whether the next ball is the first at its rack, so that ten pins would be a strike.
    pub fn is_fresh_rack(self) -> bool {
        self.first.is_none()
    }

    /// Returns whether all ten frames are completed, so that any further ball is a fill ball: an
    /// extra ball that counts only as the bonus of a strike or a spare.
    pub fn is_fill(self) -> bool {
        self.closed == FRAMES
    }

    /// Returns how many extra times the next ball, and the ball after it, will count as the bonus
    /// of earlier strikes and spares. After two strikes in a row this is `[2, 1]`.
    pub fn owed(self) -> [u8; 2] {
        self.owed
    }

    /// Returns a copy of this game with its score so far replaced by `score`.
    pub(crate) fn with_score(self, score: u16) -> Self {
        Self { score, ..self }
    }
}

/// The reason why a ball cannot be added to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalBall {
    /// The game is already over.
    GameOver,
    /// The ball knocks down more pins than are standing.
    TooManyPins {
        /// The number of pins that were standing.
        standing: u8,
    },
}

impl fmt::Display for IllegalBall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => write!(f, "a ball after the end of the game"),
            Self::TooManyPins { standing: 1 } => write!(f, "too many pins: only 1 is standing"),
            Self::TooManyPins { standing } => {
                write!(f, "too many pins: only {standing} are standing")
            }
        }
    }
}

impl Error for IllegalBall {}
