//! Works out how each sum column is calculated, so that each row can then be checked quickly.

use crate::read::plan::survey::{Holds, Survey};
use crate::read::table::cells::Cells;
use crate::read::table::choices::Choices;
use crate::read::table::columns::{Column, Role};
use crate::read::table::roles::{Layout, Roles};
use crate::read::table::score_cell::ScoreCell;
use crate::read::table::sums::{Handicap, Recipe, RunningPins, Scope, Sum, parse_sum};

/// The minimum number of rows needed to identify a handicap column by its values alone. In those
/// rows, the total must equal the games plus that column. A week or lane number could fit one row
/// by chance, but not three.
const ROWS_FOR_HANDICAP: usize = 3;
/// The minimum number of rows needed to identify a column of totals by its values alone. In those
/// rows, it must equal the sum of the games just before it.
const ROWS_FOR_SUM: usize = 3;
/// A row's total may include a handicap from another column. When searching for that column, only
/// this many are tried at each end of the row, and on each side of the total. Trying all columns
/// for every total would take quadratic time.
const REACH: usize = 8;

/// A row that has both games and a sum of them, used to work out the sum's formula.
struct Example<'a> {
    cells: &'a Cells,
    pins: RunningPins,
    sum: u32,
}

/// The columns that may hold a handicap, in the file's order.
struct Candidates {
    titled: Vec<usize>,
    others: Vec<usize>,
}

/// Returns the columns of sums for each series (one night's games) in a row, with the formula of
/// each. A column that seldom matches the games is dropped if another sum already checks them.
pub fn learn(roles: &Roles, survey: &Survey, choices: &Choices) -> Vec<Vec<Sum>> {
    let all = roles.layout.series();
    if all.is_empty() {
        return Vec::new();
    }
    let is_taken = roles.taken(survey.titles.len());
    let mut is_free: Vec<_> = is_taken.iter().map(|is_taken| !is_taken).collect();
    for &column in all.iter().flat_map(|series| &series.sums) {
        is_free[column] = false;
    }
    let candidates = Candidates::new(&is_free, survey, choices);
    let mut learnt = Vec::<Vec<Sum>>::new();
    // A row is dropped from the sample as soon as one of its scores is invalid.
    let mut rows: Vec<_> = survey
        .values
        .sample()
        .map(|cells| (cells, RunningPins::default()))
        .collect();
    for series in all {
        rows.retain_mut(|(cells, pins)| {
            pins.start_series();
            series.games.iter().all(|&column| {
                ScoreCell::of(cells.get(column))
                    .map(|cell| pins.add(cell))
                    .is_some()
            })
        });
        let learn = |&column: &usize| learn_sum(column, &rows, &candidates);
        let mut sums: Vec<_> = series.sums.iter().map(learn).collect();
        let next = series.last_column() + 1;
        if series.games.len() > 1 && is_free.get(next) == Some(&true) {
            let untitled = learn(&next);
            if untitled.is_in_use && untitled.fitting_rows >= ROWS_FOR_SUM {
                sums.insert(0, untitled);
            }
        }
        learnt.push(sums);
    }

    // A sum that seldom matches needs no warning if another sum checks the same games. With a
    // column for each bowler it never gets one, since it may include bowlers whose columns are not
    // read.
    let mut drops_unused = matches!(roles.layout, Layout::Bowlers(_));
    for sums in learnt.iter_mut().rev() {
        if drops_unused || sums.iter().any(|sum| sum.is_in_use) {
            sums.retain(|sum| sum.is_in_use);
        }
        drops_unused |= sums
            .iter()
            .any(|sum| sum.is_in_use && sum.scope() == Scope::RowSoFar);
    }
    learnt
}

/// Works out the formula of the sum in `column`, such as "the games plus the handicap", by trying
/// each possible formula on a sample of `rows`.
fn learn_sum(column: usize, rows: &[(&Cells, RunningPins)], candidates: &Candidates) -> Sum {
    let mut examples: Vec<_> = rows
        .iter()
        .filter(|(_, pins)| pins.of(Scope::RowSoFar).bowled > 0)
        .filter_map(|&(cells, pins)| {
            Some(Example {
                cells,
                pins,
                sum: parse_sum(cells.get(column))?,
            })
        })
        .collect();
    let has_zero = examples
        .iter()
        .any(|example| example.sum == 0 && example.pins.series.bowled > 0);
    examples.retain(|example| example.sum > 0);

    let trusted = recipes(near(&candidates.titled, column));
    let guessed = recipes(near(&candidates.others, column))
        .into_iter()
        .filter(|&recipe| {
            let plain = Recipe {
                handicap: Handicap::None,
                ..recipe
            };
            let explained = examples
                .iter()
                .filter(|example| example.fits(recipe) && !example.fits(plain));
            explained.count() >= ROWS_FOR_HANDICAP
        });
    let fitting = |recipe| {
        examples
            .iter()
            .filter(|example| example.fits(recipe))
            .count()
    };
    let rated: Vec<_> = trusted
        .into_iter()
        .chain(guessed)
        .map(|recipe| (recipe, fitting(recipe)))
        .collect();
    let most = rated.iter().map(|&(_, rows)| rows).max().unwrap_or(0);
    let mut best: Vec<_> = rated
        .into_iter()
        .filter(|&(_, rows)| rows == most)
        .map(|(recipe, _)| recipe)
        .collect();

    // If the bowler missed all the games that the sum covers, the row is no evidence for or against
    // the formula.
    let checked = examples
        .iter()
        .filter(|example| example.pins.of(best[0].scope).bowled > 0)
        .count();
    if most < checked {
        // Some row does not match. Keep only one formula, since a second one could hide that row's
        // error.
        best.truncate(1);
    }
    let is_in_use = if checked == 0 {
        !has_zero
    } else {
        2 * most >= checked
    };
    Sum {
        column,
        recipes: best,
        fitting_rows: most,
        is_in_use,
    }
}

impl Example<'_> {
    fn fits(&self, recipe: Recipe) -> bool {
        self.pins.of(recipe.scope).bowled > 0 && recipe.fits(self.sum, &self.pins, self.cells)
    }
}

impl Candidates {
    /// Collects the columns that may hold a handicap, among those that `is_free` marks as having no
    /// other role. A column that looks like another game is excluded.
    fn new(is_free: &[bool], survey: &Survey, choices: &Choices) -> Self {
        let free = (0..is_free.len()).filter(|&column| is_free[column]);
        let (titled, mut others): (Vec<_>, _) =
            free.partition(|&column| Column::of(&survey.titles[column]) == Column::Handicap);
        others.retain(|&column| match survey.holds[column] {
            Holds::Scores => choices.has(Role::Score) || !survey.is_titled_as_game(column),
            Holds::OtherNumbers | Holds::Other => true,
            Holds::Nothing | Holds::Dates | Holds::Text => false,
        });
        Self { titled, others }
    }
}

/// Returns a shortlist of the `columns` that could hold the handicap for the total in `column`. The
/// list has a few columns near that total, and a few at each end of the row. [`REACH`] sets how
/// many.
fn near(columns: &[usize], column: usize) -> Vec<usize> {
    let place = columns.partition_point(|&other| other < column);
    let around =
        |place: usize| &columns[place.saturating_sub(REACH)..columns.len().min(place + REACH)];
    let mut near = [around(place), around(0), around(columns.len())].concat();
    near.sort_unstable_by_key(|&other| (other.abs_diff(column), other));
    near.dedup();
    near
}

/// Returns every formula that could produce a row's total from its games: without a handicap, or
/// with the handicap from one of the columns in `handicaps`. The simplest formula comes first.
fn recipes(handicaps: Vec<usize>) -> Vec<Recipe> {
    let with_column = handicaps
        .into_iter()
        .flat_map(|column| [Handicap::Once(column), Handicap::EachGame(column)]);
    let handicaps = [Handicap::None].into_iter().chain(with_column);
    handicaps
        .flat_map(|handicap| {
            [Scope::Series, Scope::RowSoFar].map(|scope| Recipe { scope, handicap })
        })
        .collect()
}
