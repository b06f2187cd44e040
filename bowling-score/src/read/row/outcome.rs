//! What can become of a row. Each outcome but a blank is answered or told of.

use super::remark::{Remark, Topic};
use crate::card::Scorecard;
use crate::notation::Purpose;
use crate::read::entry::{Balls, Date, Entry, RowFingerprint, SeriesLink};
use std::iter;
use std::ops::RangeInclusive;

/// Most games make at least this. Lanes, weeks and ranks seldom reach it.
pub const LEAST_USUAL_SCORE: u16 = 50;

/// What a row is.
pub enum Outcome {
    Games(Box<RowGames>),
    /// Nothing but separators, and in a typed file a comment.
    Blank,
    /// A line above the games. The plan has a remark on it.
    Heading,
    Header,
    /// A row of a table or a file that the plan has refused.
    Refused,
    Footer(Footer),
    /// A row with no game in it, for this reason.
    Passed(Topic),
    /// A faulty row. The rows after it can still be read.
    Fault(BadRow),
}

/// Why a row is taken for sums, and not for a bowler's games.
pub enum Footer {
    /// It has a label, such as `Total`.
    Labelled,
    /// It adds up the rows in these lines.
    Sum(RangeInclusive<u64>),
    /// It has the means, the highest or the lowest games of the rows above.
    Summary,
    /// It has a team's name but not its sums, or is a sum that may be chance.
    Doubtful,
}

impl Footer {
    /// Returns the topic that the row is counted under.
    pub fn topic(&self) -> Topic {
        match self {
            Self::Labelled | Self::Sum(_) | Self::Summary => Topic::Footer,
            Self::Doubtful => Topic::DoubtfulFooter,
        }
    }
}

impl Outcome {
    /// Whether the row has games, and none that is still going on.
    pub fn is_finished_game(&self) -> bool {
        matches!(self, Self::Games(games) if games.is_finished())
    }

    /// Returns the fault of the row, or of the first of its bowlers who has one.
    pub fn first_fault(&self) -> Option<&BadRow> {
        match self {
            Self::Fault(bad) => Some(bad),
            Self::Games(games) => games.first_fault(),
            _ => None,
        }
    }

    /// Attaches a warning on this `topic` to the row. A fault gets none, but takes a stray quote as its hint.
    pub fn with_warning(self, topic: Topic) -> Self {
        match self {
            Self::Games(mut games) => {
                games.remark(topic);
                Self::Games(games)
            }
            Self::Fault(bad) if topic == Topic::StrayQuote => Self::Fault(bad.blaming(topic)),
            Self::Fault(_) => self,
            _ => Self::Passed(topic),
        }
    }
}

/// The games of one row: one with its balls, or any number that are known by their scores.
#[derive(Default)]
pub struct RowGames {
    pub name: Vec<u8>,
    pub date: Vec<u8>,
    pub day: Option<Date>,
    pub fingerprint: Option<RowFingerprint>,
    pub card: Option<Scorecard>,
    pub scores: Vec<Score>,
    /// Whether the whole row is an absent bowler's.
    pub is_absent: bool,
    /// The cells that have a word in place of a game.
    pub absences: Vec<Vec<u8>>,
    /// What is to be said of the row.
    pub remarks: Vec<Remark>,
    /// The warnings that this row shows to be unfounded in the whole file.
    pub clears: Vec<Topic>,
    /// The row's games divided among their bowlers, if each column is another's.
    pub by_bowler: Vec<RowGames>,
    /// Why the cell of one of those bowlers cannot be read.
    pub fault: Option<BadRow>,
}

/// A number in a score's cell.
#[derive(Clone, Copy)]
pub struct Score {
    pub pins: u16,
    pub is_bowled: bool,
    pub link: SeriesLink,
}

impl RowGames {
    /// Empties the games for the next row, and keeps their memory.
    pub fn clear(&mut self) {
        self.name.clear();
        self.date.clear();
        self.day = None;
        self.fingerprint = None;
        self.card = None;
        self.scores.clear();
        self.is_absent = false;
        self.absences.clear();
        self.remarks.clear();
        self.clears.clear();
        self.by_bowler.clear();
    }

    /// Returns the games of each bowler in the row.
    pub fn parts(&self) -> &[Self] {
        if self.by_bowler.is_empty() {
            std::slice::from_ref(self)
        } else {
            &self.by_bowler
        }
    }

    /// Returns the fault of the first bowler whose cell cannot be read.
    pub fn first_fault(&self) -> Option<&BadRow> {
        self.by_bowler.iter().find_map(|part| part.fault.as_ref())
    }

    /// Whether the row has neither a game nor a word in place of one.
    pub fn is_empty(&self) -> bool {
        self.card.is_none() && self.scores.is_empty() && self.absences.is_empty()
    }

    /// Whether the row has a game that counts for an average, or will once the game is finished.
    pub fn has_bowled(&self) -> bool {
        !self.is_absent && (self.card.is_some() || self.scores.iter().any(|score| score.is_bowled))
    }

    /// Whether the row has more of a game than a lane or a week could pass for: two frames, or a usual score.
    pub fn has_usual_game(&self) -> bool {
        self.card
            .as_ref()
            .is_some_and(|card| card.game().frame() > 2)
            || self
                .scores
                .iter()
                .any(|score| score.pins >= LEAST_USUAL_SCORE)
    }

    /// Whether the row has a ball, or a score above 0.
    #[cfg(feature = "workbooks")]
    pub fn has_pins(&self) -> bool {
        self.card.is_some() || self.scores.iter().any(|score| score.pins > 0)
    }

    pub fn remark(&mut self, remark: impl Into<Remark>) {
        self.remarks.push(remark.into());
    }

    pub fn has_remark(&self, topic: Topic) -> bool {
        self.remarks.iter().any(|remark| remark.topic == topic)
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

    /// Returns each game, or `None` for one that nobody bowled. Plain scoring takes every number all the same.
    pub fn entries(&self, line: u64, purpose: Purpose) -> impl Iterator<Item = Option<Entry<'_>>> {
        let counts = move |is_bowled| (is_bowled && !self.is_absent) || purpose == Purpose::Score;
        let entry = move |score, balls, link| Entry {
            name: &self.name,
            date: &self.date,
            day: self.day,
            score,
            line,
            balls,
            link,
            row: self.fingerprint,
        };
        let card = self.card.iter().map(move |card| {
            counts(true).then(|| entry(card.game().score(), Balls::Card(card), SeriesLink::ByDate))
        });
        let scores = self.scores.iter().map(move |score| {
            counts(score.is_bowled).then(|| entry(score.pins, Balls::Unknown, score.link))
        });
        card.chain(scores)
            .chain(iter::repeat_n(None, self.absences.len()))
    }
}

/// Where and why a row is faulty.
#[derive(Clone)]
pub struct BadRow {
    /// The fault's place, in bytes from the start of the row.
    pub offset: usize,
    /// The column's title and the frame. It may be empty.
    pub part: String,
    pub cause: String,
    pub hint: Option<&'static str>,
    /// Whether a typed line fails on a cell that belongs in a column of its own.
    pub is_other_column: bool,
}

impl BadRow {
    pub fn new(offset: usize, cause: impl Into<String>) -> Self {
        Self {
            offset,
            part: String::new(),
            cause: cause.into(),
            hint: None,
            is_other_column: false,
        }
    }

    pub fn with_hint(self, hint: &'static str) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }

    /// Sets the fault's hint to the advice on the `topic` that has likely caused it.
    pub fn blaming(self, topic: Topic) -> Self {
        Self {
            hint: topic.wording().advice,
            ..self
        }
    }
}
