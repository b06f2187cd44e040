//! Turns a table's sampled rows into columns of numbers, and sets how many rows it takes to prove a
//! relation between columns.

use crate::read::plan::survey::{Holds, Survey};
use crate::read::table::sums::parse_sum;
use std::collections::HashSet;

/// The most numeric columns that are searched for sums and handicaps, which bounds the time. Real
/// exports have up to 200.
const MAX_COLUMNS: usize = 256;
/// The fewest rows that can show one column to be computed from others. In a single row, any game
/// can be the mean of two others by chance.
pub const LEAST_ROWS: usize = 2;
/// The fewest rows that can show a column to be computed, when its title continues a numbering such
/// as `Game 2`, `Game 3`.
const ROWS_AGAINST_TITLES: usize = 4;

/// A column's index and its positive number in each sampled row, or `None` where it has none.
pub struct Numbers {
    pub column: usize,
    pub values: Vec<Option<i64>>,
}

impl Numbers {
    /// Returns the numeric columns of the sampled rows. A duplicate row is left out, since it adds
    /// no evidence.
    pub fn all(survey: &Survey) -> Vec<Self> {
        let scores: Vec<_> = survey.holding(Holds::Scores).collect();
        let mut seen = HashSet::<Vec<_>>::new();
        let mut rows: Vec<_> = survey.values.sample().collect();
        rows.retain(|cells| seen.insert(scores.iter().map(|&column| cells.get(column)).collect()));

        let has_numbers = |&column: &usize| {
            matches!(
                survey.holds[column],
                Holds::Scores | Holds::OtherNumbers | Holds::Other
            )
        };
        let number = |cell| parse_sum(cell).filter(|&number| number > 0).map(i64::from);
        let numbers = |column| Self {
            column,
            values: rows.iter().map(|cells| number(cells.get(column))).collect(),
        };
        (0..survey.titles.len())
            .filter(has_numbers)
            .take(MAX_COLUMNS)
            .map(numbers)
            .collect()
    }

    /// Returns by how much this column is above a `lower` one in each row.
    pub fn above(&self, lower: &Self) -> Vec<Option<i64>> {
        let rows = self.values.iter().zip(&lower.values);
        rows.map(|(&higher, &lower)| Some(higher? - lower?))
            .collect()
    }
}

/// Returns how many rows it takes to show that one of two columns is computed from the other.
pub fn least_rows(survey: &Survey, left: usize, right: usize) -> usize {
    let titles = [left, right].map(|column| &survey.titles[column]);
    let count_on = survey.are_same_family(left, right)
        && titles[0] != titles[1]
        && titles.iter().all(|title| !title.is_empty());
    if count_on {
        ROWS_AGAINST_TITLES
    } else {
        LEAST_ROWS
    }
}

/// Returns whether two columns are equal in most rows where both have a number, and in at least
/// `least_rows` rows.
pub fn agree(left: &[Option<i64>], right: &[Option<i64>], least_rows: usize) -> bool {
    let rows = left.iter().zip(right);
    is_usual(
        rows.filter_map(|(&left, &right)| Some(left? == right?)),
        least_rows,
    )
}

/// Returns whether more than half of `rows` are true, and at least `least_rows` are.
pub fn is_usual(rows: impl Iterator<Item = bool>, least_rows: usize) -> bool {
    let (all, fitting) = rows.fold((0, 0), |(all, fitting), fits| {
        (all + 1, fitting + usize::from(fits))
    });
    fitting >= least_rows && 2 * fitting > all
}
