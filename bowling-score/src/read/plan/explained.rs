//! Finds the columns that arithmetic explains, and that are therefore no games: a row's sum or mean,
//! the games with a handicap, and the handicap itself.

use super::survey::{Holds, Survey};
use crate::read::table::cells::Cells;
use crate::read::table::sums::sum_in;
use std::collections::{BTreeSet, HashSet};

/// So many columns of numbers are searched, which bounds the time. Real exports have up to 200.
const MAX_COLUMNS: usize = 256;
/// A sum or a mean may stand this many columns of numbers behind its games.
const MAX_GAP: usize = 4;
/// So many columns, such as a handicap and an average, may stand before the games with nothing to set them apart.
const MAX_LEAD: usize = 2;
/// One row shows nothing: any game can be the mean of two others.
const LEAST_ROWS: usize = 2;
/// It takes this many rows to overrule titles that count on, as `Game 2` and `Game 3` do.
const ROWS_AGAINST_TITLES: usize = 4;

/// What the numbers in a head show of its columns.
#[derive(Default)]
pub struct Explanation {
    /// The columns that are made from others, and those that hold a handicap.
    pub explained: BTreeSet<usize>,
    /// The columns that another is the sum or the mean of.
    pub summed: BTreeSet<usize>,
}

/// A column, and its number in each row that has one above 0.
struct Numbers {
    column: usize,
    values: Vec<Option<i64>>,
}

/// Two games in a row.
type Pair<'a> = [&'a Numbers; 2];

/// The numbers of one row in a run of columns.
#[derive(Clone, Copy, Default)]
struct Total {
    sum: i64,
    count: i64,
}

impl Explanation {
    pub fn of(survey: &Survey) -> Self {
        let has_numbers = |&column: &usize| {
            matches!(
                survey.holds[column],
                Holds::Scores | Holds::OtherNumbers | Holds::Other
            )
        };
        let columns: Vec<_> = (0..survey.titles.len())
            .filter(has_numbers)
            .take(MAX_COLUMNS)
            .collect();
        // A row that comes twice is no more evidence than one.
        let mut seen = HashSet::<Vec<_>>::new();
        let mut rows: Vec<_> = survey.rows.iter().map(|row| &row.cells).collect();
        rows.retain(|cells| {
            let scores = columns
                .iter()
                .filter(|&&column| survey.holds[column] == Holds::Scores);
            seen.insert(scores.map(|&column| cells.get(column)).collect())
        });
        let all: Vec<_> = columns
            .iter()
            .map(|&column| Numbers::new(column, &rows))
            .collect();
        let mut search = Search {
            survey,
            found: Self::default(),
        };
        search.find_handicaps(&all);
        search.find_sums(&all);
        search.found
    }
}

impl Numbers {
    fn new(column: usize, rows: &[&Cells]) -> Self {
        let cells = rows.iter().map(|cells| cells.get(column));
        let values = cells.map(|cell| sum_in(cell).filter(|&number| number > 0).map(i64::from));
        Self {
            column,
            values: values.collect(),
        }
    }
}

struct Search<'a> {
    survey: &'a Survey,
    found: Explanation,
}

impl Search<'_> {
    /// Marks the games with a handicap, by two that follow each other and two more that differ from those by one number.
    fn find_handicaps(&mut self, all: &[Numbers]) {
        let survey = self.survey;
        let scores: Vec<_> = all
            .iter()
            .filter(|numbers| survey.holds[numbers.column] == Holds::Scores)
            .collect();
        let mut pairs = Vec::new();
        for (index, &first) in scores.iter().enumerate() {
            let mut later = scores[index + 1..].iter();
            let Some(&second) = later.find(|next| survey.are_kin(first.column, next.column)) else {
                continue;
            };
            if agree(&first.values, &second.values, LEAST_ROWS) {
                // No two games are equal in most rows, but a handicap that stands beside each is.
                self.found.explained.extend([first.column, second.column]);
            } else {
                pairs.push([first, second]);
            }
        }
        for (index, &[a, b]) in pairs.iter().enumerate() {
            for &[c, d] in pairs[index + 1..]
                .iter()
                .filter(|[c, _]| c.column != b.column)
            {
                let is_untitled = survey.titles[b.column].is_empty();
                // Without titles, each game may as well be followed by itself with the handicap.
                if !self.mark_higher([a, b], [c, d], &scores) && is_untitled {
                    self.mark_higher([a, c], [b, d], &scores);
                }
            }
        }
    }

    /// Marks the higher of two pairs if they differ by one number in each row, and any of the `scores` that holds
    /// that number. Returns whether they do.
    fn mark_higher(&mut self, left: Pair<'_>, right: Pair<'_>, scores: &[&Numbers]) -> bool {
        let least_rows = self.least_rows(left[0].column, right[0].column);
        for (lower, higher) in [(left, right), (right, left)] {
            let handicaps = differences(lower[0], higher[0]);
            // A league may take pins off its best bowlers, but adds them for nearly all.
            let taken_off = handicaps.iter().flatten().filter(|&&pins| pins < 0).count();
            if 5 * taken_off <= handicaps.len()
                && agree(&handicaps, &differences(lower[1], higher[1]), least_rows)
            {
                let written = scores
                    .iter()
                    .filter(|other| agree(&other.values, &handicaps, 1));
                let columns = written.chain(&higher).map(|numbers| numbers.column);
                self.found.explained.extend(columns);
                return true;
            }
        }
        false
    }

    /// Marks each column that is the sum or the mean of a run of columns before it.
    fn find_sums(&mut self, all: &[Numbers]) {
        let mut before = Vec::new();
        for numbers in all {
            let mut ends = (2..=before.len()).rev().take(MAX_GAP);
            let run = ends.find_map(|end| {
                let is_whole = end == before.len() || self.starts_block(&before, end);
                is_whole.then(|| self.run_of(numbers, &before[..end]))?
            });
            if let Some(run) = run {
                self.found.explained.insert(numbers.column);
                self.found.summed.extend(run.iter().map(|part| part.column));
            }
            if self.survey.holds[numbers.column] != Holds::Other {
                before.push(numbers);
            }
        }
    }

    /// Returns the last of the columns `before` these `numbers`, as far as those are their sum or their mean.
    fn run_of<'a>(
        &self,
        numbers: &Numbers,
        before: &'a [&'a Numbers],
    ) -> Option<&'a [&'a Numbers]> {
        let least_rows = self.least_rows(before.last()?.column, numbers.column);
        let mut totals = vec![Total::default(); numbers.values.len()];
        for start in (0..before.len()).rev() {
            for (total, value) in totals.iter_mut().zip(&before[start].values) {
                total.sum += value.unwrap_or(0);
                total.count += i64::from(value.is_some());
            }
            // Each run that is tried can fit by chance, so none starts in the midst of a block.
            let may_start = (start.saturating_sub(MAX_LEAD)..=start)
                .any(|index| self.starts_block(before, index));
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
            if may_start && (fits(is_sum) || fits(is_mean)) {
                return Some(&before[start..]);
            }
        }
        None
    }

    /// Whether anything sets the column at this `index` apart from the one before it.
    fn starts_block(&self, columns: &[&Numbers], index: usize) -> bool {
        let [.., left, right] = columns[..=index] else {
            return true;
        };
        let kind = |column| {
            (
                self.survey.holds[column],
                self.found.explained.contains(&column),
            )
        };
        left.column + 1 != right.column
            || !self.survey.are_kin(left.column, right.column)
            || kind(left.column) != kind(right.column)
    }

    /// Returns in how many rows the `later` column must be made from the `earlier` one.
    fn least_rows(&self, earlier: usize, later: usize) -> usize {
        let titles = &self.survey.titles;
        let counts_on = self.survey.are_kin(earlier, later)
            && !titles[later].is_empty()
            && titles[earlier] != titles[later];
        if counts_on {
            ROWS_AGAINST_TITLES
        } else {
            LEAST_ROWS
        }
    }
}

/// Returns by how much `higher` is above `lower` in each row.
fn differences(lower: &Numbers, higher: &Numbers) -> Vec<Option<i64>> {
    let rows = lower.values.iter().zip(&higher.values);
    rows.map(|(&lower, &higher)| Some(higher? - lower?))
        .collect()
}

/// Whether two columns of numbers are equal in most of the rows that have both, and in `least_rows`.
fn agree(left: &[Option<i64>], right: &[Option<i64>], least_rows: usize) -> bool {
    let rows = left.iter().zip(right);
    is_usual(
        rows.filter_map(|(&left, &right)| Some(left? == right?)),
        least_rows,
    )
}

/// Whether something holds in most of the `rows`, and in `least_rows`.
fn is_usual(rows: impl Iterator<Item = bool>, least_rows: usize) -> bool {
    let (all, fitting) = rows.fold((0, 0), |(all, fitting), fits| {
        (all + 1, fitting + usize::from(fits))
    });
    fitting >= least_rows && 2 * fitting > all
}
