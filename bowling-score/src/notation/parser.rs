//! Reads a line in each notation that it could be in, and compares the readings.

use super::error::NotationError;
use super::fault::{Cause, Fault};
use super::line::{Line, inspect};
use super::name::Name;
use super::reading::Reading;
use super::symbols::is_lone_total;
use super::{Notation, Purpose, detect};
use crate::lexer::items::Items;
use crate::scorecard::Scorecard;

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
        let mut reading = Reading::default();
        self.line_into(&line, &mut reading)
            .map(|name| (reading.card, name))
    }

    /// Reads the game of a typed line into `reading`, and gives its name.
    #[inline(always)]
    pub fn line_into(
        self,
        line: &Line<'_>,
        reading: &mut Reading,
    ) -> Result<Option<Name>, NotationError> {
        let outcome = match line.name {
            Some(name) if !name.is_certain => {
                let name_if_any;
                (reading.card, name_if_any) = self.with_initials(*line, name)?;
                return Ok(name_if_any);
            }
            Some(_) if is_lone_total(line.game) => Err(Fault {
                index: line.game.end() - 3,
                frame: 1,
                cause: Cause::Total,
            }),
            _ => self.items_into(&line.game, None, reading),
        };
        outcome
            .map(|()| line.name)
            .map_err(|fault| NotationError::new(fault, line.game, self.notation))
    }

    /// Reads a line whose first cell may be a name or balls.
    fn with_initials(
        self,
        line: Line<'_>,
        name: Name,
    ) -> Result<(Scorecard, Option<Name>), NotationError> {
        let whole = line.lexer.items();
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
        let mut reading = Reading::default();
        self.items_into(&items, recorded, &mut reading)
            .map(|()| reading)
    }

    #[inline(always)]
    fn items_into(
        self,
        items: &Items<'_>,
        recorded: Option<u16>,
        reading: &mut Reading,
    ) -> Result<(), Fault> {
        let notations = match self.notation {
            Some(forced) => detect::one(forced),
            None if detect::is_pins_if_all_counts(*items) && reading.redo_as_counts(items) => {
                return self.check_end(items, reading);
            }
            None => detect::notations(*items, self.purpose)?,
        };
        match *notations {
            [notation] => self.read(items, notation, reading),
            _ => self
                .read_each(*items, notations, recorded)
                .map(|chosen| *reading = chosen),
        }
    }

    fn read_each(
        self,
        items: Items<'_>,
        notations: &[Notation],
        recorded: Option<u16>,
    ) -> Result<Reading, Fault> {
        let read = |notation| {
            let mut reading = Reading::default();
            self.read(&items, notation, &mut reading).map(|()| reading)
        };
        let mut best = read(notations[0]);
        for &notation in &notations[1..] {
            best = match (best, read(notation)) {
                (Ok(a), Ok(b)) => {
                    let (item, frame) = a.parting(&b);
                    let index = items.item(item).map_or(0, |item| item.start);
                    return match self
                        .choose([(a.notation, &a.card), (b.notation, &b.card)], recorded)
                    {
                        Ok(chosen) => Ok(if chosen == a.notation { a } else { b }),
                        Err(cause) => Err(Fault {
                            index,
                            frame,
                            cause,
                        }),
                    };
                }
                (Ok(sound), Err(_)) | (Err(_), Ok(sound)) => Ok(sound),
                // The reading that got further is likelier to be the one that was meant.
                (Err(a), Err(b)) => Err(if b.index > a.index { b } else { a }),
            };
        }
        best
    }

    #[inline(always)]
    fn read(
        self,
        items: &Items<'_>,
        notation: Notation,
        reading: &mut Reading,
    ) -> Result<(), Fault> {
        reading.redo(items, notation, self.notation.is_some())?;
        self.check_end(items, reading)
    }

    /// Refuses an unfinished game where a score is wanted.
    #[inline(always)]
    fn check_end(self, items: &Items<'_>, reading: &Reading) -> Result<(), Fault> {
        if self.purpose == Purpose::Score && !reading.card.game().is_over() {
            let cause = if items.count() == 0 {
                Cause::NoBalls
            } else {
                Cause::Unfinished
            };
            return Err(reading.fault(items.end(), cause));
        }
        Ok(())
    }

    /// Decides between two legal readings, or refuses to.
    pub fn choose(
        self,
        readings: [(Notation, &Scorecard); 2],
        recorded: Option<u16>,
    ) -> Result<Notation, Cause> {
        let [(a, first), (b, second)] = readings;
        let rank =
            |card: &Scorecard| (Some(card.game().score()) == recorded, card.game().is_over());
        let is_one_score = first.game().score() == second.game().score() && first.game().is_over();
        let is_as_good = first == second || (is_one_score && self.purpose != Purpose::Card);
        match rank(first).cmp(&rank(second)) {
            std::cmp::Ordering::Less => Ok(b),
            std::cmp::Ordering::Equal if !is_as_good => Err(Cause::TwoReadings(
                readings.map(|(notation, card)| (notation, card.game().score())),
            )),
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
