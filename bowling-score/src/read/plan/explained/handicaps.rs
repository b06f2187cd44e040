//! Finds the games with a handicap, and the handicap itself.
//!
//! The sign is two pairs of neighbours `a b` and `c d`, where `b - a` equals `d - c` in most rows. Then either `c d`
//! are the games `a b` with a handicap, or each game is followed by itself with one. Titles and signs say which.

use super::numbers::{LEAST_ROWS, Numbers, agree, least_rows};
use crate::read::plan::survey::{Holds, Survey};
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// Two games of a row.
type Pair<'a> = [&'a Numbers; 2];

/// One way to take the columns for games with and without a handicap.
#[derive(Default)]
struct Pairing {
    /// How many pairs of pairs bear it out.
    signs: usize,
    scratch: BTreeSet<usize>,
    with_handicap: BTreeSet<usize>,
    handicaps: BTreeSet<usize>,
}

/// Returns those of `all` the columns that hold a handicap, or games with one, unless two readings are as good.
pub fn find(survey: &Survey, all: &[Numbers]) -> Option<BTreeSet<usize>> {
    let mut scores: Vec<_> = all
        .iter()
        .filter(|numbers| survey.holds[numbers.column] == Holds::Scores)
        .collect();
    let mut found = repeated(survey, &scores);
    scores.retain(|numbers| !found.contains(&numbers.column));

    let pairs: Vec<Pair<'_>> = scores.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    let families = |pairs: [Pair<'_>; 2]| {
        pairs
            .iter()
            .filter(|[a, b]| survey.are_kin(a.column, b.column))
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
            // Titles of four families may as well be two games, their handicap and their sum.
            if families(blocks) >= families(turns).max(1) {
                in_blocks.add(blocks, survey, all);
            }
            if families(turns) >= families(blocks) && pairs[index + 2][0].column == c.column {
                in_turns.add(turns, survey, all);
            }
        }
    }

    let best = match in_blocks.strength().cmp(&in_turns.strength()) {
        Ordering::Equal if in_blocks.signs > 0 => return None,
        Ordering::Less => in_turns,
        _ => in_blocks,
    };
    found.extend(best.with_handicap.union(&best.handicaps));
    Some(found)
}

/// Returns those of the `scores` that equal the next of their family. No two games do, but a handicap beside each game does.
fn repeated(survey: &Survey, scores: &[&Numbers]) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    for (index, first) in scores.iter().enumerate() {
        let next = scores[index + 1..]
            .iter()
            .find(|next| survey.are_kin(first.column, next.column));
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
    /// Adds two pairs that differ by one number in each row, if that can be a handicap. Any of `all` the columns may hold it.
    fn add(&mut self, [left, right]: [Pair<'_>; 2], survey: &Survey, all: &[Numbers]) {
        let least_rows = least_rows(survey, left[0].column, right[0].column);
        for (lower, higher) in [(left, right), (right, left)] {
            let handicaps = higher[0].above(lower[0]);
            // A league may take pins off its best bowlers, but adds them for nearly all.
            let taken_off = handicaps.iter().flatten().filter(|&&pins| pins < 0).count();
            if 5 * taken_off > handicaps.len()
                || !agree(&handicaps, &higher[1].above(lower[1]), least_rows)
            {
                continue;
            }
            self.signs += 1;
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

    /// Returns what speaks for the reading, the weightiest first: its signs, that no game is both with and without
    /// a handicap, and that the handicap stands in the row.
    fn strength(&self) -> (usize, bool, usize) {
        (
            self.signs,
            self.scratch.is_disjoint(&self.with_handicap),
            self.handicaps.len(),
        )
    }
}
