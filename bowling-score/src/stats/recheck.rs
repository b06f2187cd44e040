//! Looks for likely mistakes among the games that were counted: a series that was entered twice, a
//! series whose games all have the same score, and one bowler under two names.
//!
//! A series is one bowler's games of one night. These checks see only the games, and know nothing
//! about the tables that they came from.

use super::series::OpenSeries;
use super::{Season, may_mean};
use crate::read::entry::{Entry, Memo, Night, RowFingerprint, name_key};
use std::collections::{HashMap, VecDeque};
use tooling::cli::{Document, Message, Places, counted, quoted, spaced};

/// How many of a bowler's previous series (nights of games) a new series is compared with to find
/// duplicates. A league's season has about 36.
const LOOK_BACK: usize = 64;

/// Sets when to warn about nights on which a bowler has the same score in every game. The warning
/// is given if that happens on at least one night in this many. By chance, it happens about once in
/// 7,000.
const EQUAL_SERIES_RARITY: u64 = 200;

/// A location in the input: a file or sheet, and a line number in it.
type Place = (Document, u64);

/// The first three scores of a series (one bowler's games of one night), with their date and
/// location. Kept to detect a series that is entered twice.
struct SeriesStart {
    scores: [u16; 3],
    night: Option<Night>,
    row: Option<RowFingerprint>,
    place: Place,
}

#[derive(Default)]
struct Bowler {
    first_place: Option<Place>,
    series: OpenSeries,
    /// The bowler's recent nights, from oldest to newest. Only the first three scores of each night
    /// are kept.
    openings: VecDeque<SeriesStart>,
    /// `Some(score)` if the bowler has had the same score in every game of the current night, and
    /// has bowled at least three.
    equal_score: Option<u16>,
}

/// The occurrences of one kind of likely mistake: their number, their locations, and a description
/// of the first.
#[derive(Clone, Default)]
struct Cases {
    count: u64,
    places: Places,
    first: Option<String>,
}

/// Checks the games in the statistics for likely mistakes in the input: the same games entered
/// twice, a night on which all of a bowler's scores are equal, and one bowler under two names.
#[derive(Default)]
pub struct MistakeCheck {
    /// The names of the bowlers to check, normalized with [`key_without_brackets`]. If empty, all
    /// bowlers are checked.
    wanted: Vec<Vec<u8>>,
    matters: Memo<bool>,
    document: Document,
    bowlers: Season<Bowler>,
    repeats: Cases,
    /// The number of series (one bowler's games of one night) that have reached three games.
    series: u64,
    /// The completed series in which all games have the same score.
    all_equal: Cases,
}

impl MistakeCheck {
    /// Creates a checker for the bowlers that match any of `names`, or for all bowlers if `names`
    /// is empty.
    pub fn new<'a>(names: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self {
            wanted: names.into_iter().map(key_without_brackets).collect(),
            ..Self::default()
        }
    }

    /// Called when reading moves on to another file or sheet.
    pub fn start(&mut self, document: &Document) {
        self.document = document.clone();
    }

    /// Checks and records a game that counts toward the statistics.
    #[inline]
    pub fn add(&mut self, entry: &Entry<'_>) {
        let is_wanted = || {
            self.wanted
                .iter()
                .any(|wanted| may_mean(wanted, &key_without_brackets(entry.name)))
        };
        if !self.wanted.is_empty() && !self.matters.get(entry.name, is_wanted) {
            return;
        }
        let place = || (self.document.clone(), entry.line);
        let bowler = self.bowlers.sums(entry.name);
        bowler.first_place.get_or_insert_with(place);
        let three = bowler.series.add(entry);
        if bowler.series.length == 1 {
            bowler.end_series(entry.name, &mut self.all_equal);
        }
        let Some(scores) = three else {
            return;
        };
        let is_all_equal = scores == [entry.score; 3]
            && (bowler.series.length == 3 || bowler.equal_score.is_some());
        bowler.equal_score = is_all_equal.then_some(entry.score);
        if let Some(earlier) = bowler.find_duplicate(scores, entry.row) {
            let sample = || games_by(scores, entry.name);
            self.repeats.add(&[earlier, &place()], sample);
        }
        if bowler.series.length == 3 {
            self.series += 1;
            bowler.remember(scores, entry.row, place());
        }
    }

    /// Returns a warning for each kind of likely mistake that was found. Call this after adding all
    /// games.
    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        let all_equal = self.all_equal_series().warning(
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
        [repeats, all_equal, names].into_iter().flatten()
    }

    /// Returns the nights on which all of a bowler's games have the same score. The result is empty
    /// if such nights are so rare in the input that they could be coincidences.
    fn all_equal_series(&self) -> Cases {
        let mut cases = self.all_equal.clone();
        for (name, bowler) in self.bowlers.bowlers() {
            bowler.add_if_all_equal(name, &mut cases);
        }
        if cases.count * EQUAL_SERIES_RARITY < self.series {
            return Cases::default();
        }
        cases
    }

    fn names_alike(&self) -> Cases {
        let mut cases = Cases::default();
        let mut first_with_key = HashMap::new();
        for (name, bowler) in self.bowlers.bowlers() {
            let key = key_without_brackets(name);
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
    /// Adds the bowler's current series to `cases` if all of its games have the same score. `name`
    /// is the bowler's name, for the message.
    fn add_if_all_equal(&self, name: &[u8], cases: &mut Cases) {
        if let (Some(score), Some(opening)) = (self.equal_score, self.openings.back()) {
            cases.add(&[&opening.place], || games_by([score; 3], name));
        }
    }

    fn end_series(&mut self, name: &[u8], all_equal: &mut Cases) {
        self.add_if_all_equal(name, all_equal);
        self.equal_score = None;
    }

    /// Looks for an earlier night on which this bowler began with the same three `scores`, and
    /// returns its location, since it may have been entered twice. The earlier night does not count
    /// if its date is different, or if its table row differs from `row` in any other cell.
    fn find_duplicate(&self, scores: [u16; 3], row: Option<RowFingerprint>) -> Option<&Place> {
        // At the fourth and fifth game of a series, the last three scores overlap the series' own
        // first three, so those are skipped.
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
        self.openings.push_back(SeriesStart {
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

    fn warning(&self, subject: &'static str, hint: &str) -> Option<Message> {
        let message = Message {
            subject: Some(subject),
            sample: Some(self.first.clone()?),
            ..Message::warning(format!("{subject}, in {}", counted(self.count, "case")))
        };
        Some(message.in_places(self.places.clone()).with_hint(hint))
    }
}

/// Formats three scores and their bowler for a message, as in `150 162 171 by "Ann"`. Leaves out
/// the bowler if `name` is empty.
fn games_by(scores: [u16; 3], name: &[u8]) -> String {
    if name.is_empty() {
        spaced(scores)
    } else {
        format!("{} by {}", spaced(scores), quoted(name))
    }
}

/// Normalizes a name with [`name_key`] and removes any text in brackets, so that `Ann (sub)` and
/// `Ann` are equal.
fn key_without_brackets(name: &[u8]) -> Vec<u8> {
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
