//! Finds the rows that summarise a table's columns, such as `Best,190,200,210`, by their arithmetic.
//!
//! A real game can equal its column's mean by chance, so only rows without a name and a date are tried.

use super::survey::{Holds, Survey};
use crate::notation::calendar::is_day;
use crate::read::table::roles::Roles;
use crate::read::table::score_cell::decimal;
use crate::read::table::words::is_word;

/// The minimum number of games that a column must have before a row below them can be recognised as
/// their mean, their highest game or their lowest game.
const LEAST_GAMES: u32 = 3;

/// The count, sum, lowest and highest of one column's games so far.
#[derive(Clone, Default)]
struct Games {
    count: u32,
    pins: f64,
    lowest: f64,
    highest: f64,
}

impl Games {
    fn add(&mut self, score: f64) {
        self.lowest = if self.count == 0 {
            score
        } else {
            self.lowest.min(score)
        };
        self.highest = self.highest.max(score);
        self.pins += score;
        self.count += 1;
    }
}

/// Returns the line numbers of the table's summary rows. Such a row has the mean of each column, or
/// each column's highest game, or each column's lowest game.
///
/// `has_dates` says whether the table has a date column that mostly contains dates.
pub fn lines(roles: &Roles, survey: &Survey, has_dates: bool) -> Vec<u64> {
    let values = &survey.values;
    let rows = values.lines().len();
    let has_all = |column| values.filled_count(column) == rows;
    if roles.names.iter().any(|&name| has_all(name)) {
        return Vec::new();
    }
    let has_words = roles
        .date
        .is_some_and(|date| survey.holds[date] == Holds::Text);
    // If the table's dates cannot be parsed, as with `45909`, only a word is clearly a label and
    // not a date.
    let is_label = |cell| {
        if has_dates {
            !is_day(cell)
        } else {
            !has_words && is_word(cell)
        }
    };
    let (columns, first_ball) = if roles.layout.has_balls() {
        (
            roles.score.into_iter().collect(),
            roles.layout.columns().first().copied(),
        )
    } else {
        (roles.games(), None)
    };

    let mut above = vec![Games::default(); columns.len()];
    let mut summaries = Vec::new();
    // A row without a date that matches is a summary only if no games follow it, so it waits here
    // until that is known.
    let mut pending = Vec::new();
    for (row, line) in values.lines().enumerate() {
        let cell = |column| values.get(row, column);
        let numbers: Vec<_> = columns.iter().map(|&column| number(cell(column))).collect();
        let is_bare = roles
            .names
            .iter()
            .chain(&first_ball)
            .all(|&column| cell(column).is_empty());
        let is_undated = roles.date.is_none_or(|date| cell(date).is_empty());
        let fits = is_bare && summarises(&numbers, &above);
        // Without a label, a single whole number could match by chance.
        let is_proof = numbers.iter().flatten().count() > 1
            || numbers.iter().flatten().any(|number| number.fract() != 0.0);
        if fits && !is_undated && roles.date.is_some_and(|date| is_label(cell(date))) {
            summaries.push(line);
        } else if fits && is_undated && is_proof {
            pending.push((line, numbers));
        } else if numbers.iter().any(Option::is_some) {
            for row in pending
                .drain(..)
                .map(|(_, numbers)| numbers)
                .chain([numbers])
            {
                for (games, score) in above.iter_mut().zip(row) {
                    score.into_iter().for_each(|score| games.add(score));
                }
            }
        }
    }
    summaries.extend(pending.into_iter().map(|(line, _)| line));
    summaries.sort_unstable();
    summaries
}

/// Returns whether a row's `numbers` summarise the games `above` it. They do if each number is its
/// column's mean, or each is its column's highest game, or each is its column's lowest.
fn summarises(numbers: &[Option<f64>], above: &[Games]) -> bool {
    let filled = || {
        numbers
            .iter()
            .zip(above)
            .filter_map(|(number, games)| Some(((*number)?, games)))
    };
    // If all games are equal, a further game with the same score would look like a summary.
    let varies = filled().any(|(_, games)| games.lowest < games.highest);
    varies
        && filled().all(|(_, games)| games.count >= LEAST_GAMES)
        && (filled()
            .all(|(number, games)| (number - games.pins / f64::from(games.count)).abs() <= 1.0)
            || filled().all(|(number, games)| number == games.highest)
            || filled().all(|(number, games)| number == games.lowest))
}

/// Returns the number in a `cell` if it is above 0. It may have a decimal point or comma.
fn number(cell: &[u8]) -> Option<f64> {
    decimal(cell).filter(|&number| number > 0.0)
}
