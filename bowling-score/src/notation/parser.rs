//! Reads a line in each notation that it could be in, and compares the readings.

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

/// How games are to be read.
#[derive(Clone, Copy)]
pub struct Parser {
    /// `None` for whichever each line is in.
    pub notation: Option<Notation>,
    pub purpose: Purpose,
}

impl Parser {
    /// The game of a typed line, and its name.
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

    /// Reads a line whose first cell may be a name or balls.
    fn with_initials(
        self,
        line: Line<'_>,
        name: Name,
    ) -> Result<(Scorecard, Option<Name>), NotationError> {
        let whole = line.lexer.items().after_frames(line.game.frames_before());
        let error = |fault, items| NotationError::new(fault, items, self.notation);
        let is_ambiguous = |fault: &Fault| matches!(fault.cause, Cause::TwoReadings(_));
        // If frames have cells of their own, `S72` is the tenth, and not a ninth and a tenth.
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

    /// The game that `items` are. A `recorded` score decides between two readings.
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

    /// Refuses a game that stops at `index` unfinished, where a score is wanted.
    pub fn check_end(self, reading: Reading, index: usize) -> Result<Reading, Fault> {
        if self.purpose == Purpose::Score && !reading.card.game().is_over() {
            Err(reading.fault(index, Cause::Unfinished))
        } else {
            Ok(reading)
        }
    }

    /// The one sensible result of `read` in each of `notations`.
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
                // The reading that got further is likelier to be the one that was meant.
                (Err(a), Err(b)) => Err(if b.index > a.index { b } else { a }),
            };
        }
        best
    }

    /// Decides between two legal readings, or refuses to.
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
            // The rest of a game is too short for `columns`, and is no likelier for being finished.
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
    /// Reads a game, finished or not, in `notation` or else in whichever the line is in. A name
    /// before the game and a comment after it are passed over.
    ///
    /// # Errors
    /// If the line has no legal reading, or two.
    pub fn parse(line: &str, notation: Option<Notation>) -> Result<Self, NotationError> {
        let parser = Parser {
            notation,
            purpose: Purpose::Card,
        };
        inspect(line.as_bytes(), |line| Ok(parser.line(line)?.0))
    }
}
