//! Finds the columns that arithmetic explains, and that are therefore no games.
//!
//! - [`handicaps`] finds the games with a handicap, and the handicap itself.
//! - [`means`] finds a row's sum or mean.
//! - Both judge by the [`numbers`] of the head.

mod handicaps;
mod means;
mod numbers;
pub mod recipes;

use super::survey::Survey;
use numbers::Numbers;
use std::collections::BTreeSet;

/// What the numbers in a head show of its columns.
#[derive(Default)]
pub struct Explanation {
    /// The columns that are made from others, and those that hold a handicap.
    pub explained: BTreeSet<usize>,
    /// The columns that another is the sum or the mean of.
    pub summed: BTreeSet<usize>,
    /// Whether some columns are games with a handicap, but nothing shows which.
    pub is_ambiguous: bool,
}

impl Explanation {
    pub fn of(survey: &Survey) -> Self {
        let all = Numbers::all(survey);
        let handicaps = handicaps::find(survey, &all);
        let mut found = Self {
            is_ambiguous: handicaps.is_none(),
            explained: handicaps.unwrap_or_default(),
            summed: BTreeSet::new(),
        };
        // A sum of the games alone leaps over any with a handicap that stand between them.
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
