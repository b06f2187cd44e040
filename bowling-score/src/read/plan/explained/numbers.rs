//! Turns a table's sampled rows into columns of numbers, and sets how many rows it takes to prove a
//! relation between columns.

use crate::read::plan::survey::{Holds, Survey};
use crate::read::table::sums::parse_sum;
use std::collections::HashSet;

/// The maximum number of numeric columns that are searched for sums and handicaps, which bounds the
/// time. Real exports have up to 200.
const MAX_COLUMNS: usize = 256;
/// The minimum number of rows that can show one column to be computed from others. In a single row,
/// any game can be the mean of two others by chance.
pub const LEAST_ROWS: usize = 2;
/// The minimum number of rows needed to prove that a column titled like a game, such as `Game 3`,
/// is really a sum or a mean of other columns.
const ROWS_AGAINST_TITLES: usize = 4;

/// One numeric column of a table: its index, and its value in each of a sample of rows. A value is
/// `None` if the cell has no number above 0.
pub struct Numbers {
    pub column: usize,
    pub values: Vec<Option<i64>>,
}

impl Numbers {
    /// Returns each numeric column of a table, with its values in a sample of the rows. Duplicate
    /// rows are left out, since they add no evidence.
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

    /// Subtracts the column `lower` from this column, row by row. A result is `None` if either cell
    /// has no number.
    pub fn above(&self, lower: &Self) -> Vec<Option<i64>> {
        let rows = self.values.iter().zip(&lower.values);
        rows.map(|(&higher, &lower)| Some(higher? - lower?))
            .collect()
    }
}

/// Returns how many rows are needed as evidence that one of the columns `left` and `right` is
/// computed from the other. More are needed if both are titled like games.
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
