//! A window's columns as numbers, and how many rows it takes to show anything of them.

use crate::read::plan::survey::{Holds, Survey};
use crate::read::table::sums::sum_in;
use std::collections::HashSet;

/// So many columns of numbers are searched, which bounds the time. Real exports have up to 200.
const MAX_COLUMNS: usize = 256;
/// One row shows nothing: any game can be the mean of two others.
pub const LEAST_ROWS: usize = 2;
/// It takes this many rows to overrule titles that count on, as `Game 2` and `Game 3` do.
const ROWS_AGAINST_TITLES: usize = 4;

/// A column, and its number in each row that has one above 0.
pub struct Numbers {
    pub column: usize,
    pub values: Vec<Option<i64>>,
}

impl Numbers {
    /// Returns the columns of numbers in a `survey`. A row that comes twice is no more evidence than one, and is left out.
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
        let number = |cell| sum_in(cell).filter(|&number| number > 0).map(i64::from);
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

/// Returns in how many rows one of two columns must be made from the other.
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

/// Whether two columns of numbers are equal in most of the rows that have both, and in `least_rows`.
pub fn agree(left: &[Option<i64>], right: &[Option<i64>], least_rows: usize) -> bool {
    let rows = left.iter().zip(right);
    is_usual(
        rows.filter_map(|(&left, &right)| Some(left? == right?)),
        least_rows,
    )
}

/// Whether something holds in most of the `rows`, and in `least_rows`.
pub fn is_usual(rows: impl Iterator<Item = bool>, least_rows: usize) -> bool {
    let (all, fitting) = rows.fold((0, 0), |(all, fitting), fits| {
        (all + 1, fitting + usize::from(fits))
    });
    fitting >= least_rows && 2 * fitting > all
}
