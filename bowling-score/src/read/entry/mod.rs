//! The types that the reading code shares with the commands that consume games.
//!
//! Nothing here reads input. The readers produce an [`Entry`] for each game and pass it to a
//! [`Visitor`], which each command implements. Start with those two.
//!
//! The rest are helpers that both sides need: [`name_key`] decides when two names are the same
//! bowler's, [`Night`] when two dates are the same day, and [`word`] compares titles and labels.
//! [`ListedRow`] describes a row for `stats --rows`, and [`Memo`] is a cache keyed by name.

mod listed;
mod memo;
mod name;
mod night;
pub mod word;

pub use crate::notation::date::{Date, DateReading};
pub use listed::{LeftOut, ListedRow};
pub use memo::Memo;
pub use name::{alphabetical_key, name_key};
pub use night::Night;
pub use word::Label;

use crate::card::Scorecard;
use crate::card::tally::Counts;
use crate::notation::Purpose;

use anyhow::Result;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::Write;
use tooling::cli::{Document, Message};

/// One game from the input, with its bowler's name and its date as they were written. The name and
/// the date need not be UTF-8, and are empty if unknown.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// The bowler's name as written in the input, or empty if unknown.
    pub name: &'a [u8],
    /// The game's date as written in the input, or empty if unknown.
    pub date: &'a [u8],
    /// The game's score, or its score so far if it is unfinished.
    pub score: u16,
    /// The game's parsed date. Set only when reading for statistics, and only if the date can be
    /// parsed.
    pub(crate) day: Option<Date>,
    /// The number of the line on which the game's row starts.
    pub(crate) line: u64,
    pub(crate) balls: Balls<'a>,
    pub(crate) link: SeriesLink,
    /// Hashes of the table row that the game came from, used to detect duplicate rows. Set only for
    /// games in a table, and only when reading for statistics.
    pub(crate) row: Option<RowFingerprint>,
}

/// Hashes of a table row's cells and of its table's column titles, used to recognize a row that was
/// pasted twice.
#[derive(Clone, Copy)]
pub struct RowFingerprint {
    pub titles: u64,
    pub cells: u64,
}

impl RowFingerprint {
    /// Returns whether two rows are known to be different: they have the same column titles, but
    /// differ in at least one cell.
    pub fn differs_from(self, other: Self) -> bool {
        self.titles == other.titles && self.cells != other.cells
    }
}

/// Returns a hash of `value` that is the same in every run.
pub fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Says whether a game continues the series of its bowler's previous game. A series is one bowler's
/// games of one night.
#[derive(Clone, Copy, PartialEq)]
pub enum SeriesLink {
    /// The game is in the same series as the bowler's previous game if both have the same date.
    ByDate,
    SameSeries,
    NewSeries,
}

/// What is known about a game's individual balls: nothing, counts such as strikes and spares, or
/// the full scorecard. To save time, the reader may provide only as much as the command needs.
#[derive(Clone, Copy)]
pub enum Balls<'a> {
    Unknown,
    Counted(Counts<u8>),
    Card(&'a Scorecard),
}

impl<'a> Entry<'a> {
    /// Creates an entry for the game on `card`, bowled by `name`, with no date.
    pub fn new(name: &'a [u8], card: &'a Scorecard) -> Self {
        let score = card.game().score();
        let balls = Balls::Card(card);
        Self {
            name,
            date: b"",
            day: None,
            line: 1,
            score,
            balls,
            link: SeriesLink::ByDate,
            row: None,
        }
    }

    /// Returns the game's scorecard. Returns `None` if the input had only a score, or if the balls
    /// were not kept because the game was not read with [`Purpose::Card`].
    pub fn card(&self) -> Option<&'a Scorecard> {
        match self.balls {
            Balls::Card(card) => Some(card),
            _ => None,
        }
    }

    /// Returns whether the game is over. A game for which only the score is known counts as over.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.card().is_none_or(|card| card.game().is_over())
    }

    #[inline]
    pub(crate) fn counts(&self) -> Option<Counts<u8>> {
        match self.balls {
            Balls::Unknown => None,
            Balls::Counted(counts) => Some(counts),
            Balls::Card(card) => Some(Counts::of(card)),
        }
    }
}

/// Receives each game that is read from the input. Each command implements this trait to process
/// the games.
pub trait Visitor {
    /// Returns what this visitor needs the games for: scores, scorecards or statistics.
    fn purpose(&self) -> Purpose;

    /// Called when reading moves on to another file or sheet.
    fn start(&mut self, _document: &Document) {}

    /// Processes one game, and writes any result for it to `output`.
    fn visit(&mut self, entry: &Entry<'_>, output: &mut dyn Write) -> Result<()>;

    /// Returns whether this visitor does nothing but write each score on its own line. If so, the
    /// fast scanner writes the scores in bulk, without calling [`Visitor::visit`].
    fn only_writes_scores(&self) -> bool {
        false
    }

    /// Returns whether [`Visitor::list`] should be called with a description of every input row, as
    /// `stats --rows` needs.
    fn lists_rows(&self) -> bool {
        false
    }

    /// Receives the description of a non-empty input row: which of its games count, and why others
    /// do not. Called only if [`Visitor::lists_rows`] returns `true`.
    fn list(&mut self, _row: ListedRow, _output: &mut dyn Write) -> Result<()> {
        Ok(())
    }

    /// Reports a note, or an error after which reading continues. By default, prints it to standard
    /// error.
    fn tell(&mut self, message: Message) {
        message.tell();
    }
}
