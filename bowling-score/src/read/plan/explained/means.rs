//! Finds the columns that are the sum or the mean of a run of columns before them.

use super::Explanation;
use super::numbers::{Numbers, is_usual, least_rows};
use crate::read::plan::survey::{Holds, Survey};

/// The maximum number of numeric columns that may lie between some games and their sum or mean.
const MAX_GAP: usize = 8;
/// The maximum number of extra columns, such as a handicap and an average, that are expected
/// directly before a row's games. They can look just like games, but are not part of the row's
/// total.
const MAX_LEAD: usize = 2;

/// A numeric column that may be one of the terms of a sum or a mean.
struct Part<'a> {
    numbers: &'a Numbers,
    /// Whether this column's title or kind of value differs from the previous column's. Such a
    /// change suggests that a group of games starts or ends here.
    starts_block: bool,
}

/// The sum and the count of one row's numbers in some neighbouring columns.
#[derive(Clone, Copy, Default)]
struct Total {
    sum: i64,
    count: i64,
}

/// Finds each column that is the sum or the mean of some earlier columns. Adds it to
/// `found.explained`, and adds those earlier columns to `found.summed`.
pub fn find(survey: &Survey, all: &[&Numbers], found: &mut Explanation) {
    let mut before = Vec::<Part<'_>>::new();
    for &numbers in all {
        let column = numbers.column;
        let ends = (2..=before.len()).rev().take(MAX_GAP);
        let mut ends = ends.filter(|&end| before.get(end).is_none_or(|next| next.starts_block));
        if let Some(run) = ends.find_map(|end| run_of(numbers, &before[..end], survey)) {
            found.explained.insert(column);
            found
                .summed
                .extend(run.iter().map(|part| part.numbers.column));
        }
        if survey.holds[column] != Holds::Other {
            let kind = |column| (survey.holds[column], found.explained.contains(&column));
            let goes_on = |last: usize| {
                last + 1 == column
                    && survey.are_same_family(last, column)
                    && kind(last) == kind(column)
            };
            let starts_block = !before
                .last()
                .is_some_and(|last| goes_on(last.numbers.column));
            before.push(Part {
                numbers,
                starts_block,
            });
        }
    }
}

/// Checks whether the column `numbers` is the sum or the mean of the last few columns in the list
/// `before`, and returns those columns if so. The values must match in most rows, allowing a
/// difference of 1 for rounding.
fn run_of<'a>(
    numbers: &Numbers,
    before: &'a [Part<'a>],
    survey: &Survey,
) -> Option<&'a [Part<'a>]> {
    let least_rows = least_rows(survey, before.last()?.numbers.column, numbers.column);
    let mut totals = vec![Total::default(); numbers.values.len()];
    for (start, part) in before.iter().enumerate().rev() {
        for (total, value) in totals.iter_mut().zip(&part.numbers.values) {
            total.sum += value.unwrap_or(0);
            total.count += i64::from(value.is_some());
        }
        let fits = |is_made: fn(i64, Total) -> bool| {
            let rows = numbers
                .values
                .iter()
                .zip(&totals)
                .filter(|(_, total)| total.count > 1);
            is_usual(
                rows.filter_map(|(&value, &total)| Some(is_made(value?, total))),
                least_rows,
            )
        };
        let is_sum = |value: i64, total: Total| (value - total.sum).abs() <= 1;
        let is_mean =
            |value: i64, total: Total| (value * total.count - total.sum).abs() <= total.count;
        let may_start = before[start.saturating_sub(MAX_LEAD)..=start]
            .iter()
            .any(|part| part.starts_block);
        if may_start && (fits(is_sum) || fits(is_mean)) {
            return Some(&before[start..]);
        }
    }
    None
}
