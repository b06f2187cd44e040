//! Reads games for which a table has only the scores, and checks them against the table's own sums.

use super::Row;
use crate::read::entry::{Label, SeriesLink};
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::{BadRow, RowGames, Score};
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::roles::Series;
use crate::read::table::score_cell::ScoreCell;
use crate::read::table::sums::{RunningPins, Sum, is_sum_of_preceding_cells, parse_sum};
use crate::read::table::words::is_unsaved_formula;
use crate::solver::game::PERFECT_SCORE;
use tooling::cli::{quoted, unguarded};

impl Row<'_> {
    /// Returns the number in `column`, such as the score recorded beside a game's balls. Returns
    /// `None` if the cell is empty or marks an absence.
    pub(super) fn recorded(&self, column: usize) -> Result<Option<u16>, BadRow> {
        Ok(match self.score_cell(column)? {
            ScoreCell::Number(score) => Some(score),
            _ => None,
        })
    }

    /// Reads the row's only score from `column`, and adds it to `games` as a game without balls.
    pub(super) fn read_lone_score(
        &self,
        column: usize,
        games: &mut RowGames,
    ) -> Result<(), BadRow> {
        let roles = &self.table.roles;
        if roles.is_total
            && self.recorded(column).is_ok_and(|total| total > Some(0))
            && self.has_handicap()
        {
            let hint = "name the column of scratch scores with --column score=NAME, even if it is this one";
            let cause = "this total may include the handicap, and no balls tell";
            return Err(self.error_at(column, None, cause).with_hint(hint));
        }
        let is_sum = roles.is_total && is_sum_of_preceding_cells(self.cells, column);
        match self.game_cell(column) {
            Ok(cell) => self.add(games, column, cell, SeriesLink::ByDate),
            Err(bad) if is_sum => return Err(bad.with_hint_for(Topic::TotalOfCells)),
            Err(bad) => return Err(bad),
        }
        if is_sum {
            games.remark(Topic::TotalOfCells);
        }
        Ok(())
    }

    fn has_handicap(&self) -> bool {
        let cell = self
            .table
            .roles
            .handicap
            .map(|column| ScoreCell::of(self.cells.get(column)));
        !matches!(
            cell,
            None | Some(Some(ScoreCell::Empty | ScoreCell::Number(0)))
        )
    }

    /// Reads the scores of each series (one night's games) in the row into `games`, and checks them
    /// against the row's sums.
    pub(super) fn read_series(&self, all: &[Series], games: &mut RowGames) -> Result<(), BadRow> {
        let mut pins = RunningPins::default();
        for (index, series) in all.iter().enumerate() {
            let sums = self
                .table
                .findings
                .sums
                .get(index)
                .map_or(&[][..], Vec::as_slice);
            let first = games.scores.len();
            let is_lone_game = all.len() == 1 && series.games.len() == 1;
            let mut link = if is_lone_game {
                SeriesLink::ByDate
            } else {
                SeriesLink::NewSeries
            };
            pins.start_series();
            for &column in &series.games {
                let cell = self.game_cell(column)?;
                pins.add(cell);
                self.add(games, column, cell, link);
                if matches!(cell, ScoreCell::Number(1..)) {
                    link = SeriesLink::SameSeries;
                }
            }

            let is_zero =
                |sum: &Sum| sum.is_in_use && parse_sum(self.cells.get(sum.column)) == Some(0);
            if pins.series.bowled > 0 && !sums.is_empty() && sums.iter().all(is_zero) {
                games.scores[first..]
                    .iter_mut()
                    .for_each(|score| score.is_bowled = false);
                games.remark(Topic::BlindSeries);
            } else {
                sums.iter()
                    .for_each(|sum| self.check_sum(sum, &pins, games));
            }
        }
        Ok(())
    }

    /// Reads a row in which each of `columns` holds the score of a different bowler, who is named
    /// in the column's title. An error in one cell does not affect the other bowlers' games.
    pub(super) fn read_bowlers(
        &self,
        columns: &[usize],
        games: &mut RowGames,
        buffers: &mut Buffers,
    ) -> Result<(), BadRow> {
        let mut pins = RunningPins::default();
        for &column in columns {
            let name = unguarded(&self.table.titles[column]);
            let mut part = RowGames {
                name: name.to_vec(),
                is_absent: buffers.label(name) == Label::Nobody,
                ..RowGames::default()
            };
            match self.game_cell(column) {
                Ok(cell) => {
                    pins.add(cell);
                    self.add(games, column, cell, SeriesLink::ByDate);
                    self.add(&mut part, column, cell, SeriesLink::ByDate);
                }
                Err(bad) => part.fault = Some(bad),
            }
            if !part.is_empty() || part.fault.is_some() {
                games.by_bowler.push(part);
            }
        }
        match games.first_fault() {
            Some(bad) if games.is_empty() => return Err(bad.clone()),
            Some(_) => {}
            None => {
                for sum in self.table.findings.sums.iter().flatten() {
                    self.check_sum(sum, &pins, games);
                }
            }
        }
        Ok(())
    }

    /// Adds a warning to `games` if the row's cell in the column `sum` does not match the scores
    /// added up in `pins`.
    fn check_sum(&self, sum: &Sum, pins: &RunningPins, games: &mut RowGames) {
        let cell = self.cells.get(sum.column);
        let bowled = pins.of(sum.scope()).bowled;
        let fits = |number| {
            sum.recipes
                .iter()
                .any(|recipe| recipe.fits(number, pins, self.cells))
        };
        if bowled == 0 || cell.is_empty() || parse_sum(cell).is_some_and(fits) {
            return;
        }
        if is_unsaved_formula(cell) {
            return games.remark(Topic::UnsavedSum);
        }
        let topic = if sum.is_in_use {
            Topic::WrongSum
        } else {
            Topic::UnusedSum
        };
        if !games.has_remark(topic) {
            let said = parse_sum(cell).map_or_else(|| quoted(cell), |number| number.to_string());
            let title = self.table.title(sum.column);
            let detail =
                format!("the games make {bowled}, and the sheet says {said} under {title}");
            games.remark(Remark::new(topic, [detail]));
        }
    }

    /// Parses the cell in `column` as the score of one game. Fails if it is not a score or is above
    /// 300.
    fn game_cell(&self, column: usize) -> Result<ScoreCell, BadRow> {
        match self.score_cell(column)? {
            ScoreCell::Number(score) if score > PERFECT_SCORE => {
                let cause =
                    format!("{score} is not a score: no game makes more than {PERFECT_SCORE}");
                Err(self.error_at(column, None, cause))
            }
            cell => Ok(cell),
        }
    }

    /// Adds the contents of `cell`, read from `column`, to `games`: either a score, or a mark that
    /// the bowler was absent. `link` says whether the game belongs to the same night as the
    /// previous one.
    fn add(&self, games: &mut RowGames, column: usize, cell: ScoreCell, link: SeriesLink) {
        match cell {
            ScoreCell::Empty => {}
            ScoreCell::Number(pins) => games.scores.push(Score {
                pins,
                is_bowled: pins > 0,
                link,
            }),
            ScoreCell::Absent { .. } => games.absences.push(self.cells.get(column).to_vec()),
        }
    }
}
