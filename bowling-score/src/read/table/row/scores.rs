//! Reads games that are known only by their scores, and holds them to the sheet's own sums.

use super::Row;

use crate::read::entry::Sequel;
use crate::read::row::outcome::{BadRow, Games, Played, Score};
use crate::read::row::remark::Topic;
use crate::read::table::choices::range_letters;
use crate::read::table::header::Series;
use crate::read::table::score_cell::ScoreCell;
use crate::solver::game::PERFECT_SCORE;

/// No frame makes more, so a greater number is no frame's.
const BEST_FRAME: u16 = 30;

/// What a cell for a score holds.
#[derive(Clone, Copy)]
enum Cell {
    Number(u16),
    /// A word or a dash, with any pins that the team gets for the game.
    Absent(u16),
}

impl Row<'_> {
    fn filled_cell(&self, column: usize) -> Result<Option<Cell>, BadRow> {
        Ok(match self.score_cell(column)? {
            ScoreCell::Empty => None,
            ScoreCell::Number(number) => Some(Cell::Number(number)),
            ScoreCell::Absent { blind_score } => Some(Cell::Absent(blind_score)),
        })
    }

    /// The score beside a game's balls.
    pub(super) fn recorded(&self, column: usize) -> Result<Option<u16>, BadRow> {
        Ok(match self.score_cell(column)? {
            ScoreCell::Number(score) => Some(score),
            _ => None,
        })
    }

    /// The game in a row's only score.
    pub(super) fn lone_score(&self, column: usize) -> Result<Option<Games>, BadRow> {
        let total = self
            .recorded(column)?
            .filter(|&total| self.header.is_total && total > 0);
        if total.is_some()
            && self
                .header
                .handicap
                .is_some_and(|handicap| !matches!(self.number(handicap), Ok(None | Some(0))))
        {
            let hint = "name the column of scratch scores with --column score=NAME, even if it is this one";
            let cause = "this total may include the handicap, and no balls tell";
            return Err(self.bad(column, None, cause).with_hint(hint));
        }
        let hint = total
            .and_then(|total| self.first_part(column, total))
            .map(|first| {
                format!(
                    "if those are the games, add --column score={}",
                    range_letters(first, column - 1)
                )
            });
        match (
            self.series(&[Series {
                games: vec![column],
                sums: Vec::new(),
            }]),
            hint,
        ) {
            (Ok(Some(mut games)), Some(hint)) => {
                games.remark(Topic::TotalOfCells, hint);
                Ok(Some(games))
            }
            (Err(bad), Some(hint)) => Err(bad.with_hint(hint)),
            (games, _) => games,
        }
    }

    /// The first of two or more cells just before `column` that add up to its `total`.
    fn first_part(&self, column: usize, total: u16) -> Option<usize> {
        let mut rest = total;
        for first in (0..column).rev() {
            rest = rest.checked_sub(self.number(first).ok()?.filter(|&part| part > BEST_FRAME)?)?;
            if rest == 0 {
                return Some(first).filter(|_| column - first >= 2);
            }
        }
        None
    }

    /// The games of each series, unless all their cells are empty.
    pub(super) fn series(&self, all: &[Series]) -> Result<Option<Games>, BadRow> {
        let cells = all
            .iter()
            .map(|series| self.cells_of(series))
            .collect::<Result<Vec<_>, _>>()?;
        let (mut scores, mut games) = (Vec::new(), Games::new(b"", Played::Scores(Vec::new())));
        for (series, own) in all.iter().zip(&cells) {
            let sums = Vec::from_iter(series.sums.iter().filter_map(|&sum| self.number(sum).ok()?));
            let is_blind = sums.contains(&0);
            let mut sequel = if series.games.len() > 1 || all.len() > 1 {
                Sequel::NewSeries
            } else {
                Sequel::ByDate
            };
            for &cell in own {
                let Cell::Number(pins) = cell else {
                    games.absences += 1;
                    continue;
                };
                let is_bowled = pins > 0 && !is_blind;
                scores.push(Score {
                    pins,
                    is_bowled,
                    sequel,
                });
                if is_bowled {
                    sequel = Sequel::SameSeries;
                }
            }
            // A sum after several series may be that of the whole row.
            let agrees =
                |&sum: &u16| self.is_sum(sum, own, all) || self.is_sum(sum, &cells.concat(), all);
            if let Some(sum) = sums
                .first()
                .filter(|_| !is_blind && pins(own, false) > 0 && !sums.iter().any(agrees))
            {
                games.remark(
                    Topic::WrongSum,
                    format!(
                        "the games make {}, and the sheet says {sum}",
                        pins(own, false)
                    ),
                );
            }
        }
        let is_played = !scores.is_empty() || games.absences > 0;
        Ok(is_played.then_some(Games {
            played: Played::Scores(scores),
            ..games
        }))
    }

    fn cells_of(&self, series: &Series) -> Result<Vec<Cell>, BadRow> {
        let cells = series
            .games
            .iter()
            .map(|&column| match self.filled_cell(column)? {
                Some(Cell::Number(score)) if score > PERFECT_SCORE => {
                    let cause =
                        format!("{score} is not a score: no game makes more than {PERFECT_SCORE}");
                    Err(self.bad(column, None, cause))
                }
                cell => Ok(cell),
            });
        cells.filter_map(Result::transpose).collect()
    }

    /// Whether `sum` is that of `cells`, with or without blind scores and a handicap. In any language
    /// a handicap is another number in the row, which counts once or for each game.
    fn is_sum(&self, sum: u16, cells: &[Cell], all: &[Series]) -> bool {
        let is_other = |column: &usize| !all.iter().any(|series| series.games.contains(column));
        let handicaps = (0..self.cells.count())
            .filter(is_other)
            .filter_map(|column| self.number(column).ok()?);
        let bowled = cells
            .iter()
            .filter(|cell| matches!(cell, Cell::Number(1..)))
            .count();
        let is_handicap = |rest: usize| {
            rest == 0
                || handicaps.clone().any(|handicap| {
                    [1, bowled, cells.len()]
                        .iter()
                        .any(|times| times * usize::from(handicap) == rest)
                })
        };
        [false, true].into_iter().any(|with_blind| {
            usize::from(sum)
                .checked_sub(pins(cells, with_blind))
                .is_some_and(is_handicap)
        })
    }
}

fn pins(cells: &[Cell], with_blind: bool) -> usize {
    let pins = |cell: &Cell| match *cell {
        Cell::Number(pins) => usize::from(pins),
        Cell::Absent(pins) => usize::from(pins) * usize::from(with_blind),
    };
    cells.iter().map(pins).sum()
}
