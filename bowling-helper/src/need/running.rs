//! Reconstructs a game from the running score that the monitor shows under one frame.
//!
//! The total under a frame includes that frame's bonus, so the rest of the game owes it nothing.
//! Any earlier frames that add up to the total therefore lead to the same [`Game`], and it is
//! enough to find one such start. If there is none, the total or the balls after it are mistyped.

use bowling_score::{FRAMES, Game, PERFECT_SCORE, PINS};
use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

/// The highest score of one frame: a strike, with two more strikes as its bonus.
const BEST_FRAME: u16 = PERFECT_SCORE / FRAMES as u16;

/// The cumulative score that a scorecard shows under one frame. It is written `FRAME:TOTAL`, as in
/// `7:150` for 150 points after frame 7.
#[derive(Clone, Copy, Debug)]
pub struct RunningScore {
    frame: u8,
    total: u16,
}

impl RunningScore {
    /// Returns the number of the frame, from 1 to 10, under which this running score is shown.
    pub fn frame(self) -> u8 {
        self.frame
    }

    /// Reconstructs a game from the total that a scorecard shows under one frame (`self`), and the
    /// pin counts of all the balls bowled after that frame (`later`).
    ///
    /// # Errors
    /// Returns a message for the user if no real game has both this total and those balls.
    pub fn game(self, later: &[u8]) -> Result<Game, String> {
        let starts = self.starts();
        let start_for = |later: &[u8]| {
            let fits = |start: &&Game| total_with_bonus(**start, later) == Some(self.total);
            starts.iter().find(fits)
        };
        if let Some(&start) = start_for(later) {
            let game = later.iter().try_fold(start, |game, &pins| game.roll(pins));
            return game.map_err(|illegal| illegal.to_string());
        }
        let frame = self.frame;
        let mut first_two =
            (0..=PINS).flat_map(|first| (0..=PINS).map(move |second| [first, second]));
        let lacks_balls = first_two.any(|balls| {
            let is_legal = balls[0] == PINS || balls[0] + balls[1] <= PINS;
            is_legal && balls.starts_with(later) && start_for(&balls).is_some()
        });
        Err(if lacks_balls {
            format!(
                "{self} needs a bonus from later balls: give every ball bowled since frame {frame}"
            )
        } else {
            format!(
                "no game has {self} and then these balls: check the frame, the total and the balls"
            )
        })
    }

    /// Returns the possible states of a game at the end of the frame `self.frame`, leaving out
    /// those whose score already exceeds the scorecard's total for that frame.
    fn starts(self) -> Vec<Game> {
        let mut starts = Vec::new();
        let mut seen = HashSet::new();
        let mut open = vec![Game::new()];
        while let Some(game) = open.pop() {
            if game.is_over() || game.frame() > self.frame {
                starts.push(game);
                continue;
            }
            for (_, next) in game.next_balls() {
                if next.score() <= self.total && seen.insert(next) {
                    open.push(next);
                }
            }
        }
        starts
    }
}

/// Returns the score of `start` plus the bonus that its last strikes or spare earn from the `later`
/// balls. Returns `None` if `later` has too few balls to complete that bonus.
fn total_with_bonus(start: Game, later: &[u8]) -> Option<u16> {
    let mut total = start.score();
    for (index, times) in start.owed().into_iter().enumerate() {
        if times > 0 {
            total += u16::from(times) * u16::from(*later.get(index)?);
        }
    }
    Some(total)
}

impl FromStr for RunningScore {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text.split_once(':').and_then(|(frame, total)| {
            Some((frame.trim().parse().ok()?, total.trim().parse().ok()?))
        });
        let Some((frame @ 1..=FRAMES, total)) = numbers else {
            return Err(format!(
                "write a frame from 1 to {FRAMES} and the total under it, as in 7:150"
            ));
        };
        let most = BEST_FRAME * u16::from(frame);
        if total > most {
            return Err(format!("the total after frame {frame} is at most {most}"));
        }
        Ok(Self { frame, total })
    }
}

impl fmt::Display for RunningScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} after frame {}", self.total, self.frame)
    }
}
