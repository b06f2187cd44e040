//! Discovers which columns of a table are computed from others: sums, means, and games with a handicap.
//!
//! A [`Survey`] goes in, and an [`Explanation`] comes out. A computed column is called *explained*, and is never
//! taken for games. No other module looks for such arithmetic. Start reading at [`Explanation::of`].
//!
//! - [`numbers`] turns the sampled rows into columns of numbers.
//! - [`handicaps`] finds games that repeat others with a handicap, and the handicap itself.
//! - [`means`] finds the columns that are the sum or the mean of some before them.
//! - [`recipes`] works out exactly how the sum of each known series is made, so that every row can be checked.

mod handicaps;
mod means;
mod numbers;
mod recipes;

use super::survey::Survey;
use crate::read::table::choices::Choices;
use crate::read::table::roles::{Layout, Roles};
use crate::read::table::sums::{Sum, is_sum_of_preceding_cells};
use numbers::Numbers;
use std::collections::BTreeSet;

/// The columns of a table that are computed from others: sums, means and games with a handicap.
#[derive(Default)]
pub struct Explanation {
    /// The columns that are computed from others, and those that hold a handicap.
    pub explained: BTreeSet<usize>,
    /// The columns that are the terms of a sum or a mean in another column.
    pub summed: BTreeSet<usize>,
    /// Whether some columns seem to repeat other games with a handicap added, but it is unclear
    /// which columns those are.
    pub is_ambiguous: bool,
    /// A column that is titled as a game, but only repeats another game with an amount such as a
    /// handicap added. `None` if there is no such column.
    pub repeated_games: Option<usize>,
    /// For each series (one night's games) in a row, the columns of sums that its scores are
    /// checked against.
    pub sums: Vec<Vec<Sum>>,
}

impl Explanation {
    /// Finds the columns that are computed from others, such as sums and means, in a table whose
    /// titles are not recognised.
    pub fn of(survey: &Survey) -> Self {
        Self::search(survey, &Layout::Score)
    }

    /// Finds the columns that are computed from others, such as sums and means, in a table whose
    /// titles are recognised. `roles` says which columns hold the games.
    pub fn with_roles(survey: &Survey, roles: &Roles, choices: &Choices) -> Self {
        if roles.layout.has_balls() {
            return Self::default();
        }
        let mut found = Self::search(survey, &roles.layout);
        found.sums = recipes::learn(roles, survey, choices);
        // A column that is titled as a total needs only one row to show that it is a sum.
        if let Some(total) = roles.score.filter(|_| roles.is_total)
            && survey
                .values
                .sample()
                .any(|cells| is_sum_of_preceding_cells(cells, total))
        {
            found.explained.insert(total);
        }
        found
    }

    fn search(survey: &Survey, layout: &Layout) -> Self {
        let all = Numbers::all(survey);
        let handicaps = handicaps::find(survey, &all);
        let mut found = Self {
            is_ambiguous: handicaps.is_none(),
            ..Self::default()
        };
        let handicaps = handicaps.unwrap_or_default();
        if let Layout::Scores(series) = layout {
            found.repeated_games = handicaps.repeated_games(series, &all);
        }
        found.explained = &handicaps.with_handicap | &handicaps.handicaps;

        // The sum of the scratch games leaves out any games with a handicap between them, so search
        // without those first.
        let scratch: Vec<_> = all
            .iter()
            .filter(|numbers| !found.explained.contains(&numbers.column))
            .collect();
        if scratch.len() < all.len() {
            means::find(survey, &scratch, &mut found);
        }
        means::find(survey, &all.iter().collect::<Vec<_>>(), &mut found);
        found
    }
}
