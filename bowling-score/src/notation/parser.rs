//! Parses a line in each notation that it could be in, and chooses between the results.

use super::error::NotationError;
use super::fault::{Cause, Fault};
use super::line::{Line, inspect};
use super::name::Name;
use super::reading::{ChosenBy, Reading};
use super::symbols::is_lone_total;
use super::{Notation, Purpose, detect};
use crate::card::Scorecard;
use crate::notation::lexer::items::Items;
use crate::solver::game::Game;
use std::cmp::Ordering;

/// A parser for games that are written as marks or pins. Its settings say which notation to expect,
/// and whether an unfinished game is allowed.
#[derive(Clone, Copy)]
pub struct Parser {
    /// The notation that the user named, or `None` to detect the notation of each line.
    pub notation: Option<Notation>,
    pub purpose: Purpose,
}

impl Parser {
    /// Parses a typed line into its scorecard and the bowler's name, if it has one.
    pub fn line(self, line: Line<'_>) -> Result<(Scorecard, Option<Name>), NotationError> {
        let outcome = match line.name {
            Some(name) if !name.is_certain => return self.with_initials(line, name),
            Some(_) if is_lone_total(line.game) => Err(Fault {
                index: line.game.end() - 3,
                frame: 1,
                cause: Cause::Total,
            }),
            _ => self.items(line.game, None),
        };
        outcome
            .map(|reading| (reading.card, line.name))
            .map_err(|fault| NotationError::new(fault, line.game, self.notation))
    }

    /// Parses a line whose first cell, such as `GG`, could be either a bowler's initials or two
    /// gutter balls. The cell counts as a name only if the rest of the line is a finished game.
    /// Fails if both interpretations give a finished game.
    fn with_initials(
        self,
        line: Line<'_>,
        name: Name,
    ) -> Result<(Scorecard, Option<Name>), NotationError> {
        let whole = line.lexer.items().after_frames(line.game.frames_before());
        let error = |fault, items| NotationError::new(fault, items, self.notation);
        let is_ambiguous = |fault: &Fault| matches!(fault.cause, Cause::TwoReadings(_));
        // If each frame has its own cell, `S72` is the tenth frame, and not a ninth and a tenth.
        let is_game = |reading: &Reading| {
            reading.card.game().is_over() && (line.game.count() == 1 || !reading.joins_frames())
        };
        match (self.items(whole, None), self.items(line.game, None)) {
            (Err(fault), _) if is_ambiguous(&fault) => Err(error(fault, whole)),
            (Ok(balls), Ok(named)) if is_game(&named) && balls.card.game().is_over() => {
                let scores = [named, balls].map(|reading| reading.card.game().score());
                let index = whole.item(0).map_or(0, |item| item.start);
                Err(error(
                    Fault {
                        index,
                        frame: 1,
                        cause: Cause::NameOrBalls(scores),
                    },
                    whole,
                ))
            }
            (_, Ok(named)) if is_game(&named) => Ok((named.card, Some(name))),
            (Err(_), Err(fault)) if is_ambiguous(&fault) => Err(error(fault, line.game)),
            (balls, _) => Ok((balls.map_err(|fault| error(fault, whole))?.card, None)),
        }
    }

    /// Parses `items` as the balls of one game. If they are legal in two notations, the one that
    /// matches the `recorded` score (from a table's score column) is preferred.
    pub fn items(self, items: Items<'_>, recorded: Option<u16>) -> Result<Reading, Fault> {
        let (notations, chosen_by) = match self.notation.as_slice() {
            [] => (detect::notations(items, self.purpose)?, ChosenBy::Guess),
            named => (named, ChosenBy::User),
        };
        self.best(notations, recorded, |notation| {
            let reading = Reading::new(items, notation, chosen_by)?;
            match self.check_end(reading, items.end()) {
                Err(fault) if items.count() == 0 => Err(Fault {
                    cause: Cause::NoBalls,
                    ..fault
                }),
                checked => checked,
            }
        })
    }

    /// Returns `reading` unchanged, unless a score is needed and the game is unfinished. In that
    /// case, returns an error at `index`, which is where the game's text ends.
    pub fn check_end(self, reading: Reading, index: usize) -> Result<Reading, Fault> {
        if self.purpose == Purpose::Score && !reading.card.game().is_over() {
            Err(reading.fault(index, Cause::Unfinished))
        } else {
            Ok(reading)
        }
    }

    /// Calls `read` for each of `notations`, and returns the one sensible result. Fails if the
    /// input is ambiguous or if no notation fits. A `recorded` score helps to choose between two
    /// legal results.
    pub fn best(
        self,
        notations: &[Notation],
        recorded: Option<u16>,
        read: impl Fn(Notation) -> Result<Reading, Fault>,
    ) -> Result<Reading, Fault> {
        let mut best = read(notations[0]);
        for &notation in &notations[1..] {
            best = match (best, read(notation)) {
                (Ok(a), Ok(b)) => return self.choose(a, b, recorded),
                (Ok(sound), Err(_)) | (Err(_), Ok(sound)) => Ok(sound),
                // The notation that parsed further is more likely the one that was meant.
                (Err(a), Err(b)) => Err(if b.index > a.index { b } else { a }),
            };
        }
        best
    }

    /// Chooses between two legal ways to parse a line. It prefers the one that matches the
    /// `recorded` score, and then the one that is a finished game. Fails if neither is preferred
    /// and the difference matters.
    fn choose(self, a: Reading, b: Reading, recorded: Option<u16>) -> Result<Reading, Fault> {
        let first = a.card.game();
        let second = b.card.game();
        let rank = |game: Game| (Some(game.score()) == recorded, game.is_over());
        let is_one_score = first.score() == second.score() && first.is_over();
        let is_as_good = a.card == b.card || (is_one_score && self.purpose != Purpose::Card);
        let fault = |cause| {
            let (index, frame) = a.first_difference(&b);
            Err(Fault {
                index,
                frame,
                cause,
            })
        };
        match rank(first).cmp(&rank(second)) {
            // When only the end of a game is written, it is too short for `columns`, so the doubt
            // is about `S`. A reading is then no more likely for being finished.
            _ if !a.is_whole_game() && !is_as_good => fault(Cause::StrikeOrSplit),
            Ordering::Less => Ok(b),
            Ordering::Equal if !is_as_good => fault(Cause::TwoReadings([
                (a.notation, first.score()),
                (b.notation, second.score()),
            ])),
            _ => Ok(a),
        }
    }
}

impl Scorecard {
    /// Parses a finished or unfinished game in `notation`, or detects the notation if that is
    /// `None`. A name before the game and a comment after it are ignored.
    ///
    /// # Errors
    /// Fails if the line is not a legal game, or if it could mean two different games.
    pub fn parse(line: &str, notation: Option<Notation>) -> Result<Self, NotationError> {
        let parser = Parser {
            notation,
            purpose: Purpose::Card,
        };
        inspect(line.as_bytes(), |line| Ok(parser.line(line)?.0))
    }
}
