//! Checks what is counted once more, for a series that stands twice, series of equal games, and a bowler under two names.
//! It sees only entries, and knows nothing of tables.

use super::series::OpenSeries;
use super::{Season, may_mean};
use crate::read::entry::{Entry, Memo, Night, RowFingerprint, name_key};
use std::collections::{HashMap, VecDeque};
use tooling::cli::{Document, Message, Places, counted, quoted, spaced};

/// How many of a bowler's series a new one is held against. A league's season has about 36.
const LOOK_BACK: usize = 64;

/// Series of equal games get a warning if there is one in so many series. Chance makes one in about 7,000.
const SERIES_PER_LEVEL_ONE: u64 = 200;

/// A line of a file or a sheet.
type Place = (Document, u64);

/// The first three games of a series.
struct Opening {
    scores: [u16; 3],
    night: Option<Night>,
    row: Option<RowFingerprint>,
    place: Place,
}

#[derive(Default)]
struct Bowler {
    first_place: Option<Place>,
    series: OpenSeries,
    /// The latest last.
    openings: VecDeque<Opening>,
    /// The score of the open series, if that has three or more games and they are all equal.
    level_score: Option<u16>,
}

/// The cases of one kind: how many, where, and the first in words.
#[derive(Clone, Default)]
struct Cases {
    count: u64,
    places: Places,
    first: Option<String>,
}

/// What the check has seen so far.
#[derive(Default)]
pub struct Recheck {
    /// The only names that matter, as [`bare_key`] has them. With none, all do.
    wanted: Vec<Vec<u8>>,
    matters: Memo<bool>,
    document: Document,
    bowlers: Season<Bowler>,
    repeats: Cases,
    /// How many series have had three games.
    series: u64,
    /// The series of equal games that have ended.
    level: Cases,
}

impl Recheck {
    /// A check of the bowlers that these `names` may mean, or of all if there are none.
    pub fn new<'a>(names: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self {
            wanted: names.into_iter().map(bare_key).collect(),
            ..Self::default()
        }
    }

    /// Hears which file or sheet the next games are from.
    pub fn start(&mut self, document: &Document) {
        self.document = document.clone();
    }

    /// Takes a game that counts.
    #[inline]
    pub fn add(&mut self, entry: &Entry<'_>) {
        let is_wanted = || {
            self.wanted
                .iter()
                .any(|wanted| may_mean(wanted, &bare_key(entry.name)))
        };
        if !self.wanted.is_empty() && !self.matters.get(entry.name, is_wanted) {
            return;
        }
        let place = || (self.document.clone(), entry.line);
        let bowler = self.bowlers.sums(entry.name);
        bowler.first_place.get_or_insert_with(place);
        let three = bowler.series.add(entry);
        if bowler.series.length == 1 {
            bowler.end_series(entry.name, &mut self.level);
        }
        let Some(scores) = three else {
            return;
        };
        let is_level = scores == [entry.score; 3]
            && (bowler.series.length == 3 || bowler.level_score.is_some());
        bowler.level_score = is_level.then_some(entry.score);
        if let Some(earlier) = bowler.earlier(scores, entry.row) {
            let sample = || games_by(scores, entry.name);
            self.repeats.add(&[earlier, &place()], sample);
        }
        if bowler.series.length == 3 {
            self.series += 1;
            bowler.remember(scores, entry.row, place());
        }
    }

    /// Returns the warnings, once all games have been added.
    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        let level = self.level_series().warning(
            "all games of a series are equal, as blind scores or a handicap are",
            "they are counted: if nobody bowled them, write b before each score, or leave such rows out with --where",
        );
        let repeats = self.repeats.warning(
            "a bowler has the same games twice",
            "both are counted: remove a row that was pasted twice, or leave out a sheet that repeats a week",
        );
        let names = self.names_alike().warning(
            "two names differ only by something in brackets",
            "they count as two bowlers: if they are one, write one name",
        );
        [repeats, level, names].into_iter().flatten()
    }

    /// Returns the series of equal games, unless they are so few that chance explains them.
    fn level_series(&self) -> Cases {
        let mut cases = self.level.clone();
        for (name, bowler) in self.bowlers.bowlers() {
            bowler.add_if_level(name, &mut cases);
        }
        if cases.count * SERIES_PER_LEVEL_ONE < self.series {
            return Cases::default();
        }
        cases
    }

    fn names_alike(&self) -> Cases {
        let mut cases = Cases::default();
        let mut first_with_key = HashMap::new();
        for (name, bowler) in self.bowlers.bowlers() {
            let key = bare_key(name);
            if key.is_empty() {
                continue;
            }
            let Some(place) = &bowler.first_place else {
                continue;
            };
            let &mut (first, first_place) = first_with_key.entry(key).or_insert((name, place));
            if first != name {
                cases.add(&[first_place, place], || {
                    format!("{} and {}", quoted(first), quoted(name))
                });
            }
        }
        cases
    }
}

impl Bowler {
    /// Adds the open series of the bowler with this `name` to the `cases`, if its games are all equal.
    fn add_if_level(&self, name: &[u8], cases: &mut Cases) {
        if let (Some(score), Some(opening)) = (self.level_score, self.openings.back()) {
            cases.add(&[&opening.place], || games_by([score; 3], name));
        }
    }

    fn end_series(&mut self, name: &[u8], level: &mut Cases) {
        self.add_if_level(name, level);
        self.level_score = None;
    }

    /// Returns where a series has begun with these last three `scores` before, unless that was on another date or in a different `row`.
    fn earlier(&self, scores: [u16; 3], row: Option<RowFingerprint>) -> Option<&Place> {
        // The fourth and fifth games of a series share their three with its own opening.
        let overlapping = usize::from((4..6).contains(&self.series.length));
        let mut openings = self.openings.iter().rev().skip(overlapping);
        let earlier = openings.find(|opening| {
            opening.scores == scores
                && opening
                    .night
                    .zip(self.series.night)
                    .is_none_or(|(then, now)| then == now)
                && opening
                    .row
                    .zip(row)
                    .is_none_or(|(then, now)| !then.differs_from(now))
        });
        earlier.map(|opening| &opening.place)
    }

    fn remember(&mut self, scores: [u16; 3], row: Option<RowFingerprint>, place: Place) {
        if self.openings.len() == LOOK_BACK {
            self.openings.pop_front();
        }
        let night = self.series.night;
        self.openings.push_back(Opening {
            scores,
            night,
            row,
            place,
        });
    }
}

impl Cases {
    fn add(&mut self, places: &[&Place], sample: impl FnOnce() -> String) {
        self.count += 1;
        self.first.get_or_insert_with(sample);
        for (document, line) in places {
            self.places.add(document, *line);
        }
    }

    fn warning(&self, subject: &str, hint: &str) -> Option<Message> {
        let message = Message {
            sample: Some(self.first.clone()?),
            ..Message::warning(format!("{subject}, in {}", counted(self.count, "case")))
        };
        Some(message.in_places(self.places.clone()).with_hint(hint))
    }
}

/// Describes three `scores`, and their bowler if she has a `name`.
fn games_by(scores: [u16; 3], name: &[u8]) -> String {
    if name.is_empty() {
        spaced(scores)
    } else {
        format!("{} by {}", spaced(scores), quoted(name))
    }
}

/// The [`name_key`] of a `name` without all that stands in brackets.
fn bare_key(name: &[u8]) -> Vec<u8> {
    let mut bare = Vec::new();
    let mut is_inside = false;
    for byte in name_key(name) {
        match byte {
            b'(' | b'[' | b'{' => is_inside = true,
            b')' | b']' | b'}' => is_inside = false,
            _ if !is_inside => bare.push(byte),
            _ => {}
        }
    }
    name_key(&bare)
}
