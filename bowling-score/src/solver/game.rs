//! The rules of ten-pin bowling, one ball at a time.

use std::error::Error;
use std::fmt;

/// The pins in a full rack.
pub const PINS: u8 = 10;

/// The frames in a game.
pub const FRAMES: u8 = 10;

/// The highest score: ten frames, each a strike with two more strikes as its bonus.
pub const PERFECT_SCORE: u16 = 300;

/// A legal game so far. It holds only what the rest of the game depends on, so games that
/// differ only in how they got here are equal. Every method takes constant time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    score: u16,
    /// Frames closed, not counting the fill balls as part of the tenth.
    closed: u8,
    /// What the first ball at this rack took, if the next ball is the second.
    first: Option<u8>,
    /// Bonuses owed to the next ball and to the one after it.
    owed: [u8; 2],
}

impl Game {
    /// A game before its first ball.
    pub fn new() -> Self {
        Self::default()
    }

    /// The game after a ball that takes `pins`, unless the game is over or fewer pins stand.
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
            next.owed[0] += 1;
            next.owed[1] += 1;
        } else if is_cleared {
            // A spare leaves a bonus owed to the next ball.
            next.owed[0] += 1;
        }
        Ok(next)
    }

    /// Each legal next ball with the game after it, fewest pins first. None if the game is over.
    pub fn next_balls(self) -> impl Iterator<Item = (u8, Self)> {
        (0..=PINS).map_while(move |pins| Some((pins, self.roll(pins).ok()?)))
    }

    /// The final score if every remaining ball misses. For a finished game, its score.
    pub fn score(self) -> u16 {
        self.score
    }

    /// The final score if every remaining ball clears the rack, which no finish beats.
    pub fn best_score(mut self) -> u16 {
        while let Ok(next) = self.roll(self.standing()) {
            self = next;
        }
        self.score
    }

    /// Whether the last ball has been bowled.
    pub fn is_over(self) -> bool {
        self.is_fill() && self.owed[0] == 0
    }

    /// The frame of the next ball, from 1 to 10. For a finished game, 10.
    pub fn frame(self) -> u8 {
        FRAMES.min(self.closed + 1)
    }

    /// The pins that the next ball faces.
    pub fn standing(self) -> u8 {
        PINS - self.first.unwrap_or(0)
    }

    /// Whether the next ball is the first at its rack, so that ten pins would be a strike.
    pub fn is_fresh_rack(self) -> bool {
        self.first.is_none()
    }

    /// Whether the tenth frame's own balls have been bowled, so that only fill balls can follow.
    pub fn is_fill(self) -> bool {
        self.closed == FRAMES
    }

    /// How many extra times the next ball counts, and the one after it.
    pub fn owed(self) -> [u8; 2] {
        self.owed
    }

    /// This position with another score so far. A finish adds as much to one as to the other.
    pub(crate) fn with_score(self, score: u16) -> Self {
        Self { score, ..self }
    }
}

/// Why a game refuses a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalBall {
    /// The last ball has been bowled.
    GameOver,
    /// The ball takes more pins than stand.
    TooManyPins {
        /// The pins that stand.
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
