//! Compares a table's header row with the values below it, to find columns that may hold games or
//! names but are not read.

use super::dates;
use super::explained::Explanation;
use super::likely_games::LikeScores;
use super::survey::{Holds, Survey, has_digit};
use crate::read::entry::word::is_average_or_handicap;
use crate::read::entry::{DateReading, Night};
use crate::read::row::buffers::Buffers;
use crate::read::table::choices::Choices;
use crate::read::table::columns::{Column, Role};
use crate::read::table::proposal::Proposal;
use crate::read::table::roles::{Layout, Roles};
use crate::read::table::score_cell::whole_number;
use std::cell::LazyCell;
use std::collections::HashMap;
use tooling::cli::unguarded;

/// The results of checking a table's header row against its values: columns that are not read but
/// may hold games or names, and the flags that would read them.
#[derive(Default)]
pub struct Audit {
    /// The columns that are not read: they hold no name, date or game, and no sum or handicap that
    /// is checked.
    pub unused: Vec<usize>,
    /// The columns that are not read and whose numbers look like scores, but whose titles do not
    /// suggest games. A note lists them. Columns titled as an average or a handicap are not
    /// included.
    pub unread: Vec<usize>,
    /// The columns that are not read although they probably hold games: their numbers look like
    /// scores, and their titles have a digit or are empty.
    pub missed_games: Vec<usize>,
    /// A column of text that may name a second bowler in each row.
    pub second_name: Option<usize>,
    /// The index of the first mislabelled column, if the titles say that the columns hold balls or
    /// frames, but the values are scores of whole games.
    pub scores_as_balls: Option<usize>,
    /// The column most likely to hold the bowlers' names, if no title says which does.
    pub name: Option<usize>,
    /// Whether the games may be in other columns than those that are read.
    pub are_games_in_doubt: bool,
    /// The `--column` flags to suggest, if the sheet shows clearly how it should be read.
    pub proposal: Option<Proposal>,
}

impl Audit {
    pub fn new(
        roles: &Roles,
        survey: &Survey,
        explanation: &Explanation,
        choices: &Choices,
    ) -> Self {
        let mut audit = Self {
            unused: unused_columns(roles, survey, explanation),
            ..Self::default()
        };
        if roles.layout.has_balls() {
            audit.scores_as_balls = scores_as_balls(roles, survey);
        } else {
            audit.sort_unread_scores(roles, survey, explanation, choices);
        }
        if !roles.has_names() {
            audit.name = audit.find_name(roles, survey);
        }
        if let Layout::Scores(series) = &roles.layout {
            let runs: Vec<_> = series.iter().map(|series| &series.games[..]).collect();
            let name = roles.names.first().copied().or(audit.name);
            audit.second_name =
                survey.second_bowler(&runs, name, |&column| audit.is_unused(column));
        }

        let has_unknown_games =
            audit.has_unknown_games(roles, survey, explanation) && !choices.has_scores();
        audit.are_games_in_doubt =
            has_unknown_games || !audit.missed_games.is_empty() || audit.second_name.is_some();
        if has_unknown_games {
            audit.proposal = audit.propose_games(roles, survey);
        } else if !audit.are_games_in_doubt {
            audit.proposal = audit.propose_name(survey);
        }
        audit
    }

    /// Returns whether the values contradict what the header row says about where the games are.
    /// For example, the column titled `Score` may be the sum of other columns, or the columns
    /// titled as frames may hold whole scores.
    fn has_unknown_games(&self, roles: &Roles, survey: &Survey, explanation: &Explanation) -> bool {
        let has_missed_games = !self.missed_games.is_empty();
        match (&roles.layout, roles.score) {
            (Layout::Score, Some(score)) => {
                explanation.explained.contains(&score)
                    || (survey.holds[score] != Holds::Scores && has_missed_games)
            }
            (Layout::Scores(_), _) => {
                has_missed_games && roles.has_numbers_as_titles(&survey.titles)
            }
            _ => self.scores_as_balls.is_some(),
        }
    }

    fn is_unused(&self, column: usize) -> bool {
        self.unused.binary_search(&column).is_ok()
    }

    /// Finds the columns that are not read but whose numbers look like scores. Those that are
    /// probably games are stored in `self.missed_games`, and the others in `self.unread`.
    fn sort_unread_scores(
        &mut self,
        roles: &Roles,
        survey: &Survey,
        explanation: &Explanation,
        choices: &Choices,
    ) {
        // If the score has a title such as `Frame10Score`, the other numbered columns are running
        // totals and not games.
        let has_running_totals = roles
            .score
            .is_some_and(|score| has_digit(&survey.titles[score]));
        let may_be_game = |&column: &usize| {
            !choices.has_scores()
                && !has_running_totals
                && survey.holds[column] == Holds::Scores
                && survey.is_titled_as_game(column)
                && !explanation.explained.contains(&column)
        };
        let like_scores = self.unused.iter().copied().filter(|&column| {
            survey.holds[column] == Holds::Scores || survey.may_hide_games(column)
        });
        (self.missed_games, self.unread) = like_scores.partition(may_be_game);
        self.unread
            .retain(|&column| !is_average_or_handicap(&survey.titles[column]));
    }

    fn find_name(&self, roles: &Roles, survey: &Survey) -> Option<usize> {
        let reading = LazyCell::new(|| dates::reading_of(roles.date, survey));
        survey.likeliest_name(|&column| {
            self.is_unused(column)
                && Column::of(&survey.titles[column]).may_hold_names()
                && roles.conditions.iter().all(|&(tested, _)| tested != column)
                && roles
                    .date
                    .is_none_or(|date| differs_on_a_date(column, date, *reading, survey))
        })
    }

    /// Suggests a `--column name=` flag for the column that most likely holds the bowlers' names.
    /// The suggestion is empty if there is no such column. Returns `None` if the column might mix
    /// up different bowlers, for example because it has only surnames.
    fn propose_name(&self, survey: &Survey) -> Option<Proposal> {
        let is_clear = self
            .name
            .is_none_or(|name| survey.tells_bowlers_apart(name));
        is_clear.then(|| survey.proposal().with(Role::Name, self.name.as_slice()))
    }

    /// Suggests which columns hold the games from their values alone, ignoring what the titles
    /// seemed to say.
    fn propose_games(&self, roles: &Roles, survey: &Survey) -> Option<Proposal> {
        let proposal = self.propose_name(survey)?.with(Role::Name, &roles.names);
        let games = roles.layout.columns();
        let is_free = |column: &usize| self.is_unused(*column) || games.contains(column);
        LikeScores::new(survey, &Explanation::of(survey), is_free).propose(proposal)
    }
}

/// Returns the columns that are not read: they hold no name, date or game, and no sum or handicap
/// that is checked.
fn unused_columns(roles: &Roles, survey: &Survey, explanation: &Explanation) -> Vec<usize> {
    let mut is_used = roles.taken(survey.titles.len());
    for sum in explanation.sums.iter().flatten() {
        is_used[sum.column] = true;
        // A column that looks like scores could be a game, even if it fits as a handicap. Unless
        // its title says that it is a handicap, it is still reported as unread.
        let is_sure = |&column: &usize| {
            survey.holds[column] != Holds::Scores
                || Column::of(&survey.titles[column]) == Column::Handicap
        };
        if let Some(column) = sum.recipes[0].handicap.column().filter(is_sure) {
            is_used[column] = true;
        }
    }
    (0..is_used.len())
        .filter(|&column| !is_used[column])
        .collect()
}

/// Detects columns that are titled as balls or frames, but hold the scores of whole games, since
/// most of them contain a number of 100 or more. Returns the index of the first such column.
fn scores_as_balls(roles: &Roles, survey: &Survey) -> Option<usize> {
    let columns = roles.layout.columns();
    let has_hundreds = |&&column: &&usize| {
        survey
            .filled(column)
            .any(|cell| whole_number(cell) >= Some(100))
    };
    let are_scores = survey.holds[columns[0]] == Holds::Scores
        && 2 * columns.iter().filter(has_hundreds).count() > columns.len();
    are_scores.then_some(columns[0])
}

/// Returns whether `column` has two different values for the same day in the column `date`, or a
/// value in a row without a date.
///
/// This tells a column of bowlers' names from other text. For example, a column with the bowling
/// centre has only one value for each day.
fn differs_on_a_date(column: usize, date: usize, reading: DateReading, survey: &Survey) -> bool {
    let mut values = HashMap::new();
    let mut buffers = Buffers::default();
    survey.values.by_row(column).any(|(row, value)| {
        let text = unguarded(survey.values.get(row, date));
        Night::of(text, buffers.date(text, reading))
            .is_none_or(|night| *values.entry(night).or_insert(value) != value)
    })
}
