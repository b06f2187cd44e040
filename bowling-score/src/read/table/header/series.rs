//! Groups the columns of scores into series, and gives each its sums.

use super::recognise::Columns;
use crate::read::table::columns::{Column, Role, SCRATCH, is_night};
use crate::read::table::roles::Series;
use std::ops::RangeInclusive;

/// How many games a run of titles such as `1` or `1st` may have.
const SHORT_RUN: RangeInclusive<usize> = 2..=6;

impl Columns<'_> {
    /// Beside a name, takes titles such as `1st` and `2` for games, if they come in short runs from 1.
    pub fn promote_short_runs(&mut self) {
        let numbered: Vec<_> = (0..self.kinds.len())
            .filter_map(|column| match self.kinds[column] {
                Column::Number(number) | Column::MaybeScore(number) => Some((column, number)),
                _ => None,
            })
            .collect();
        let mut runs =
            numbered.chunk_by(|&(_, left), &(_, right)| left.checked_add(1) == Some(right));
        let are_short =
            runs.all(|run| SHORT_RUN.contains(&run.len()) && matches!(run, [(_, 1), ..]));
        let has_name = self.names().is_ok_and(|names| !names.is_empty());
        let has_scores = self
            .kinds
            .iter()
            .any(|kind| matches!(kind, Column::GameScore { .. }));
        if has_name && !has_scores && are_short {
            for (column, number) in numbered {
                self.kinds[column] = Column::GameScore {
                    number,
                    is_short: false,
                };
            }
        }
    }

    /// Returns the series that the user has chosen, or else those that the titles show. Each range of letters
    /// starts one, and so do the title of another night and a game's number that comes again.
    pub fn series(&self) -> Vec<Series> {
        let chosen = self.chosen(Role::Score);
        let games = match chosen.len() {
            0 => self.all(|kind| matches!(kind, Column::GameScore { .. })),
            1 => Vec::new(),
            _ => chosen,
        };
        let mut all = Vec::<Series>::new();
        let mut numbers = Vec::new();
        let mut last_night = None;
        for column in games {
            let number = self.game_number(column);
            let title = self.titles[column];
            let is_new = self.range_starts.contains(&column)
                || (is_night(title) && last_night.replace(title) != Some(title))
                || number.is_some_and(|number| numbers.contains(&number));
            match all.last_mut() {
                Some(series) if !is_new => series.games.push(column),
                _ => {
                    all.push(Series {
                        games: vec![column],
                        sums: Vec::new(),
                    });
                    numbers.clear();
                }
            }
            numbers.extend(number);
        }
        self.add_sums(&mut all);
        all
    }

    /// Returns the number in the title of a game's `column`, also if the user has chosen it.
    fn game_number(&self, column: usize) -> Option<u8> {
        match (self.kinds[column], Column::of(self.titles[column])) {
            (Column::GameScore { number, .. }, _) | (_, Column::GameScore { number, .. }) => {
                Some(number)
            }
            _ => None,
        }
    }

    /// Gives each sum to the series just before it, unless that was not chosen. A sum before all
    /// games is the whole row's, and so goes to the last.
    pub fn add_sums(&self, all: &mut [Series]) {
        let mut owner = all.len().checked_sub(1);
        for (column, &kind) in self.kinds.iter().enumerate() {
            let started = all
                .partition_point(|series| series.games[0] <= column)
                .checked_sub(1);
            if started.is_some_and(|index| all[index].games.binary_search(&column).is_ok()) {
                owner = started;
            } else if matches!(kind, Column::GameScore { .. }) {
                owner = None;
            } else if let (Column::Total | Column::Sum | SCRATCH, Some(index)) = (kind, owner) {
                all[index].sums.push(column);
            }
        }
    }
}
