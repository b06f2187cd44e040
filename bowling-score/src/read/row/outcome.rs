//! The possible results of reading a row. Every row that is not blank leads to an answer or is
//! mentioned in a message.

use super::remark::{Remark, Topic};
use crate::card::Scorecard;
use crate::notation::Purpose;
use crate::read::entry::{Balls, Date, Entry, RowFingerprint, SeriesLink};
use std::iter;
use std::ops::RangeInclusive;

/// The lowest score that counts as typical for a game. Lane numbers, week numbers and ranks are
/// seldom this high, which helps to tell them from scores.
pub const LEAST_USUAL_SCORE: u16 = 50;

/// The result of reading one row of input: its games, an error, or the reason why it is skipped.
pub enum Outcome {
    Games(Box<RowGames>),
    /// The row is empty apart from separators. In a file of games typed as marks, a comment also
    /// counts as blank.
    Blank,
    /// The row is a line of text above the games, such as a league's name, and is skipped. The user
    /// is told about it separately, when the file's layout is determined.
    Heading,
    Header,
    /// The row is not read, because its whole table or file was rejected with an error.
    Refused,
    Footer(Footer),
    /// The row is skipped and yields no games. The field gives the reason, for example that the row
    /// is a comment or fails a `--where` condition.
    Skipped(Topic),
    /// The row has an error. The rows after it can still be read.
    Fault(BadRow),
}

/// The reason why a row is treated as a footer (totals or averages), and not as a bowler's games.
pub enum Footer {
    /// The row starts with a label such as `Total`. This also covers a row that has a known team's
    /// name and no scores.
    Labelled,
    /// The row's numbers are the sums of other rows. Contains the line numbers of those rows.
    Sum(RangeInclusive<u64>),
    /// The row holds the mean, the highest game or the lowest game of each column above it.
    Summary,
    /// The row is probably a team's totals, but may be a bowler's games. This happens if it has a
    /// team's name but is not the sum of the rows above, or if it could equal their sum by
    /// coincidence.
    Doubtful,
}

impl Footer {
    /// Returns the kind of note or warning that reports this skipped footer row.
    pub fn topic(&self) -> Topic {
        match self {
            Self::Labelled | Self::Sum(_) | Self::Summary => Topic::Footer,
            Self::Doubtful => Topic::DoubtfulFooter,
        }
    }
}

impl Outcome {
    /// Returns whether the row has games and none of them is unfinished.
    pub fn is_finished_game(&self) -> bool {
        matches!(self, Self::Games(games) if games.is_finished())
    }

    /// Returns the row's error, if any. If the row has a column for each bowler, returns the error
    /// in the first cell that has one.
    pub fn first_fault(&self) -> Option<&BadRow> {
        match self {
            Self::Fault(bad) => Some(bad),
            Self::Games(games) => games.first_fault(),
            _ => None,
        }
    }

    /// Attaches a warning about `topic` to the row's games. For a row without games, `topic`
    /// becomes the reason for skipping it. A row with an error is unchanged, except that
    /// `Topic::StrayQuote` replaces the error's hint.
    pub fn with_warning(self, topic: Topic) -> Self {
        match self {
            Self::Games(mut games) => {
                games.remark(topic);
                Self::Games(games)
            }
            Self::Fault(bad) if topic == Topic::StrayQuote => Self::Fault(bad.with_hint_for(topic)),
            Self::Fault(_) => self,
            _ => Self::Skipped(topic),
        }
    }
}

/// The games read from one row: either one game with its balls, or any number of games of which
/// only the scores are known.
#[derive(Default)]
pub struct RowGames {
    pub name: Vec<u8>,
    pub date: Vec<u8>,
    pub day: Option<Date>,
    pub fingerprint: Option<RowFingerprint>,
    pub card: Option<Scorecard>,
    pub scores: Vec<Score>,
    /// Whether the row's bowler was absent, so that none of its games was really bowled.
    pub is_absent: bool,
    /// The text of each cell that has a word such as `absent` in place of a game.
    pub absences: Vec<Vec<u8>>,
    /// The notes and warnings to report about the row.
    pub remarks: Vec<Remark>,
    /// The warnings to cancel for the whole file, because this row proves that they are false
    /// alarms.
    pub clears: Vec<Topic>,
    /// The row's games split up by bowler, if the table has a column for each bowler. Otherwise
    /// empty.
    pub by_bowler: Vec<RowGames>,
    /// The error in this bowler's cell, if any. Only used in a table with a column for each bowler,
    /// where one bad cell does not affect the rest of the row.
    pub fault: Option<BadRow>,
}

/// The score of one game, as read from a table's cell, without the individual balls.
#[derive(Clone, Copy)]
pub struct Score {
    pub pins: u16,
    pub is_bowled: bool,
    pub link: SeriesLink,
}

impl RowGames {
    /// Removes the row's games, name, date and remarks, keeping the allocated memory for the next
    /// row.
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

    /// Returns the row's games with one entry per bowler. For an ordinary row with one bowler, the
    /// only entry is `self`.
    pub fn parts(&self) -> &[Self] {
        if self.by_bowler.is_empty() {
            std::slice::from_ref(self)
        } else {
            &self.by_bowler
        }
    }

    /// In a table with a column for each bowler, returns the error of the row's leftmost unreadable
    /// cell, if there is one.
    pub fn first_fault(&self) -> Option<&BadRow> {
        self.by_bowler.iter().find_map(|part| part.fault.as_ref())
    }

    /// Returns whether the row has no game, and no word such as `absent` in place of a game.
    pub fn is_empty(&self) -> bool {
        self.card.is_none() && self.scores.is_empty() && self.absences.is_empty()
    }

    /// Returns whether the row has a game that counts towards an average, or will count once it is
    /// finished.
    pub fn has_bowled(&self) -> bool {
        !self.is_absent && (self.card.is_some() || self.scores.iter().any(|score| score.is_bowled))
    }

    /// Returns whether the row has at least two complete frames or a score of 50 or more. Anything
    /// less could be just a lane number or a week number.
    pub fn has_usual_game(&self) -> bool {
        self.card
            .as_ref()
            .is_some_and(|card| card.game().frame() > 2)
            || self
                .scores
                .iter()
                .any(|score| score.pins >= LEAST_USUAL_SCORE)
    }

    /// Returns whether the row has a game with balls, or a score above 0.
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

    /// Returns whether the row has neither too few nor too many cells for its table.
    pub fn is_well_shaped(&self) -> bool {
        !self.has_remark(Topic::ShortRow) && !self.has_remark(Topic::LongRow)
    }

    /// Returns whether the first two scores are 1 and 2, which suggests that the row is really a
    /// header row such as `Name,1,2,3`.
    pub fn may_be_titles(&self) -> bool {
        matches!(
            self.scores[..],
            [Score { pins: 1, .. }, Score { pins: 2, .. }, ..]
        )
    }

    /// Returns an iterator over the row's games. It yields `None` for a game that nobody bowled,
    /// such as an absent bowler's placeholder score. With `Purpose::Score`, placeholder scores are
    /// yielded like real games.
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

/// An error in a row of input, with its position, its cause and an optional hint.
#[derive(Clone)]
pub struct BadRow {
    /// The position of the error, in bytes from the start of the row.
    pub offset: usize,
    /// The location within the row, as text for the message. It has the column's title, a frame
    /// such as `frame 3`, both, or neither.
    pub part: String,
    pub cause: String,
    pub hint: Option<&'static str>,
    /// Whether a game typed as marks failed to parse at a value such as a date or a total, which
    /// suggests that the line is really a row of a table.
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

    /// Replaces the error's hint with the advice for `topic`, the problem that probably caused the
    /// error.
    pub fn with_hint_for(self, topic: Topic) -> Self {
        Self {
            hint: topic.wording().advice,
            ..self
        }
    }
}
