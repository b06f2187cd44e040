//! A bowler's last games, in bounded memory. They go by date if each has one that can be read, and
//! otherwise by the file's order.

use super::record::Totals;
use super::{Season, may_mean};
use crate::read::entry::{Entry, Memo, name_key};
use anyhow::Result;
use chrono::{NaiveDate, NaiveTime};
use tooling::cli::{Document, Message, Sample, clip, printable, quoted, range};

/// A game, and where and when it was bowled.
#[derive(Clone)]
struct Played {
    /// How many of the bowler's games were read before it, in any file or sheet.
    index: u64,
    score: u16,
    document: Document,
    line: u64,
    date: Vec<u8>,
    /// What the games are ordered by. In the file's order it is the same for all.
    moment: (NaiveDate, Option<NaiveTime>),
}

/// The first game in some order, and the last few, the latest last.
#[derive(Default)]
struct Ends {
    first: Option<Played>,
    last: Vec<Played>,
}

/// The last `N` games, and what it takes to speak of the earlier ones.
#[derive(Default)]
pub struct Latest<const N: usize> {
    totals: Totals,
    by_file: Ends,
    by_date: ByDate,
    /// The games by the other order that their dates are valid in, which shows whether the choice matters.
    by_rival_date: ByDate,
    /// Whether a date has two readings that are equally good.
    has_tied_date: bool,
    /// A date that has two readings, as it is written and as it was taken.
    doubtful_date: Option<(Vec<u8>, NaiveDate)>,
    /// The day and the time of the last game that was read.
    last_moment: (NaiveDate, Option<NaiveTime>),
}

/// The games in the order of their dates, by one way to read those.
#[derive(Default)]
struct ByDate {
    ends: Ends,
    has_unreadable_date: bool,
}

/// The [`Latest`] of only those bowlers that one name may mean.
pub struct LatestOf<const N: usize> {
    name: Vec<u8>,
    key: Vec<u8>,
    is_meant: Memo<bool>,
    /// The first names to come, as many as a message lists and one more.
    listed: Season<()>,
    document: Document,
    season: Season<Latest<N>>,
}

impl<const N: usize> LatestOf<N> {
    /// For this name, as a user has typed it.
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

    /// Hears which file or sheet the next games are from.
    pub fn start(&mut self, document: &Document) {
        self.document = document.clone();
    }

    /// Counts a finished game, if it may be that bowler's.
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

    /// The bowler, as [`Season::called`] has it.
    pub fn found(&self) -> Result<Option<&(Vec<u8>, Latest<N>)>> {
        self.season.called(&self.name)
    }

    /// Lists some of the bowlers, for a name that is not found.
    pub fn who_is_there(&self) -> String {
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

/// Some games in a row.
pub struct Stretch {
    /// How many.
    pub games: u64,
    /// Without the fraction.
    pub average: u16,
    /// Their dates or lines, in words.
    pub span: String,
}

impl ByDate {
    /// Adds a `game` whose date is this `day` by the one reading.
    fn add(&mut self, game: &Played, day: Option<NaiveDate>, time: Option<NaiveTime>, kept: usize) {
        let Some(day) = day else {
            self.has_unreadable_date = true;
            return;
        };
        let moment = (day, time);
        self.ends.add(
            Played {
                moment,
                ..game.clone()
            },
            kept,
        );
    }

    fn ends(&self) -> Option<&Ends> {
        (!self.has_unreadable_date).then_some(&self.ends)
    }
}

impl Ends {
    fn indices(&self) -> impl Iterator<Item = u64> {
        self.first.iter().chain(&self.last).map(|game| game.index)
    }

    /// Of games that compare equal, the one that comes later is the later.
    fn add(&mut self, game: Played, kept: usize) {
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
    /// Counts a finished game.
    fn add(&mut self, entry: &Entry<'_>, document: &Document) {
        let game = Played {
            score: entry.score,
            document: document.clone(),
            line: entry.line,
            date: entry.date.to_vec(),
            index: self.totals.games,
            moment: Default::default(),
        };
        if let Some(date) = entry.day {
            // A game whose time cannot be read stays behind the one before it on the same night.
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

    /// Returns whether the other order of the dates' numbers would give other last games.
    fn order_matters(&self) -> bool {
        let both = self.by_date.ends().zip(self.by_rival_date.ends());
        both.is_some_and(|(one, other)| !one.indices().eq(other.indices()))
    }

    /// Returns the games in the order of their dates, unless the dates do not give one.
    fn dated(&self) -> Option<&Ends> {
        self.by_date
            .ends()
            .filter(|_| !(self.has_tied_date && self.order_matters()))
    }

    /// Returns a note if the dates leave a doubt about which games are the last.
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

    /// Returns the last games, and the earlier ones if there are any.
    pub fn split(&self) -> (Stretch, Option<Stretch>) {
        let Ends { first, last } = self.dated().unwrap_or(&self.by_file);
        let (before, last) = last.split_at(last.len().saturating_sub(N));
        let mut totals = Totals::default();
        last.iter().for_each(|game| totals.add(game.score));
        let earlier = Totals {
            games: self.totals.games - totals.games,
            pins: self.totals.pins - totals.pins,
            ..totals
        };
        let stretch = |totals: Totals, ends: Option<(&Played, &Played)>| Stretch {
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

    fn span(&self, first: &Played, last: &Played) -> String {
        let shown = |game: &Played| clip(&printable(&game.date), 28);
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
