//! What can become of a row. Each outcome but a blank is answered or told of.

use super::entry::{Balls, Entry};
use crate::scorecard::Scorecard;
use crate::table::Table;

/// What a row is.
pub enum Outcome {
    Games(Games),
    /// Nothing but separators, and in a typed file a comment.
    Blank,
    /// A title above the games.
    Heading,
    /// A title above typed games that reads as the header of this table.
    Title(Table),
    /// The start of this table.
    Header(Table),
    /// A row with no game in it, for this reason.
    Passed(Topic),
    /// The rows after it can still be read.
    Fault(BadRow),
}

impl Outcome {
    /// The same with a warning. A fault needs none.
    pub fn doubted(self, topic: Topic) -> Self {
        match self {
            Self::Games(mut games) => {
                games.remarks.push(topic);
                Self::Games(games)
            }
            Self::Fault(bad) if topic == Topic::StrayQuote => {
                Self::Fault(bad.with_hint(topic.hint()))
            }
            Self::Fault(_) => self,
            _ => Self::Passed(topic),
        }
    }
}

/// The games of one row.
pub struct Games {
    pub name: Vec<u8>,
    pub date: Vec<u8>,
    pub played: Played,
    pub remarks: Vec<Topic>,
}

pub enum Played {
    Card(Scorecard),
    /// Games that are known only by their scores.
    Scores(Vec<u16>),
}

impl Games {
    pub fn new(name: &[u8], date: &[u8], played: Played) -> Self {
        Self {
            name: name.to_vec(),
            date: date.to_vec(),
            played,
            remarks: Vec::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.entries().all(|entry| entry.is_finished())
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let (card, scores) = match &self.played {
            Played::Card(card) => (Some(card), &[][..]),
            Played::Scores(scores) => (None, &scores[..]),
        };
        let (name, date) = (&self.name[..], &self.date[..]);
        let card = card.map(|card| Entry {
            date,
            ..Entry::new(name, card)
        });
        let scores = scores.iter().enumerate().map(move |(index, &score)| Entry {
            name,
            date,
            score,
            balls: Balls::Unknown,
            continues_row: index > 0,
        });
        card.into_iter().chain(scores)
    }
}

/// Where and why a row is faulty.
pub struct BadRow {
    /// In bytes from the start of the row.
    pub offset: usize,
    /// The column's title and the frame. It may be empty.
    pub part: String,
    pub cause: String,
    pub hint: Option<String>,
}

impl BadRow {
    pub fn new(offset: usize, cause: impl Into<String>) -> Self {
        Self {
            offset,
            part: String::new(),
            cause: cause.into(),
            hint: None,
        }
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self {
            hint: Some(hint.into()),
            ..self
        }
    }
}

/// What is said once, after a file, about any number of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Comment,
    Footer,
    Unplayed,
    ShortRow,
    LongRow,
    StrayQuote,
}

impl Topic {
    /// What the rows have, and for a warning what to do about it.
    pub fn words(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Comment => ("skipped a comment", None),
            Self::Footer => ("skipped a footer", None),
            Self::Unplayed => ("no game was played", None),
            Self::ShortRow => (
                "too few cells to hold the games",
                Some("give each row all its cells, with the header's separator"),
            ),
            Self::LongRow => (
                "more cells than the header has",
                Some(
                    "put quotes around a cell that has the separator in it, and each row on its own line",
                ),
            ),
            Self::StrayQuote => (
                "a quoted cell runs over rows of games",
                Some("close or remove the stray quote, which hides those rows"),
            ),
        }
    }

    pub fn hint(self) -> &'static str {
        self.words().1.unwrap_or_default()
    }
}
