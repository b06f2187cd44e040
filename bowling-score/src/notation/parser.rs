//! Reads a line in each notation that it could be in, and compares the readings.

use super::error::NotationError;
use super::fault::{Cause, Fault};
use super::line::Line;
use super::reading::Reading;
use super::{Notation, Purpose, detect, heading, symbols};
use crate::scorecard::Scorecard;

/// Reads one line after another, reusing its buffers.
pub struct Parser {
    notation: Option<Notation>,
    purpose: Purpose,
    line: Line,
}

impl Parser {
    /// A parser for `notation`, or for whichever each line is in.
    pub fn new(notation: Option<Notation>, purpose: Purpose) -> Self {
        let line = Line::default();
        Self {
            notation,
            purpose,
            line,
        }
    }

    /// Takes the next line. False if it holds nothing but separators and a comment.
    pub fn load(&mut self, bytes: &[u8]) -> bool {
        self.line.load(bytes);
        self.line.has_name() || !self.line.items().is_empty()
    }

    /// Whether the line would be a heading, if it stood above the first game.
    pub fn is_heading(&self) -> bool {
        heading::is_heading(&self.line, self.purpose)
    }

    /// The line's name, out of the `bytes` that were loaded.
    pub fn name<'a>(&self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        self.line.name(bytes)
    }

    /// The line's game.
    pub fn game(&self) -> Result<Scorecard, NotationError> {
        let detected = || detect::notations(&self.line, self.purpose);
        let notations = self
            .notation
            .map_or_else(detected, |forced| Ok(detect::one(forced)));
        let card = notations.and_then(|notations| self.choose(notations));
        card.map_err(|fault| NotationError::new(fault, &self.line, self.notation))
    }

    fn choose(&self, notations: &[Notation]) -> Result<Scorecard, Fault> {
        let mut best = self.read(notations[0]);
        for &notation in &notations[1..] {
            best = match (best, self.read(notation)) {
                (Ok(a), Ok(b)) => return self.compare(a, b),
                (Ok(sound), Err(_)) | (Err(_), Ok(sound)) => Ok(sound),
                // The reading that got further is likelier to be the one that was meant.
                (Err(a), Err(b)) => Err(if b.index > a.index { b } else { a }),
            };
        }
        best.map(|reading| reading.card)
    }

    fn read(&self, notation: Notation) -> Result<Reading, Fault> {
        let reading = Reading::new(&self.line, notation, self.notation.is_some())?;
        if self.purpose == Purpose::Score && !reading.card.game().is_over() {
            let cause = match self.line.items() {
                [] => Cause::NoBalls,
                _ => Cause::Unfinished,
            };
            return Err(reading.fault(self.line.end(), cause));
        }
        Ok(reading)
    }

    /// Decides between two legal readings, or refuses to.
    fn compare(&self, a: Reading, b: Reading) -> Result<Scorecard, Fault> {
        let (first, second) = (a.card.game(), b.card.game());
        if first.is_over() != second.is_over() {
            return Ok(if first.is_over() { a.card } else { b.card });
        }
        if a.card == b.card || (self.purpose == Purpose::Score && first.score() == second.score()) {
            return Ok(a.card);
        }
        let readings = [(a.notation, first.score()), (b.notation, second.score())];
        let (index, frame) = a.parting(&b);
        let cause = Cause::TwoReadings(readings);
        Err(Fault {
            index,
            frame,
            cause,
        })
    }
}

impl Scorecard {
    /// Reads a game, finished or not, in `notation` or else in whichever the line is in. A name
    /// before the game and a comment after it are passed over.
    ///
    /// # Errors
    /// If the line has no legal reading, or two.
    pub fn parse(line: &str, notation: Option<Notation>) -> Result<Self, NotationError> {
        let mut parser = Parser::new(notation, Purpose::Card);
        parser.load(line.as_bytes());
        parser.game()
    }
}

/// Whether `line`, above the first case of a batch, is a heading.
pub fn is_heading(line: &[u8]) -> bool {
    let mut parser = Parser::new(None, Purpose::Score);
    parser.load(line) && parser.is_heading()
}

/// Whether `text` holds marks or pins and nothing else but a name, legal as a game or not.
pub fn looks_like_game(text: &[u8]) -> bool {
    let mut line = Line::default();
    line.load(text);
    !line.items().is_empty() && line.texts().flatten().all(|&c| symbols::is_mark(c))
}

/// Whether `c` is a mark in some notation.
pub fn is_mark(c: char) -> bool {
    symbols::is_mark(symbols::normal(c))
}
