//! The games of a row, or its fault.

use super::remark::Topic;
use crate::card::Scorecard;
use crate::notation::Purpose;
use crate::read::entry::{Balls, Entry, Sequel};

/// The games of one row.
pub struct Games {
    pub name: Vec<u8>,
    pub date: Vec<u8>,
    pub played: Played,
    /// False if the whole row is an absent bowler's.
    pub is_bowled: bool,
    /// The cells that have a word in place of a game.
    pub absences: usize,
    /// What is to be said of the row, each perhaps with a detail, and what it shows to be unfounded.
    pub remarks: Vec<(Topic, String)>,
    pub clears: Vec<Topic>,
}

pub enum Played {
    Card(Scorecard),
    Scores(Vec<Score>),
}

/// A number in a score's cell.
#[derive(Clone, Copy)]
pub struct Score {
    pub pins: u16,
    pub is_bowled: bool,
    pub sequel: Sequel,
}

impl Games {
    pub fn new(name: &[u8], played: Played) -> Self {
        Self {
            name: name.to_vec(),
            date: Vec::new(),
            played,
            is_bowled: true,
            absences: 0,
            remarks: Vec::new(),
            clears: Vec::new(),
        }
    }

    /// A word in place of the row's game.
    pub fn absent() -> Self {
        Self {
            absences: 1,
            ..Self::new(b"", Played::Scores(Vec::new()))
        }
    }

    pub fn remark(&mut self, topic: Topic, detail: String) {
        self.remarks.push((topic, detail));
    }

    pub fn is_finished(&self) -> bool {
        !matches!(&self.played, Played::Card(card) if !card.game().is_over())
    }

    /// Whether the row has the cells that its header has.
    pub fn is_well_shaped(&self) -> bool {
        !self
            .remarks
            .iter()
            .any(|(topic, _)| matches!(topic, Topic::ShortRow | Topic::LongRow))
    }

    /// Whether the scores start as the titles in `Name,1,2,3` do.
    pub fn may_be_titles(&self) -> bool {
        matches!(&self.played, Played::Scores(scores) if scores.iter().map(|score| score.pins).take(2).eq([1, 2]))
    }

    /// Each game, or `None` for one that nobody bowled. Plain scoring takes every number all the same.
    pub fn entries(&self, line: u64, purpose: Purpose) -> impl Iterator<Item = Option<Entry<'_>>> {
        let (card, scores) = match &self.played {
            Played::Card(card) => (Some(card), &[][..]),
            Played::Scores(scores) => (None, &scores[..]),
        };
        let (name, date) = (&self.name[..], &self.date[..]);
        let card = card.map(|card| {
            (
                Entry {
                    date,
                    line,
                    ..Entry::new(name, card)
                },
                true,
            )
        });
        let scores = scores.iter().map(
            move |&Score {
                      pins,
                      is_bowled,
                      sequel,
                  }| {
                (
                    Entry {
                        name,
                        date,
                        line,
                        score: pins,
                        balls: Balls::Unknown,
                        sequel,
                    },
                    is_bowled,
                )
            },
        );
        let counts = move |is_bowled| (is_bowled && self.is_bowled) || purpose == Purpose::Score;
        let entries = card
            .into_iter()
            .chain(scores)
            .map(move |(entry, is_bowled)| counts(is_bowled).then_some(entry));
        entries.chain(std::iter::repeat_n(None, self.absences))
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

    /// Adds a `hint` below any that it has.
    pub fn with_further_hint(self, hint: String) -> Self {
        match &self.hint {
            Some(first) => {
                let both = format!("{first}\nhint: {hint}");
                self.with_hint(both)
            }
            None => self.with_hint(hint),
        }
    }

    /// Sets its only hint.
    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self {
            hint: Some(hint.into()),
            ..self
        }
    }
}
