//! The words that the parts of reading share with their users: one game of the input, what takes it,
//! and whose it is.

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

/// A game, with its bowler and its date as they were written. Those need not be UTF-8, and are
/// empty if they are not known.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// The bowler.
    pub name: &'a [u8],
    /// The date.
    pub date: &'a [u8],
    /// The score so far.
    pub score: u16,
    /// The date as a value, if the game is read for statistics and its date can be read.
    pub(crate) day: Option<Date>,
    /// The line that the game's row starts at.
    pub(crate) line: u64,
    pub(crate) balls: Balls<'a>,
    pub(crate) link: SeriesLink,
    /// The fingerprint of the game's row, if that is a table's and is read for statistics.
    pub(crate) row: Option<RowFingerprint>,
}

/// Hashes of a row's titles and of its cells, by which a row that was pasted twice is known.
#[derive(Clone, Copy)]
pub struct RowFingerprint {
    pub titles: u64,
    pub cells: u64,
}

impl RowFingerprint {
    /// Whether the two rows stand under the same titles, and differ in a cell.
    pub fn differs_from(self, other: Self) -> bool {
        self.titles == other.titles && self.cells != other.cells
    }
}

/// Returns a hash of `value` that is the same in every run.
pub fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// How a game stands to its bowler's last.
#[derive(Clone, Copy, PartialEq)]
pub enum SeriesLink {
    /// The two games are of one series if they have one date.
    ByDate,
    SameSeries,
    NewSeries,
}

/// What is known of a game's balls. The scanner gives no more than its [`Purpose`] needs.
#[derive(Clone, Copy)]
pub enum Balls<'a> {
    Unknown,
    Counted(Counts<u8>),
    Card(&'a Scorecard),
}

impl<'a> Entry<'a> {
    /// Returns the game on `card`, with no date.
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

    /// Returns the balls of a game that was read for its card, unless it is known only by its score.
    pub fn card(&self) -> Option<&'a Scorecard> {
        match self.balls {
            Balls::Card(card) => Some(card),
            _ => None,
        }
    }

    /// Whether the game is over, as one that is known only by its score is.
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

/// Takes each game that is read.
pub trait Visitor {
    /// Returns what the games are read for.
    fn purpose(&self) -> Purpose;

    /// Hears which file or sheet the next games are from.
    fn start(&mut self, _document: &Document) {}

    /// Takes a game. Answers go to `output`.
    fn visit(&mut self, entry: &Entry<'_>, output: &mut dyn Write) -> Result<()>;

    /// Whether all that it does is write each score on a line, which the scanner can do in bulk.
    fn only_writes_scores(&self) -> bool {
        false
    }

    /// Whether the visitor wants each row's fate too, through [`Visitor::list`].
    fn lists_rows(&self) -> bool {
        false
    }

    /// Takes a row that has anything in it.
    fn list(&mut self, _row: ListedRow, _output: &mut dyn Write) -> Result<()> {
        Ok(())
    }

    /// Passes on a note, or a fault that reading goes on after.
    fn tell(&mut self, message: Message) {
        message.tell();
    }
}
