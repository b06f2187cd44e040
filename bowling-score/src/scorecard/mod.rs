//! A game with its history: what a scorecard shows.

pub mod grid;
pub mod tally;
pub mod writing;

use crate::positions::{Code, GRAPH, NO_MARK, Position, mark_of};
use crate::solver::game::{FRAMES, Game, PINS};
use crate::solver::mark::Mark;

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
    score: u16,
    position: Position,
}

impl Scorecard {
    /// The game after the last ball.
    #[inline]
    pub fn game(&self) -> Game {
        self.position.game().with_score(self.score)
    }

    /// The pins of each ball.
    #[inline]
    pub fn pins(&self) -> impl ExactSizeIterator<Item = u8> {
        self.pins[..self.count.into()].iter().copied()
    }

    /// Each ball, with the game before it.
    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        let (graph, mut position, mut score) = (&*GRAPH, Position::START, 0);
        self.pins().zip(self.notes).map(move |(pins, note)| {
            let (before, step) = (
                graph.game(position).with_score(score),
                graph.any_step(position, pins),
            );
            (position, score) = (step.next, score + step.points);
            Ball { before, pins, note }
        })
    }

    /// The balls of each frame that has begun. The fill balls belong to the tenth.
    pub fn frames(&self) -> Vec<Vec<Ball>> {
        let balls: Vec<_> = self.balls().collect();
        let frames = balls.chunk_by(|a, b| a.before.frame() == b.before.frame());
        frames.map(<[Ball]>::to_vec).collect()
    }

    /// Adds a ball for each code, up to the first that is illegal. Says how many it has added.
    #[inline(always)]
    pub(crate) fn bowl(&mut self, codes: impl IntoIterator<Item = Code> + Clone) -> usize {
        self.bowl_all(codes.clone())
            .unwrap_or_else(|| self.bowl_legal_start(codes))
    }

    /// Adds the balls, as far as a card has room, if all are legal. That is checked once, at the end.
    #[inline(always)]
    pub(crate) fn bowl_all(&mut self, codes: impl IntoIterator<Item = Code>) -> Option<usize> {
        let (graph, mut position, mut score, mut added) = (&*GRAPH, self.position, self.score, 0);
        let free = &mut self.pins[self.count.into()..];
        for (slot, code) in free.iter_mut().zip(codes) {
            let step = graph.any_step(position, code);
            (*slot, position, score, added) =
                (step.pins, step.next, score + step.points, added + 1);
        }
        if position == Position::ILLEGAL {
            free.fill(0);
            return None;
        }
        (self.position, self.score, self.count) = (position, score, self.count + added as u8);
        Some(added)
    }

    #[inline(never)]
    fn bowl_legal_start(&mut self, codes: impl IntoIterator<Item = Code>) -> usize {
        codes
            .into_iter()
            .take_while(|&code| self.bowl_all([code]) == Some(1))
            .count()
    }

    /// Whether the last ball was a strike, with the game still going on.
    #[inline]
    pub(crate) fn ends_in_strike(&self) -> bool {
        // A strike owes the ball after next, but for one with the first fill ball, which follows 10.
        let (game, pins) = (self.game(), &self.pins[..self.count.into()]);
        game.owed()[1] > 0 || (game.is_fill() && !game.is_over() && pins.ends_with(&[PINS, PINS]))
    }

    /// Puts a note on the ball at `index`.
    pub(crate) fn annotate(&mut self, index: usize, note: Option<Note>) {
        self.notes[index] = note;
    }

    /// The total under each frame, or `None` while the frame waits for a ball.
    pub fn running(&self) -> [Option<u16>; FRAMES as usize] {
        let mut totals = [None; FRAMES as usize];
        let (graph, mut position, mut score) = (&*GRAPH, Position::START, 0);
        let mut later = &self.pins[..self.count.into()];
        while let ([pins, rest @ ..], false) = (later, graph.game(position).is_fill()) {
            let (frame, step) = (
                graph.game(position).frame(),
                graph.any_step(position, *pins),
            );
            (position, score, later) = (step.next, score + step.points, rest);
            // The total takes in what is owed to the next two balls, once those are bowled.
            let (after, pins_of) = (graph.game(position), |ball: usize| {
                later.get(ball).copied().unwrap_or(0)
            });
            let [next, second] = after.owed();
            let is_settled =
                after.is_fresh_rack() & (later.len() >= usize::from(next.min(1) + second));
            totals[usize::from(frame - 1)] =
                is_settled.then_some(score + u16::from(next * pins_of(0) + second * pins_of(1)));
        }
        totals
    }
}

/// `card` with balls that take these `pins`, up to the first that is illegal.
pub fn extended(card: &Scorecard, pins: &[u8]) -> Scorecard {
    let mut card = card.clone();
    card.bowl(
        pins.iter()
            .map(|&pins| if pins <= PINS { pins } else { NO_MARK }),
    );
    card
}

/// The card of the longest legal start of `pins`.
pub fn card_of(pins: impl IntoIterator<Item = u8>) -> Scorecard {
    extended(&Scorecard::default(), &Vec::from_iter(pins))
}
