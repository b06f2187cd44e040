//! Decides how to read a table with recognised titles, by checking its header row against the
//! values below it.

use super::audit::Audit;
use super::explained::Explanation;
use super::survey::{Holds, Survey};
use super::values::Values;
use super::walk::TableRows;
use super::window::{LOOKAHEAD, Window};
use super::{Body, Plan, Planner, Refusal, Refused, dates, summaries};
use crate::notation::Purpose;
use crate::read::row::outcome::BadRow;
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::column_name::called;
use crate::read::table::columns::Role;
use crate::read::table::condition::Test;
use crate::read::table::header::{BadHeader, Candidate};
use crate::read::table::roles::{Layout, Roles};
use crate::read::table::sums::exceeds_a_game;
use crate::read::table::{Findings, Table, Watch};
use std::rc::Rc;

impl Planner<'_> {
    /// Makes a first pass over the table at the start of `rest`, to collect its cells and its rows
    /// of totals. Returns them with a copy of `header`, in which the columns' roles are corrected
    /// if the values contradict the titles.
    pub(super) fn first_walk(self, header: &Candidate, rest: Window<'_>) -> (Candidate, TableRows) {
        let rows = self.rows_under(Table::from_titles(header), rest.below(header.length));
        // If the table also has columns of scores, a column such as `Marks` is read as games only
        // if it contains a finished game.
        if let Some(as_scores) = &header.as_scores
            && !rows.has_finished_card
        {
            drop(rows);
            return self.first_walk(as_scores, rest);
        }
        let mut header = header.clone();
        let names = rows.values.name_parts(&header.roles.names, &header.titles);
        if self.choices.has(Role::Name) || names == header.roles.names {
            return (header, rows);
        }
        drop(rows);
        header.roles.names = names;
        self.first_walk(&header, rest)
    }

    /// Decides how to read a table from its `header` row and the values in its `rows`, and stores
    /// the result in `plan`, along with any warnings. `rest` is the table's text, starting at the
    /// header row.
    pub(super) fn plan_table(
        self,
        plan: &mut Plan,
        header: &Candidate,
        rows: TableRows,
        rest: Window<'_>,
    ) {
        let survey = survey(header, rows.values);
        let explanation = Explanation::with_roles(&survey, &header.roles, self.choices);
        let mut audit = Audit::new(&header.roles, &survey, &explanation, self.choices);
        let repeated_games = explanation
            .repeated_games
            .filter(|_| !self.choices.has_scores());
        plan.proposal = audit.proposal.take();

        if let Some(refusal) = refusal_of_table(header, &survey, &audit, repeated_games, rest) {
            plan.body = Body::Refused(refusal);
            plan.proposal.take_if(|proposal| !proposal.has_scores());
            plan.column_list = Some(survey.column_list(Role::Score));
            return;
        }
        if audit.are_games_in_doubt || header.roles.is_total {
            plan.column_list = Some(survey.column_list(Role::Score));
        } else if audit.name.is_some() {
            plan.column_list = Some(survey.column_list(Role::Name));
        }

        let dates = dates::reading(&header.roles, &survey);
        let taken = if header.length == 0 {
            Topic::Letters
        } else {
            Topic::Header
        };
        plan.remarks.push(Remark::new(taken, [header.summary()]));
        plan.remarks
            .extend(dates::note_on_order(dates, &header.roles, &survey));
        let mut doubts = vec![
            (Topic::UnreadColumns, &audit.unread[..]),
            (Topic::MissedGames, &audit.missed_games),
            (Topic::SecondName, audit.second_name.as_slice()),
        ];
        if self.parser.purpose == Purpose::Stats {
            doubts.push((Topic::Pooled, audit.name.as_slice()));
        }
        for (topic, columns) in doubts {
            if !columns.is_empty() {
                let titles = columns.iter().map(|&column| called(&header.titles, column));
                plan.remarks.push(Remark::new(topic, titles));
            }
        }
        let conditions = header.roles.conditions.iter();
        let decimal_columns = conditions
            .filter(|(column, test)| test.finds_decimals(survey.filled(*column)))
            .map(|&(column, _)| column)
            .collect();
        let has_dates = header.roles.date.is_some_and(|date| survey.has_dates(date));
        let findings = Findings {
            decimal_columns,
            least_score: survey.least_score,
            sums_of_rows: rows.sums,
            summary_lines: summaries::lines(&header.roles, &survey, has_dates),
            has_dates,
            watched: watched(&header.roles, &survey, &audit.unused),
            sums: explanation.sums,
            dates,
        };
        plan.body = Body::Table(Rc::new(Table::new(header, findings)));
    }

    /// Sets `plan` to report the error in an unusable `header` row, with a hint that lists the
    /// table's columns. `rest` is the table's text, starting at that row.
    pub(super) fn refuse_header(self, plan: &mut Plan, header: &BadHeader, rest: Window<'_>) {
        plan.refuse(Refused::Header(header.titles.clone()), header.fault.clone());
        let mut values = Values::default();
        for row in rest.rows(header.separator).skip(1).take(LOOKAHEAD) {
            values.add(row.line, &row.cells);
        }
        let survey = Survey::new(header.titles.clone(), values, &[]);
        let has_scores = survey.holds.contains(&Holds::Scores);
        let role = header.disputed_role.or(has_scores.then_some(Role::Score));
        plan.column_list = role.map(|role| survey.column_list(role));
    }

    /// Returns whether a table can be read without first waiting for all its rows.
    ///
    /// That is possible if `header` clearly has columns for balls or frames. It is not if the
    /// titles are plain numbers, which could also number games, or if `--where` compares dates,
    /// whose order of day and month depends on all rows.
    pub(super) fn can_plan_early(self, header: &Candidate, rest: Window<'_>) -> bool {
        // The first row is needed to check whether two columns really form one name.
        let needs_row = header.may_be_heading || header.roles.names.len() > 1;
        header.length > 0
            && header.roles.layout.has_balls()
            && header.as_scores.is_none()
            && !header.roles.has_numbers_as_titles(&header.titles)
            && header.roles.compared_dates().next().is_none()
            && (!needs_row || self.has_games_below(header, rest))
    }

    /// Returns whether the table that `header` starts has at least one row with games. The text
    /// `rest` starts at the header row.
    fn has_games_below(self, header: &Candidate, rest: Window<'_>) -> bool {
        let rows = self.rows_under(Table::from_titles(header), rest.below(header.length));
        rows.has_games
    }
}

/// Returns the reason to refuse a table whose values contradict its header row, if they do. For
/// example, its "scores" may be season totals.
fn refusal_of_table(
    header: &Candidate,
    survey: &Survey,
    audit: &Audit,
    repeated_games: Option<usize>,
    rest: Window<'_>,
) -> Option<Refusal> {
    let titles = header.titles.clone();
    let (kind, column, cause) = if let Some(column) = repeated_games {
        let cause = "these games differ from others of their row by one number in most rows, \
            so one of the two runs may have a handicap, or be pins over average";
        (Refused::Header(titles), column, cause)
    } else if let Some(column) = audit.scores_as_balls {
        let cause = "these columns have no known titles of games, but hold scores";
        (Refused::Header(titles), column, cause)
    } else {
        let cause =
            "most rows have more than 300 in this column, so these are totals, and not games";
        (
            Refused::Totals(titles),
            column_of_totals(header, survey)?,
            cause,
        )
    };
    let first_row = rest.rows(header.separator).next();
    let fault = BadRow::new(first_row.map_or(0, |row| row.cells.offset(column)), cause);
    Some(Refusal { kind, fault })
}

/// Returns the columns that are not read as data but are still checked in each row, paired with
/// what to look for in them, such as the word `blind`.
fn watched(roles: &Roles, survey: &Survey, unused: &[usize]) -> Vec<(usize, Watch)> {
    // If `--where` asks for a word, that word needs no warning.
    let is_asked_for = |column| {
        let mut conditions = roles.conditions.iter();
        conditions
            .any(|(tested, test)| *tested == column && matches!(test, Test::Is(_) | Test::IsOn(_)))
    };
    let watch = |column: usize| {
        if survey.holds[column] == Holds::Nothing && !roles.layout.has_balls() {
            (column, Watch::LateScores)
        } else {
            (column, Watch::Words)
        }
    };
    let attendance = roles
        .attendance
        .iter()
        .map(|&(column, _)| (column, Watch::Words));
    let others = unused
        .iter()
        .copied()
        .filter(|&column| !is_asked_for(column));
    attendance.chain(others.map(watch)).collect()
}

/// Detects a table that has totals instead of games. If the table has a single column of scores,
/// and most of its values (at least two) are above 300, returns that column.
fn column_of_totals(header: &Candidate, survey: &Survey) -> Option<usize> {
    let (Layout::Score, Some(column)) = (&header.roles.layout, header.roles.score) else {
        return None;
    };
    let totals = survey
        .filled(column)
        .filter(|cell| exceeds_a_game(cell))
        .count();
    (totals > 1 && 2 * totals > survey.filled(column).count()).then_some(column)
}

/// Classifies the columns of the table with this `header`, from its `values`.
fn survey(header: &Candidate, values: Values) -> Survey {
    let games = if header.roles.layout.has_balls() {
        Vec::new()
    } else {
        header.roles.games()
    };
    Survey::new(header.titles.clone(), values, &games)
}
