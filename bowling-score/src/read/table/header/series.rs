//! Groups the columns of scores into series (one night's games each), and finds each series' sums.

use super::recognise::Columns;
use crate::read::table::columns::{Column, Role, SCRATCH, is_night};
use crate::read::table::roles::Series;
use std::ops::RangeInclusive;

/// How many games one night may have if their columns are titled only `1`, `2`, `3` or `1st`,
/// `2nd`. A longer sequence of such titles is not read as games.
const SHORT_RUN: RangeInclusive<usize> = 2..=6;

impl Columns<'_> {
    /// Marks columns with titles such as `1`, `2`, `3` or `1st`, `2nd` as holding the scores of
    /// games. The titles must count from 1 up to at most 6, possibly several times over. The header
    /// row must also have a name column, and no titles such as `Game 1`.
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

    /// Divides the columns of scores into series, each of which is one night's games. The columns
    /// are those chosen with `--column score=`, or else those with titles such as `Game 1`.
    ///
    /// Each range that the user chose, such as `B:D`, is a separate series. A new series also
    /// starts where the titles name another date or week, or repeat a game number.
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

    /// Returns the game number in the title of `column`, such as 2 for `Game 2`, even if the user
    /// has chosen the column with `--column`.
    fn game_number(&self, column: usize) -> Option<u8> {
        match (self.kinds[column], Column::of(self.titles[column])) {
            (Column::GameScore { number, .. }, _) | (_, Column::GameScore { number, .. }) => {
                Some(number)
            }
            _ => None,
        }
    }

    /// Works out which series (one night's games) each column of totals belongs to. Normally that
    /// is the series to its left. A total to the left of all games covers the whole row, and is
    /// stored with the last series. A total of games that `--column` has excluded is ignored.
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
