//! A bowler's last games, in bounded memory. They go by date if each date starts with its year, and
//! otherwise by the file's order.

use super::record::Totals;
use super::{Season, may_mean};
use crate::read::entry::Entry;
use crate::read::entry::Memo;
use crate::read::entry::name_key;
use anyhow::Result;
use common::internal::cli::{clip, printable};

/// A year, a month, a day, and a time of day or a game's number.
type Day = [u32; 6];

#[derive(Clone)]
struct Game {
    score: u16,
    line: u64,
    date: Vec<u8>,
    day: Day,
}

/// The first game in some order, and the last few, the latest last.
#[derive(Default)]
struct Ends {
    first: Option<Game>,
    last: Vec<Game>,
}

/// The last `N` games, and what it takes to speak of the earlier ones.
#[derive(Default)]
pub struct Latest<const N: usize> {
    totals: Totals,
    by_file: Ends,
    by_date: Ends,
    has_other_date: bool,
}

/// The [`Latest`] of only those bowlers that one name may mean.
pub struct LatestOf<const N: usize> {
    name: Vec<u8>,
    key: Vec<u8>,
    is_meant: Memo<bool>,
    season: Season<Latest<N>>,
}

impl<const N: usize> LatestOf<N> {
    /// For this name, as a user has typed it.
    pub fn new(name: &[u8]) -> Self {
        Self {
            name: name.to_vec(),
            key: name_key(name),
            is_meant: Memo::default(),
            season: Season::default(),
        }
    }

    /// Counts a finished game, if it may be that bowler's.
    pub fn add(&mut self, entry: &Entry<'_>) {
        let is_meant = || may_mean(&self.key, &name_key(entry.name));
        if self.is_meant.get(entry.name, is_meant) {
            self.season.sums(entry.name).add(entry);
        }
    }

    /// The bowler, as [`Season::called`] has it.
    pub fn found(&self) -> Result<Option<&(Vec<u8>, Latest<N>)>> {
        self.season.called(&self.name)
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

/// The numbers of a `date` that starts with a year.
fn day(date: &[u8]) -> Option<Day> {
    let date = str::from_utf8(date).ok()?;
    date.get(..4)?
        .parse()
        .ok()
        .filter(|year: &u32| (1900..2100).contains(year))?;
    let parts = date.split(|c: char| !c.is_ascii_digit());
    let mut numbers = parts.filter_map(|part| part.parse().ok());
    // A month in letters right after the year, as in `2026-Mar-05`, would not be put in order.
    let next_word = date[4..].trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
    let is_month = next_word.len() > 3
        && next_word
            .bytes()
            .take(3)
            .all(|byte| byte.is_ascii_alphabetic());
    (!is_month).then(|| [(); _].map(|()| numbers.next().unwrap_or(0)))
}

impl Ends {
    /// Of games that compare equal, the one that comes later is the later.
    fn add(&mut self, game: Game, kept: usize) {
        if self.first.as_ref().is_none_or(|first| game.day < first.day) {
            self.first = Some(game.clone());
        }
        let index = self.last.partition_point(|other| other.day <= game.day);
        self.last.insert(index, game);
        self.last.drain(..self.last.len().saturating_sub(kept));
    }
}

impl<const N: usize> Latest<N> {
    /// Counts a finished game.
    fn add(&mut self, entry: &Entry<'_>) {
        let game = Game {
            score: entry.score,
            line: entry.line,
            date: entry.date.to_vec(),
            day: Day::default(),
        };
        match day(entry.date).filter(|_| !self.has_other_date) {
            Some(day) => self.by_date.add(
                Game {
                    day,
                    ..game.clone()
                },
                N + 1,
            ),
            None => self.has_other_date = true,
        }
        self.by_file.add(game, N + 1);
        self.totals.add(entry.score);
    }

    /// The last games, and the earlier ones if there are any.
    pub fn split(&self) -> (Stretch, Option<Stretch>) {
        let Ends { first, last } = if self.has_other_date {
            &self.by_file
        } else {
            &self.by_date
        };
        let (before, last) = last.split_at(last.len().saturating_sub(N));
        let mut totals = Totals::default();
        last.iter().for_each(|game| totals.add(game.score));
        let earlier = Totals {
            games: self.totals.games - totals.games,
            pins: self.totals.pins - totals.pins,
            ..totals
        };
        let stretch = |totals: Totals, ends: Option<(&Game, &Game)>| Stretch {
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

    fn span(&self, first: &Game, last: &Game) -> String {
        let range = |first: String, last: String| {
            if first == last {
                first
            } else {
                format!("{first} to {last}")
            }
        };
        let shown = |game: &Game| clip(&printable(&game.date), 16);
        let lines = format!(
            "line{} {}",
            if first.line == last.line { "" } else { "s" },
            range(first.line.to_string(), last.line.to_string())
        );
        match (
            self.has_other_date,
            first.date.is_empty() || last.date.is_empty(),
        ) {
            (false, _) => range(shown(first), shown(last)),
            (true, false) => format!("{}, {lines}", range(shown(first), shown(last))),
            (true, true) => lines,
        }
    }
}
