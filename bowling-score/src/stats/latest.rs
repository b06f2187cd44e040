//! Tracks a bowler's most recent games, in bounded memory. The games are ordered by date if every
//! game has a date that can be parsed, and otherwise by their order in the input.

use super::record::Totals;
use super::{Season, may_mean};
use crate::read::entry::{Entry, Memo, name_key};
use anyhow::Result;
use chrono::{NaiveDate, NaiveTime};
use tooling::cli::{Document, Message, Sample, clip, printable, quoted, range};

/// A game's score and date, and its location in the input.
#[derive(Clone)]
struct RecordedGame {
    /// The number of this bowler's games that were read before this game, across all files and
    /// sheets.
    index: u64,
    score: u16,
    document: Document,
    line: u64,
    date: Vec<u8>,
    /// The date and time that games are sorted by. When games are kept in input order, all of them
    /// have the same default value.
    moment: (NaiveDate, Option<NaiveTime>),
}

/// The earliest game and the few most recent games of a bowler, sorted from oldest to newest.
#[derive(Default)]
struct FirstAndLatest {
    first: Option<RecordedGame>,
    last: Vec<RecordedGame>,
}

/// A bowler's `N` most recent games, plus the totals needed to summarize all earlier games.
#[derive(Default)]
pub struct Latest<const N: usize> {
    totals: Totals,
    by_file: FirstAndLatest,
    by_date: ByDate,
    /// The games sorted by the alternative reading of ambiguous dates, such as 3/4 as 3 April
    /// instead of March 4. Used to check whether the ambiguity changes which games are the most
    /// recent.
    by_rival_date: ByDate,
    /// Whether any game has an ambiguous date, such as 3/4, whose two readings are equally likely.
    has_tied_date: bool,
    /// The first ambiguous date that was seen, such as 3/4: its text, and the day that it was read
    /// as.
    doubtful_date: Option<(Vec<u8>, NaiveDate)>,
    /// The date and time of the most recently read game whose date could be parsed.
    last_moment: (NaiveDate, Option<NaiveTime>),
}

/// A bowler's earliest and most recent games by date, under one reading of ambiguous dates such as
/// 3/4.
#[derive(Default)]
struct ByDate {
    ends: FirstAndLatest,
    has_unreadable_date: bool,
}

/// Tracks the `N` most recent games of each bowler whose name matches a name that the user asked
/// for. Other bowlers' games are ignored.
pub struct LatestOf<const N: usize> {
    name: Vec<u8>,
    key: Vec<u8>,
    is_meant: Memo<bool>,
    /// The first few bowlers' names in the input, for the message shown when the requested bowler
    /// is not found. Holds one more name than the message lists, to show that there are others.
    listed: Season<()>,
    document: Document,
    season: Season<Latest<N>>,
}

impl<const N: usize> LatestOf<N> {
    /// Creates a tracker for the bowlers that match `name`, the full or partial name that the user
    /// typed.
    pub fn new(name: &[u8]) -> Self {
        Self {
            name: name.to_vec(),
            key: name_key(name),
            is_meant: Memo::default(),
            listed: Season::default(),
            document: Document::default(),
            season: Season::default(),
        }
    }

    /// Called when reading moves on to another file or sheet.
    pub fn start(&mut self, document: &Document) {
        self.document = document.clone();
    }

    /// Records a finished game if its bowler's name matches the name that the user asked for.
    pub fn add(&mut self, entry: &Entry<'_>) {
        let is_meant = || {
            if !entry.name.is_empty() && self.listed.bowlers().len() <= Sample::MOST {
                self.listed.sums(entry.name);
            }
            may_mean(&self.key, &name_key(entry.name))
        };
        if self.is_meant.get(entry.name, is_meant) {
            self.season.sums(entry.name).add(entry, &self.document);
        }
    }

    /// Returns the full name and recent games of the bowler that the user asked for, or `None` if
    /// no name matches. Fails if several bowlers match equally well; see [`Season::called`].
    pub fn found(&self) -> Result<Option<&(Vec<u8>, Latest<N>)>> {
        self.season.called(&self.name)
    }

    /// Returns a hint that lists some of the bowlers in the input, for use when the requested
    /// bowler is not found.
    pub fn known_bowlers_hint(&self) -> String {
        let names: Sample = self
            .listed
            .bowlers()
            .iter()
            .map(|(name, ())| quoted(name))
            .collect();
        match names.items() {
            [] => "no game has a name".to_owned(),
            _ => format!("there are games of {names}"),
        }
    }
}

/// A summary of consecutive games by one bowler: their number, their average, and when they were
/// bowled.
pub struct GamesSummary {
    /// The number of games that are summarized.
    pub games: u64,
    /// The average score of the games, rounded down.
    pub average: u16,
    /// The range of dates or input lines that the games cover, as text such as `lines 2 to 13`.
    pub span: String,
}

impl ByDate {
    /// Adds `game` as bowled on `day` at `time`, and keeps only the `kept` most recent games. If
    /// `day` is `None`, records that the games cannot be ordered by date.
    fn add(
        &mut self,
        game: &RecordedGame,
        day: Option<NaiveDate>,
        time: Option<NaiveTime>,
        kept: usize,
    ) {
        let Some(day) = day else {
            self.has_unreadable_date = true;
            return;
        };
        let moment = (day, time);
        self.ends.add(
            RecordedGame {
                moment,
                ..game.clone()
            },
            kept,
        );
    }

    fn ends(&self) -> Option<&FirstAndLatest> {
        (!self.has_unreadable_date).then_some(&self.ends)
    }
}

impl FirstAndLatest {
    fn indices(&self) -> impl Iterator<Item = u64> {
        self.first.iter().chain(&self.last).map(|game| game.index)
    }

    /// Inserts `game` in order of date and time, and keeps only the earliest game and the `kept`
    /// most recent ones. Games with the same date and time stay in the order in which they were
    /// added.
    fn add(&mut self, game: RecordedGame, kept: usize) {
        if self
            .first
            .as_ref()
            .is_none_or(|first| game.moment < first.moment)
        {
            self.first = Some(game.clone());
        }
        let index = self
            .last
            .partition_point(|other| other.moment <= game.moment);
        self.last.insert(index, game);
        self.last.drain(..self.last.len().saturating_sub(kept));
    }
}

impl<const N: usize> Latest<N> {
    /// Records a finished game that was read from the file or sheet `document`.
    fn add(&mut self, entry: &Entry<'_>, document: &Document) {
        let game = RecordedGame {
            score: entry.score,
            document: document.clone(),
            line: entry.line,
            date: entry.date.to_vec(),
            index: self.totals.games,
            moment: Default::default(),
        };
        if let Some(date) = entry.day {
            // A game whose time cannot be parsed takes the time of the previous game on the same
            // day, so that it is sorted after that game.
            let (last_day, last_time) = self.last_moment;
            let follows_last = last_day == date.day && entry.date.contains(&b':');
            let time = date.time.or(last_time.filter(|_| follows_last));
            self.last_moment = (date.day, time);
            self.has_tied_date |= date.is_tied;
            if date.day != date.rival_day {
                self.doubtful_date
                    .get_or_insert_with(|| (entry.date.to_vec(), date.day));
            }
        }
        let (_, time) = self.last_moment;
        self.by_date
            .add(&game, entry.day.map(|date| date.day), time, N + 1);
        self.by_rival_date
            .add(&game, entry.day.map(|date| date.rival_day), time, N + 1);
        self.by_file.add(game, N + 1);
        self.totals.add(entry.score);
    }

    /// Returns whether reading ambiguous dates in their alternative order, such as day before
    /// month, would change which game is the first or which games are the most recent.
    fn order_matters(&self) -> bool {
        let both = self.by_date.ends().zip(self.by_rival_date.ends());
        both.is_some_and(|(one, other)| !one.indices().eq(other.indices()))
    }

    /// Returns the earliest and the most recent games by date. Returns `None` if the games cannot
    /// be ordered by date, because a date cannot be parsed or is too ambiguous.
    fn dated(&self) -> Option<&FirstAndLatest> {
        self.by_date
            .ends()
            .filter(|_| !(self.has_tied_date && self.order_matters()))
    }

    /// Returns a note for the user if ambiguous dates make it uncertain which games are the most
    /// recent.
    pub fn note(&self) -> Option<Message> {
        let (text, day) = self
            .doubtful_date
            .as_ref()
            .filter(|_| self.order_matters())?;
        Some(Message::note(if self.has_tied_date {
            "the dates do not show whether the day or the month comes first, so the last \
             games are those at the end of the file: write the year first to have them go by date"
                .to_owned()
        } else {
            format!(
                "the dates are valid in more than one order of their numbers: {} is read as {day}",
                quoted(text)
            )
        }))
    }

    /// Returns a summary of the `N` most recent games, and a summary of all earlier games if there
    /// are any.
    pub fn split(&self) -> (GamesSummary, Option<GamesSummary>) {
        let FirstAndLatest { first, last } = self.dated().unwrap_or(&self.by_file);
        let (before, last) = last.split_at(last.len().saturating_sub(N));
        let mut totals = Totals::default();
        last.iter().for_each(|game| totals.add(game.score));
        let earlier = Totals {
            games: self.totals.games - totals.games,
            pins: self.totals.pins - totals.pins,
            ..totals
        };
        let stretch = |totals: Totals, ends: Option<(&RecordedGame, &RecordedGame)>| GamesSummary {
            games: totals.games,
            average: totals.average(),
            span: ends
                .map(|(first, last)| self.span(first, last))
                .unwrap_or_default(),
        };
        let before = first.as_ref().zip(before.last());
        (
            stretch(totals, last.first().zip(last.last())),
            before.map(|ends| stretch(earlier, Some(ends))),
        )
    }

    fn span(&self, first: &RecordedGame, last: &RecordedGame) -> String {
        let shown = |game: &RecordedGame| clip(&printable(&game.date), 28);
        let dates = range(shown(first), shown(last));
        let start = first.document.beside(&last.document);
        let end = last.document.beside(&first.document);
        let lines = if start != end {
            format!("{start}line {} to {end}line {}", first.line, last.line)
        } else if first.line == last.line {
            format!("{start}line {}", first.line)
        } else {
            format!("{start}lines {} to {}", first.line, last.line)
        };
        if self.dated().is_some() {
            dates
        } else if first.date.is_empty() || last.date.is_empty() {
            lines
        } else {
            format!("{dates}, {lines}")
        }
    }
}
