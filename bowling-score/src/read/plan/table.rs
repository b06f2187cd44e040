//! The plan for a table: its header, held against the values below it.

use super::audit::Audit;
use super::explained::recipes;
use super::head::Head;
use super::survey::Survey;
use super::values::Values;
use super::{Body, Plan, Planner, Refusal, Refused, dates};
use crate::notation::Purpose;
use crate::read::row::outcome::BadRow;
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::column_name::called;
use crate::read::table::columns::Column;
use crate::read::table::header::Candidate;
use crate::read::table::roles::Layout;
use crate::read::table::sums::exceeds_a_game;
use crate::read::table::{Findings, Table};
use std::rc::Rc;

/// What is said below a refused table for which no flags are known.
const OWN_SCORES: &str = "it takes each game's own score: use the sheet that has those, or name them with --column score=NAME";

impl Planner<'_> {
    /// Fills in the `plan` for the table whose `header` starts `rest`.
    pub(super) fn plan_table(self, plan: &mut Plan, header: &Candidate, rest: Head<'_>) {
        let head = self.rows_under(Table::on_trial(header), rest.below(header.length));
        let survey = survey(header, head.values);
        let sums = recipes::learn(header, &survey, self.choices);
        let audit = Audit::new(header, &sums, &survey, self.choices);

        if let Some(refusal) = self.refusal_of_table(header, &survey, &audit, rest) {
            plan.body = Body::Refused(refusal);
            if audit.proposal.has_scores() {
                plan.proposal = Some(audit.proposal);
            } else {
                plan.hints
                    .push(audit.column_list.unwrap_or(OWN_SCORES.into()));
            }
            return;
        }

        let date_order = dates::order(&header.roles, &survey);
        let taken = if header.length == 0 {
            Topic::Letters
        } else {
            Topic::Header
        };
        plan.remark(Remark::new(taken, [header.summary()]));
        if let Some(guess) = dates::guess(date_order, &header.roles, &survey) {
            plan.remark(guess);
        }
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
                plan.remark(Remark::new(topic, titles));
            }
        }
        let conditions = header.roles.conditions.iter();
        let decimal_columns = conditions
            .filter(|(column, test)| test.finds_decimals(survey.filled(*column)))
            .map(|&(column, _)| column)
            .collect();
        let findings = Findings {
            decimal_columns,
            least_score: survey.least_score,
            sums_of_rows: head.sums,
            watched: audit.watched,
            sums,
            date_order,
        };
        plan.body = Body::Table(Rc::new(Table::new(header, findings)));
        plan.proposal = Some(audit.proposal);
        plan.hints.extend(audit.column_list);
    }

    /// Returns why the values below the `header` at the start of `rest` are not the games that it says, if they are not.
    fn refusal_of_table(
        self,
        header: &Candidate,
        survey: &Survey,
        audit: &Audit,
        rest: Head<'_>,
    ) -> Option<Refusal> {
        let fault = |column, cause| {
            let cells = rest.rows(header.separator).next().map(|row| row.cells);
            BadRow::new(cells.map_or(0, |cells| cells.offset(column)), cause)
        };
        let titles = header.titles.clone();
        let (kind, fault) = if let Some(column) = audit.with_handicap {
            let cause = "these games differ from an earlier or a later series by one number in each row, \
                so they look like the same games with a handicap";
            (Refused::Header(titles), fault(column, cause))
        } else if let Some(column) = audit.scores_as_balls {
            let cause = "these columns have no known titles of games, but hold scores";
            (Refused::Header(titles), fault(column, cause))
        } else {
            let cause =
                "most rows have more than 300 in this column, so these are totals, and not games";
            let column = column_of_totals(header, survey)?;
            (Refused::Totals(titles), fault(column, cause))
        };
        Some(Refusal { kind, fault })
    }

    /// Whether the `header` at the start of `rest` can be planned without the rest of its head. Titles of balls or
    /// frames can, once they are known to be no mere heading. Bare numbers may head scores as well, and `--where`
    /// needs the head to read dates.
    pub(super) fn says_enough(self, header: &Candidate, rest: Head<'_>) -> bool {
        let is_bare =
            |column: usize| matches!(Column::of(&header.titles[column]), Column::Number(_));
        header.length > 0
            && header.roles.layout.has_balls()
            && !header.roles.games().into_iter().all(is_bare)
            && header.roles.compared_dates().next().is_none()
            && (!header.may_be_heading || self.has_games_below(header, rest))
    }

    /// Whether the table whose `header` starts `rest` has a row with games there.
    fn has_games_below(self, header: &Candidate, rest: Head<'_>) -> bool {
        let head = self.rows_under(Table::on_trial(header), rest.below(header.length));
        head.has_games
    }
}

/// Returns the `header`'s only score, if it is too high for a game in several rows, and in most.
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

/// Surveys the `values` below a `header`.
fn survey(header: &Candidate, values: Values) -> Survey {
    let games = if header.roles.layout.has_balls() {
        Vec::new()
    } else {
        header.roles.games()
    };
    Survey::new(header.titles.clone(), values, &games)
}
