//! Knows a team's row of sums by its numbers, under any name or none.
//!
//! A row is a footer if each of its games is the sum of its column over the rows just above. With three games
//! chance does not do that. With two it does, to about one family in a hundred, so such a row needs more evidence.

use super::Table;
use super::cells::Cells;
use super::row_sums::RowSums;
use super::rows_above::{Fit, GamePins, RowsAbove};
use super::score_cell::ScoreCell;
use super::sums::sum_in;
use crate::read::entry::name_key;
use crate::read::row::outcome::{Footer, Outcome};
use crate::read::row::remark::{Remark, Topic};
use crate::solver::game::PERFECT_SCORE;
use std::collections::HashSet;
use tooling::cli::lines;

/// The sum of one game would be any coincidence.
const LEAST_GAMES: usize = 2;

/// So many teams' names are remembered, which keeps memory bounded.
const MAX_TEAMS: usize = 1000;

/// What the rows of a file have shown of its teams so far.
#[derive(Default)]
pub struct Teams {
    /// The columns of the present table's games. There are none if it has no series.
    games: Vec<usize>,
    above: RowsAbove,
    /// The [`name_key`] of each row that has been a sum.
    names: HashSet<Vec<u8>>,
    /// Whether any row has been a sum without a label.
    has_sum: bool,
    /// The record that a table's first walk makes for its plan.
    record: Option<RowSums>,
    /// The games of the row in hand, and its name.
    row: Vec<GamePins>,
    name: Vec<u8>,
}

impl Teams {
    /// Returns the state for a table's first walk, which records the sums that it finds.
    pub fn collecting() -> Self {
        Self {
            record: Some(RowSums::default()),
            ..Self::default()
        }
    }

    /// Returns the sums that have been recorded.
    pub fn into_sums(self) -> RowSums {
        self.record.unwrap_or_default().finished()
    }

    /// Starts anew below a header of this `table`. The names of teams are kept.
    pub fn start(&mut self, table: &Table) {
        self.games = table.roles.series_games();
        self.above = RowsAbove::default();
    }

    /// Takes the next row, and returns its outcome in the light of those above. By its `cells` alone it has this `outcome`.
    pub fn judge(&mut self, table: &Table, line: u64, cells: &Cells, outcome: Outcome) -> Outcome {
        if self.games.len() < LEAST_GAMES || !self.load(cells, &outcome) {
            return outcome;
        }
        self.name.clear();
        table.append_name(cells, &mut self.name);
        let bowled = self.row.iter().filter(|pins| pins.bowled > 0).count();
        let fit = self.above.fit(&self.row);
        if matches!(outcome, Outcome::Footer(_)) {
            let is_sum = fit.is_some_and(|fit| fit.slips == 0);
            self.above.close(if is_sum { &[] } else { &self.row });
            return outcome;
        }

        self.record(line, fit.as_ref(), bowled);

        let sums = &table.findings.sums_of_rows;
        let counts = sums.of(&self.name);
        let is_team = counts.is_team()
            || (!self.names.is_empty() && self.names.contains(&name_key(&self.name)));
        let has_sums = self.has_sum || sums.has_other_than(line);
        match fit {
            // The week is still to be bowled.
            _ if is_team && bowled == 0 => self.footer(Footer::Labelled),
            Some(fit @ Fit { slips: 0, .. }) if is_team => self.footer(Footer::Sum(fit.lines)),
            _ if is_team => self.footer(Footer::Doubtful),
            Some(
                fit @ Fit {
                    slips: 0,
                    rows: 2..,
                    ..
                },
            ) if bowled >= LEAST_GAMES => self.judge_sum(table, line, fit, has_sums, outcome),
            // Only one member has come, in a week before the first that shows the team's name.
            Some(fit @ Fit { slips: 0, .. })
                if counts.sums > counts.others && self.above.rows_of(&self.name) == 0 =>
            {
                self.footer(Footer::Sum(fit.lines))
            }
            Some(
                fit @ Fit {
                    slips: 1,
                    rows: 2..,
                    ..
                },
            ) if bowled > LEAST_GAMES && has_sums => self.count_near_sum(table, line, fit, outcome),
            _ => {
                self.above.add(line, &self.name, &self.row);
                outcome
            }
        }
    }

    /// Records the row in hand, which has this `fit` and so many `bowled` games, if this is a table's first walk.
    fn record(&mut self, line: u64, fit: Option<&Fit>, bowled: usize) {
        let Some(record) = &mut self.record else {
            return;
        };
        match fit {
            Some(fit) if fit.slips == 0 && fit.rows > 1 && bowled >= LEAST_GAMES => {
                record.add_sum(&self.name, line, fit.lines.clone());
            }
            // A team with one member there, a sum with one slip, or a week that is still to be bowled.
            Some(fit) if fit.slips == 0 || (fit.rows > 1 && bowled > LEAST_GAMES) => {}
            _ if bowled == 0 => {}
            _ => record.add_other(&self.name),
        }
    }

    /// Decides on a row that is the sum of two or more above it.
    fn judge_sum(
        &mut self,
        table: &Table,
        line: u64,
        fit: Fit,
        has_other_sum: bool,
        outcome: Outcome,
    ) -> Outcome {
        let sums = &table.findings.sums_of_rows;
        self.has_sum = true;
        let own_rows = self.above.rows_of(&self.name);
        if own_rows > 0 && fit.bowled_rows < 2 {
            // She has the same games twice, beside a row in which nobody bowled.
            self.above.add(line, &self.name, &self.row);
            return outcome;
        }
        if self.may_be_chance() && !self.name.is_empty() {
            let own_rows = own_rows.max(sums.of(&self.name).others as usize);
            if !has_other_sum || sums.includes(line) || own_rows > 1 {
                self.above.add(line, &self.name, &self.row);
                let remark = Remark::new(
                    Topic::MaybeSum,
                    [format!("it is the sum of {}", lines(&fit.lines))],
                );
                return with_remark(outcome, remark);
            }
            if own_rows == 1 {
                return self.footer(Footer::Doubtful);
            }
        } else if self.may_be_chance() && !has_other_sum && table.roles.names.is_empty() {
            return self.footer(Footer::Doubtful);
        }
        // A bowler's own subtotal has her name, and makes no team of her.
        if !self.name.is_empty() && own_rows == 0 && self.names.len() < MAX_TEAMS {
            self.names.insert(name_key(&self.name));
        }
        self.footer(Footer::Sum(fit.lines))
    }

    /// Counts a row that misses being a sum in one game, with a warning.
    fn count_near_sum(&mut self, table: &Table, line: u64, fit: Fit, outcome: Outcome) -> Outcome {
        let mut remark = Remark::new(
            Topic::NearSum,
            [format!("the other games add up {}", lines(&fit.lines))],
        );
        // Leaving out a name that has bowled would lose real games.
        if let [column] = table.roles.names[..]
            && self.above.rows_of(&self.name) == 0
        {
            remark = remark.in_column(column);
        }
        self.above.add(line, b"", &self.row);
        with_remark(outcome, remark)
    }

    fn footer(&mut self, footer: Footer) -> Outcome {
        self.above.close(&[]);
        Outcome::Footer(footer)
    }

    /// Whether the row in hand has just two games, both of which one bowler could have bowled.
    fn may_be_chance(&self) -> bool {
        let bowled = || self.row.iter().filter(|pins| pins.bowled > 0);
        bowled().count() == LEAST_GAMES && bowled().all(|pins| pins.bowled <= PERFECT_SCORE.into())
    }

    /// Takes the games of the row with these `cells` and this `outcome` in hand. Returns false if it has none.
    fn load(&mut self, cells: &Cells, outcome: &Outcome) -> bool {
        self.row.clear();
        let is_absent = matches!(outcome, Outcome::Games(games) if games.is_absent);
        // Most rows have a number for each game, and those have been read already.
        if let Outcome::Games(games) = outcome
            && games.scores.len() == self.games.len()
            && !is_absent
        {
            let scores = games.scores.iter();
            self.row
                .extend(scores.map(|score| GamePins::bowled(score.pins.into())));
            return true;
        }
        let mut has_games = false;
        for &column in &self.games {
            let cell = cells.get(column);
            let pins = match ScoreCell::of(cell) {
                Some(ScoreCell::Empty) => None,
                Some(ScoreCell::Number(pins)) if is_absent => Some(GamePins::blind(pins)),
                Some(ScoreCell::Number(pins)) => Some(GamePins::bowled(pins.into())),
                Some(ScoreCell::Absent { blind_score }) => Some(GamePins::blind(blind_score)),
                None => sum_in(cell).map(GamePins::bowled),
            };
            has_games |= pins.is_some();
            self.row.push(pins.unwrap_or_default());
        }
        has_games
    }
}

/// Attaches a `remark` to the games of a row. A row that counts for nothing is returned unchanged.
fn with_remark(mut outcome: Outcome, remark: Remark) -> Outcome {
    if let Outcome::Games(games) = &mut outcome {
        games.remark(remark);
    }
    outcome
}
