//! The games of a row, or its fault.

use super::remark::Topic;
use crate::card::Scorecard;
use crate::notation::Purpose;
use crate::read::entry::{Balls, DateOrder, Entry, SeriesLink};
use std::iter;

/// The games of one row: one with its balls, or any number that are known by their scores.
#[derive(Default)]
pub struct RowGames {
    pub name: Vec<u8>,
    pub date: Vec<u8>,
    pub date_order: Option<DateOrder>,
    pub card: Option<Scorecard>,
    pub scores: Vec<Score>,
    /// Whether the whole row is an absent bowler's.
    pub is_absent: bool,
    /// How many cells have a word in place of a game.
    pub absences: usize,
    /// What is to be said of the row, each perhaps with a detail.
    pub remarks: Vec<(Topic, String)>,
    /// What the row shows to be unfounded in the whole file.
    pub clears: Vec<Topic>,
}

/// A number in a score's cell.
#[derive(Clone, Copy)]
pub struct Score {
    pub pins: u16,
    pub is_bowled: bool,
    pub link: SeriesLink,
}

impl RowGames {
    /// Empties it for the next row, and keeps its memory.
    pub fn clear(&mut self) {
        self.name.clear();
        self.date.clear();
        self.date_order = None;
        self.card = None;
        self.scores.clear();
        self.is_absent = false;
        self.absences = 0;
        self.remarks.clear();
        self.clears.clear();
    }

    /// Whether the row has neither a game nor a word in place of one.
    pub fn is_empty(&self) -> bool {
        self.card.is_none() && self.scores.is_empty() && self.absences == 0
    }

    /// Whether it has a ball, or a score above 0.
    #[cfg(feature = "workbooks")]
    pub fn has_pins(&self) -> bool {
        self.card.is_some() || self.scores.iter().any(|score| score.pins > 0)
    }

    pub fn remark(&mut self, topic: Topic, detail: String) {
        self.remarks.push((topic, detail));
    }

    pub fn has_remark(&self, topic: Topic) -> bool {
        self.remarks.iter().any(|&(made, _)| made == topic)
    }

    pub fn is_finished(&self) -> bool {
        self.card.as_ref().is_none_or(|card| card.game().is_over())
    }

    /// Whether the row has the cells that its header has.
    pub fn is_well_shaped(&self) -> bool {
        !self.has_remark(Topic::ShortRow) && !self.has_remark(Topic::LongRow)
    }

    /// Whether the scores start as the titles in `Name,1,2,3` do.
    pub fn may_be_titles(&self) -> bool {
        matches!(
            self.scores[..],
            [Score { pins: 1, .. }, Score { pins: 2, .. }, ..]
        )
    }

    /// Each game, or `None` for one that nobody bowled. Plain scoring takes every number all the same.
    pub fn entries(&self, line: u64, purpose: Purpose) -> impl Iterator<Item = Option<Entry<'_>>> {
        let counts = move |is_bowled| (is_bowled && !self.is_absent) || purpose == Purpose::Score;
        let entry = move |score, balls, link| Entry {
            name: &self.name,
            date: &self.date,
            date_order: self.date_order,
            score,
            line,
            balls,
            link,
        };
        let card = self.card.iter().map(move |card| {
            counts(true).then(|| entry(card.game().score(), Balls::Card(card), SeriesLink::ByDate))
        });
        let scores = self.scores.iter().map(move |score| {
            counts(score.is_bowled).then(|| entry(score.pins, Balls::Unknown, score.link))
        });
        card.chain(scores)
            .chain(iter::repeat_n(None, self.absences))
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
