//! Recognises a row of team totals by its numbers, whatever name the row has.
//!
//! A row is a footer if each of its games is the sum of that column over the rows just above. With
//! three games this does not happen by chance. With two games it does, in about one in a hundred
//! sheets of a family's scores, so such a row needs more evidence.

use super::Table;
use super::cells::Cells;
use super::row_sums::RowSums;
use super::rows_above::{GamePins, RowsAbove, SumMatch};
use super::score_cell::ScoreCell;
use super::sums::parse_sum;
use crate::read::entry::name_key;
use crate::read::row::outcome::{Footer, Outcome};
use crate::read::row::remark::{Remark, Topic};
use crate::solver::game::PERFECT_SCORE;
use std::collections::HashSet;
use tooling::cli::lines;

/// The minimum number of games that a row needs in order to be recognised as a team's totals. A
/// single game could easily equal the sum of the rows above by coincidence.
const MIN_GAMES: usize = 2;

/// The maximum number of team names to remember. The limit keeps memory use bounded.
const MAX_TEAMS: usize = 1000;

/// The state for recognising rows of team totals while a file is read: the recent rows, and the
/// team names found so far.
#[derive(Default)]
pub struct Teams {
    /// The columns of scores in the current table. Empty if its rows have only one game each.
    games: Vec<usize>,
    above: RowsAbove,
    /// The team names found so far, normalised with [`name_key`]. A team name is the name on a row
    /// that was the sum of the rows above it.
    names: HashSet<Vec<u8>>,
    /// Whether any row so far has been the sum of the rows above it, without a label such as
    /// `Total`.
    has_sum: bool,
    /// The rows of totals found so far. `Some` only during the first pass over a table, which
    /// collects them before the games are read.
    record: Option<RowSums>,
    /// The pins of each game in the row that is being examined.
    row: Vec<GamePins>,
    /// The name in the row that is being examined.
    name: Vec<u8>,
}

impl Teams {
    /// Creates a detector of team totals for use in the first pass over a table. It records every
    /// row that is the sum of the rows above it.
    pub fn collecting() -> Self {
        Self {
            record: Some(RowSums::default()),
            ..Self::default()
        }
    }

    /// Returns the rows of totals that were recorded during the first pass over the table.
    pub fn into_sums(self) -> RowSums {
        self.record.unwrap_or_default().finished()
    }

    /// Forgets the recent rows, to start reading below a header row of `table`. Team names that
    /// were found earlier are kept.
    pub fn start(&mut self, table: &Table) {
        self.games = table.roles.series_games();
        self.above = RowsAbove::default();
    }

    /// Compares the next row with the rows above it, to see whether it holds a team's totals.
    /// `outcome` is the result of reading the row on its own. Returns a footer in its place if the
    /// row is totals, and otherwise `outcome`, with a warning if there is doubt.
    pub fn judge(&mut self, table: &Table, line: u64, cells: &Cells, outcome: Outcome) -> Outcome {
        if self.games.len() < MIN_GAMES || !self.load(cells, &outcome) {
            return outcome;
        }
        self.name.clear();
        table.append_name(cells, &mut self.name);
        let bowled = self.row.iter().filter(|pins| pins.bowled > 0).count();
        let fit = self.above.fit(&self.row);
        if matches!(outcome, Outcome::Footer(_)) {
            let is_sum = fit.is_some_and(|fit| fit.mismatches == 0);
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
            // The team has not bowled this week yet.
            _ if is_team && bowled == 0 => self.footer(Footer::Labelled),
            Some(fit @ SumMatch { mismatches: 0, .. }) if is_team => {
                self.footer(Footer::Sum(fit.lines))
            }
            _ if is_team => self.footer(Footer::Doubtful),
            Some(
                fit @ SumMatch {
                    mismatches: 0,
                    rows: 2..,
                    ..
                },
            ) if bowled >= MIN_GAMES => self.judge_sum(table, line, fit, has_sums, outcome),
            // Only one member of the team bowled, and no earlier week has revealed the team's name.
            Some(fit @ SumMatch { mismatches: 0, .. })
                if counts.sums > counts.others && self.above.rows_of(&self.name) == 0 =>
            {
                self.footer(Footer::Sum(fit.lines))
            }
            Some(
                fit @ SumMatch {
                    mismatches: 1,
                    rows: 2..,
                    ..
                },
            ) if bowled > MIN_GAMES && has_sums => self.count_near_sum(table, line, fit, outcome),
            _ => {
                self.above.add(line, &self.name, &self.row);
                outcome
            }
        }
    }

    /// Records whether the row at `line` is a team's totals, during the first pass over a table.
    /// `fit` is `Some` if the row matches the sum of some rows above it. `bowled` is the row's
    /// number of games, not counting absences.
    fn record(&mut self, line: u64, fit: Option<&SumMatch>, bowled: usize) {
        let Some(record) = &mut self.record else {
            return;
        };
        match fit {
            Some(fit) if fit.mismatches == 0 && fit.rows > 1 && bowled >= MIN_GAMES => {
                record.add_sum(&self.name, line, fit.lines.clone());
            }
            // These cases prove nothing: a team with one member present, a sum with one mismatch,
            // or a week that has not been bowled yet.
            Some(fit) if fit.mismatches == 0 || (fit.rows > 1 && bowled > MIN_GAMES) => {}
            _ if bowled == 0 => {}
            _ => record.add_other(&self.name),
        }
    }

    /// Decides whether a row that equals the sum of two or more rows above it is a team's totals,
    /// or a bowler's games that match by coincidence.
    fn judge_sum(
        &mut self,
        table: &Table,
        line: u64,
        fit: SumMatch,
        has_other_sum: bool,
        outcome: Outcome,
    ) -> Outcome {
        let sums = &table.findings.sums_of_rows;
        self.has_sum = true;
        let own_rows = self.above.rows_of(&self.name);
        if own_rows > 0 && fit.bowled_rows < 2 {
            // The bowler has the same scores twice, next to a row in which nobody bowled.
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
        // A bowler's own subtotal has the bowler's name, which must not become a team name.
        if !self.name.is_empty() && own_rows == 0 && self.names.len() < MAX_TEAMS {
            self.names.insert(name_key(&self.name));
        }
        self.footer(Footer::Sum(fit.lines))
    }

    /// Handles a row that equals the sum of the rows above it in every column except one. The row
    /// is kept as a bowler's games, with a warning that it may be a team's totals.
    fn count_near_sum(
        &mut self,
        table: &Table,
        line: u64,
        fit: SumMatch,
        outcome: Outcome,
    ) -> Outcome {
        let mut remark = Remark::new(
            Topic::NearSum,
            [format!("the other games add up {}", lines(&fit.lines))],
        );
        // Suggest excluding this name only if it has no other rows, or real games would be lost.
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

    /// Returns whether the current row could be a real bowler's games even though it equals the sum
    /// of other rows. Such a coincidence is plausible if the row has only two scores, both at most
    /// 300.
    fn may_be_chance(&self) -> bool {
        let bowled = || self.row.iter().filter(|pins| pins.bowled > 0);
        bowled().count() == MIN_GAMES && bowled().all(|pins| pins.bowled <= PERFECT_SCORE.into())
    }

    /// Copies the scores of the row `cells` into `self.row`. Scores that are already in `outcome`
    /// are not parsed again. Returns `false` if the row has no games.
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
                None => parse_sum(cell).map(GamePins::bowled),
            };
            has_games |= pins.is_some();
            self.row.push(pins.unwrap_or_default());
        }
        has_games
    }
}

/// Attaches a note or a warning to the games in `outcome`. An outcome without games is returned
/// unchanged.
fn with_remark(mut outcome: Outcome, remark: Remark) -> Outcome {
    if let Outcome::Games(games) = &mut outcome {
        games.remark(remark);
    }
    outcome
}
