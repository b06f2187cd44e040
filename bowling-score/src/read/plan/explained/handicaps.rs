//! Finds the columns that repeat games with a handicap added, and the columns of the handicap
//! itself.
//!
//! Adding a handicap does not change the difference between two games. So this looks for two pairs
//! of adjacent columns, `a b` and `c d`, in which `b - a` equals `d - c` in most rows. There are
//! two ways to explain that. Either `c d` are the games `a b` with a handicap, or `b` and `d` are
//! the games `a` and `c` with a handicap. The titles, and whether the differences are positive,
//! decide which.

use super::numbers::{LEAST_ROWS, Numbers, agree, is_usual, least_rows};
use crate::read::plan::survey::{Holds, Survey};
use crate::read::table::roles::Series;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// Two columns of numbers, each of which holds the scores of one game.
type Pair<'a> = [&'a Numbers; 2];

/// One guess at which of a table's columns hold games as they were bowled (scratch scores), and
/// which repeat the same games with a handicap added.
#[derive(Default)]
pub struct Pairing {
    /// The number of comparisons in which some columns turned out to be other columns plus a
    /// handicap. The higher it is, the more reliable the result.
    support: usize,
    scratch: BTreeSet<usize>,
    /// The columns that repeat other games with a handicap added.
    pub with_handicap: BTreeSet<usize>,
    /// The columns that hold the handicap: the number of pins that is added to each game.
    pub handicaps: BTreeSet<usize>,
}

/// Finds the columns that hold a handicap, and those that repeat games with the handicap added.
/// Returns `None` if there are two equally good guesses at which columns those are.
pub fn find(survey: &Survey, all: &[Numbers]) -> Option<Pairing> {
    let mut scores: Vec<_> = all
        .iter()
        .filter(|numbers| survey.holds[numbers.column] == Holds::Scores)
        .collect();
    let found = repeated(survey, &scores);
    scores.retain(|numbers| !found.contains(&numbers.column));

    let pairs: Vec<Pair<'_>> = scores.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    let families = |pairs: [Pair<'_>; 2]| {
        pairs
            .iter()
            .filter(|[a, b]| survey.are_same_family(a.column, b.column))
            .count()
    };
    let mut in_blocks = Pairing::default();
    let mut in_turns = Pairing::default();
    for (index, &[a, b]) in pairs.iter().enumerate() {
        let step = b.above(a);
        let later = pairs.iter().skip(index + 2);
        for &[c, d] in later.filter(|[c, d]| agree(&step, &d.above(c), LEAST_ROWS)) {
            let blocks = [[a, b], [c, d]];
            let turns = [[a, c], [b, d]];
            // At least one pair needs similar titles. Four unrelated titles could just as well be
            // two games, their handicap and their sum.
            if families(blocks) >= families(turns).max(1) {
                in_blocks.add(blocks, survey, all);
            }
            if families(turns) >= families(blocks) && pairs[index + 2][0].column == c.column {
                in_turns.add(turns, survey, all);
            }
        }
    }

    let mut best = match in_blocks.strength().cmp(&in_turns.strength()) {
        Ordering::Equal if in_blocks.support > 0 => return None,
        Ordering::Less => in_turns,
        _ => in_blocks,
    };
    best.handicaps.extend(found);
    Some(best)
}

/// Checks whether the game columns `right` are the game columns `left` plus a handicap, and returns
/// that handicap for each row. A row's entry is `None` if its games differ by unequal amounts.
///
/// The whole result is `None` unless a handicap is found in most rows, and in at least `least_rows`
/// rows.
fn differences(
    left: &[&Numbers],
    right: &[&Numbers],
    least_rows: usize,
) -> Option<Vec<Option<i64>>> {
    let mut numbers = Vec::new();
    let mut fits = Vec::new();
    for row in 0..left.first()?.values.len() {
        let games = left.iter().zip(right);
        let each: Vec<_> = games
            .filter_map(|(left, right)| Some(right.values[row]? - left.values[row]?))
            .collect();
        let is_constant = each.len() > 1 && each.iter().all(|&other| other == each[0]);
        numbers.push(is_constant.then(|| each[0]));
        if each.len() > 1 {
            fits.push(is_constant);
        }
    }
    is_usual(fits.into_iter(), least_rows).then_some(numbers)
}

/// Returns whether two groups of score columns hold the same games, apart from an amount such as a
/// handicap that is added to, or subtracted from, every game of a row.
fn are_same_games(left: &Series, right: &Series, all: &[Numbers]) -> bool {
    let numbers_of = |column| {
        let index = all.binary_search_by_key(column, |numbers| numbers.column);
        index.ok().map(|index| &all[index])
    };
    let games = left.games.iter().zip(&right.games);
    let (lefts, rights): (Vec<_>, Vec<_>) = games
        .filter_map(|(left, right)| numbers_of(left).zip(numbers_of(right)))
        .unzip();
    let Some(numbers) = differences(&lefts, &rights, 1) else {
        return false;
    };
    // A single row is enough evidence if the difference itself appears in another column of that
    // row.
    let is_shown = numbers.iter().flatten().count() >= LEAST_ROWS
        || all.iter().any(|other| agree(&other.values, &numbers, 1));
    left.games.len() == right.games.len()
        && is_shown
        && numbers.iter().flatten().any(|&pins| pins != 0)
}

/// Returns the columns that always equal the next column with a similar title. Real games never do
/// that, but a handicap that is written beside each game does.
fn repeated(survey: &Survey, scores: &[&Numbers]) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    for (index, first) in scores.iter().enumerate() {
        let next = scores[index + 1..]
            .iter()
            .find(|next| survey.are_same_family(first.column, next.column));
        let is_repeated = |next: &&&Numbers| {
            let differences: Vec<_> = next.above(first).into_iter().flatten().collect();
            differences.len() >= LEAST_ROWS && differences.iter().all(|&pins| pins == 0)
        };
        if let Some(next) = next.filter(is_repeated) {
            found.extend([first.column, next.column]);
        }
    }
    found
}

impl Pairing {
    /// Checks whether some of the game columns in `series` only repeat the others with an amount
    /// such as a handicap added. Returns the first of the repeating columns, if there are any.
    pub fn repeated_games(&self, series: &[Series], all: &[Numbers]) -> Option<usize> {
        // A repeated series comes either directly after its original, or after all the originals.
        let neighbours = series.iter().zip(&series[1..]);
        let halves = series.iter().zip(&series[series.len().div_ceil(2)..]);
        let mut pairs = neighbours.chain(halves);
        if let Some((_, later)) = pairs.find(|(left, right)| are_same_games(left, right, all)) {
            return Some(later.games[0]);
        }
        // The titles may not separate the two groups, as when each game is followed by the same
        // game with a handicap.
        let games: BTreeSet<_> = series
            .iter()
            .flat_map(|series| series.games.clone())
            .collect();
        let higher = &games & &self.with_handicap;
        let lower = &games & &self.scratch;
        let are_halves =
            higher.is_disjoint(&lower) && 2 * higher.len().min(lower.len()) == games.len();
        higher.first().copied().filter(|_| are_halves)
    }

    /// Checks whether the two columns `right` are the two columns `left` plus a handicap, or the
    /// other way round. If that holds in most rows, records which columns include the handicap, and
    /// any column that contains the handicap alone.
    fn add(&mut self, [left, right]: [Pair<'_>; 2], survey: &Survey, all: &[Numbers]) {
        let least_rows = least_rows(survey, left[0].column, right[0].column);
        for (lower, higher) in [(left, right), (right, left)] {
            let Some(handicaps) = differences(&lower, &higher, least_rows) else {
                return;
            };
            // A league's best bowlers may have a negative handicap, but nearly all have a positive
            // one.
            let taken_off = handicaps.iter().flatten().filter(|&&pins| pins < 0).count();
            if 5 * taken_off > handicaps.len() {
                continue;
            }
            self.support += 1;
            self.scratch.extend(lower.map(|game| game.column));
            let is_new = !self.with_handicap.contains(&higher[1].column);
            self.with_handicap.extend(higher.map(|game| game.column));
            if is_new {
                let written = all
                    .iter()
                    .filter(|other| agree(&other.values, &handicaps, LEAST_ROWS));
                self.handicaps.extend(written.map(|numbers| numbers.column));
            }
            return;
        }
    }

    /// Returns a sort key that says how convincing this division into games with and without a
    /// handicap is.
    ///
    /// The key's parts are the number of supporting comparisons, whether no column is on both
    /// sides, and the number of columns that contain the handicap alone.
    fn strength(&self) -> (usize, bool, usize) {
        (
            self.support,
            self.scratch.is_disjoint(&self.with_handicap),
            self.handicaps.len(),
        )
    }
}
