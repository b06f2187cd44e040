//! Groups the columns of scores into series.

use super::recognise::Columns;
use super::{BadHeader, Series};
use crate::read::table::choices::range_letters;
use crate::read::table::columns::{Column, Role, SCRATCH};

/// How many games a run of titles such as `1` or `1st` may have.
const SHORT_RUN: std::ops::RangeInclusive<usize> = 2..=6;

impl Columns<'_> {
    /// Beside a name, takes titles such as `1st` and `2` for games, if they come in short runs from 1.
    pub fn promote_short_runs(&mut self) {
        let number = |column: &usize| match self.kinds[*column] {
            Column::Number(number) | Column::MaybeScore(number) => Some((*column, number)),
            _ => None,
        };
        let numbered = Vec::from_iter((0..self.kinds.len()).filter_map(|column| number(&column)));
        let is_run = |run: &[(usize, u8)]| SHORT_RUN.contains(&run.len()) && run[0].1 == 1;
        let has_name = self.names().is_ok_and(|names| !names.is_empty());
        let has_scores = !self
            .all(|kind| matches!(kind, Column::GameScore { .. }))
            .is_empty();
        if has_name
            && !has_scores
            && numbered
                .chunk_by(|a, b| a.1.checked_add(1) == Some(b.1))
                .all(is_run)
        {
            for (column, number) in numbered {
                self.kinds[column] = Column::GameScore {
                    number,
                    is_short: false,
                };
            }
        }
    }

    /// The series that the user has chosen, or else those that the titles show. Each range of letters
    /// starts one, and so does a game's number that comes again.
    pub fn series(&self) -> Result<Vec<Series>, BadHeader> {
        let chosen = self.chosen(Role::Score);
        let games = match chosen.len() {
            0 => self.all(|kind| matches!(kind, Column::GameScore { .. })),
            1 => Vec::new(),
            _ => chosen.clone(),
        };
        let (mut all, mut numbers) = (Vec::<Series>::new(), Vec::new());
        for column in games {
            let number = [self.kinds[column], Column::of(self.titles[column])]
                .into_iter()
                .find_map(|kind| match kind {
                    Column::GameScore { number, .. } => Some(number),
                    _ => None,
                });
            if all.is_empty()
                || self.range_starts.contains(&column)
                || number.is_some_and(|number| numbers.contains(&number))
            {
                all.push(Series::default());
                numbers.clear();
            }
            numbers.extend(number);
            let last = all.len() - 1;
            all[last].games.push(column);
        }
        for sum in self.all(|kind| matches!(kind, Column::Total | Column::Sum | SCRATCH)) {
            let before = all.iter().rposition(|series| series.games[0] < sum);
            if let Some(series) = all.get_mut(before.unwrap_or(0)) {
                series.sums.push(sum);
            }
        }
        match &all[..] {
            [first, second, ..]
                if chosen.is_empty()
                    && self.has(Column::Handicap)
                    && self.titles[first.games[0]] == self.titles[second.games[0]] =>
            {
                let range = range_letters(first.games[0], first.games[first.games.len() - 1]);
                Err(BadHeader {
                    offset: self.cells.offset(second.games[0]),
                    cause: "these titles repeat beside a handicap, and may be the same games twice"
                        .to_owned(),
                    hint: format!(
                        "name each series of scratch games, as in --column score={range}"
                    ),
                })
            }
            _ => Ok(all),
        }
    }
}
