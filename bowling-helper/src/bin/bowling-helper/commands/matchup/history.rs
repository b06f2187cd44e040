//! Computes two bowlers' averages from their most recent games, for `match --history`.

use anyhow::Result;
use bowling_helper::internal::{Side, nearest_average};
use bowling_score::internal::{Entry, LatestOf, MistakeCheck, Purpose, Visitor};
use std::io::Write;
use tooling::cli::{Document, Message, UsageError, counted, quoted};

/// How many of a bowler's most recent games are used to compute her average.
const LAST_GAMES: usize = 30;

/// Collects the most recent games of the two bowlers in a match while a history file is read.
pub struct History {
    sides: [LatestOf<LAST_GAMES>; 2],
    /// Checks the two bowlers' rows for likely mistakes, such as games that were entered twice.
    pub recheck: MistakeCheck,
}

impl Visitor for History {
    fn purpose(&self) -> Purpose {
        Purpose::Stats
    }

    fn start(&mut self, document: &Document) {
        self.sides.iter_mut().for_each(|side| side.start(document));
        self.recheck.start(document);
    }

    fn visit(&mut self, entry: &Entry<'_>, _: &mut dyn Write) -> Result<()> {
        if entry.is_finished() {
            self.sides.iter_mut().for_each(|side| side.add(entry));
            self.recheck.add(entry);
        }
        Ok(())
    }
}

impl History {
    pub fn new(sides: &[Side; 2]) -> Result<Self, UsageError> {
        if sides.iter().any(|side| side.name.is_empty()) {
            Err(UsageError::new(
                "--history needs a name before each game, as in \"Mina: X 7/\"",
            ))
        } else {
            Ok(Self {
                sides: sides.each_ref().map(|side| LatestOf::new(&side.name)),
                recheck: MistakeCheck::new(sides.iter().map(|side| &side.name[..])),
            })
        }
    }

    /// Returns the average of each bowler's most recent games, and prints a note on which games
    /// were used. Fails if the history has no finished game for one of them.
    pub fn averages(&self, [first, second]: &[Side; 2]) -> Result<[f64; 2]> {
        Ok([
            self.average(0, &first.name)?,
            self.average(1, &second.name)?,
        ])
    }

    fn average(&self, side: usize, name: &[u8]) -> Result<f64> {
        let games = &self.sides[side];
        let (name, latest) = games.found()?.ok_or_else(|| {
            let text = format!("the history has no finished game of {}", quoted(name));
            Message::error(text).with_hint(games.known_bowlers_hint())
        })?;
        if let Some(note) = latest.note() {
            note.tell();
        }
        let (last, _) = latest.split();
        let average = f64::from(last.average);
        let taken = nearest_average(last.average.into());
        let limit = if taken == average {
            String::new()
        } else {
            format!(", which is taken as {taken}")
        };
        Message::note(format_args!(
            "{} averages {average} over {} ({}){limit}",
            quoted(name),
            counted(last.games, "game"),
            last.span
        ))
        .tell();
        Ok(taken)
    }
}
