//! Accounts for the columns that a header leaves unread or in doubt, and proposes flags for them.

use super::likely::LikeScores;
use super::survey::{Holds, Survey, has_digit};
use crate::read::entry::Night;
use crate::read::row::buffers::Buffers;
use crate::read::table::Watch;
use crate::read::table::choices::Choices;
use crate::read::table::columns::{Column, Role};
use crate::read::table::condition::Test;
use crate::read::table::header::Candidate;
use crate::read::table::proposal::{MAX_SIDES, Proposal, Side};
use crate::read::table::roles::{Layout, Roles, Series};
use crate::read::table::score_cell::whole_number;
use crate::read::table::sums::{Sum, has_parts};
use common::internal::cli::{Hint, unguarded};
use std::collections::HashMap;

/// What the values in a head say against the reading that its header gives.
#[derive(Default)]
pub struct Audit {
    /// The unread columns that each row is looked at in.
    pub watched: Vec<(usize, Watch)>,
    /// Columns like scores that are not read, and are probably no games: an average, say.
    pub unread: Vec<usize>,
    /// Columns like scores that are not read, and are numbered or untitled as games are.
    pub missed_games: Vec<usize>,
    /// A column of text between two series, which may name a second bowler.
    pub second_name: Option<usize>,
    /// The first column of a series that is another's games with a handicap.
    pub with_handicap: Option<usize>,
    /// The first column of balls or frames, if those hold whole games' scores.
    pub scores_as_balls: Option<usize>,
    /// The likeliest column of names, if the header has none.
    pub name: Option<usize>,
    /// The flags that answer all of these doubts.
    pub proposal: Proposal,
    /// The columns for the user to choose from, where the games are in doubt and the sheet does not show them.
    pub column_list: Option<Hint>,
}

impl Audit {
    pub fn new(header: &Candidate, sums: &[Vec<Sum>], survey: &Survey, choices: &Choices) -> Self {
        let roles = &header.roles;
        let mut is_taken = roles.taken(header.titles.len());
        for sum in sums.iter().flatten() {
            is_taken[sum.column] = true;
            // A column like scores that only its numbers make a handicap is still named as unread.
            let is_sure = |&column: &usize| {
                survey.holds[column] != Holds::Scores
                    || Column::of(&survey.titles[column]) == Column::Handicap
            };
            if let Some(column) = sum.recipes[0].handicap.column().filter(is_sure) {
                is_taken[column] = true;
            }
        }
        let mut audit = Self {
            proposal: survey.proposal(),
            ..Self::default()
        };
        if roles.layout.has_balls() {
            audit.check_balls(roles, survey);
        } else {
            audit.check_scores(roles, survey, &is_taken, choices);
        }
        if !roles.has_names() {
            audit.find_name(roles, survey, &is_taken);
        } else if !choices.has(Role::Name) {
            audit.proposal.set(Role::Name, &roles.names);
        }
        if audit.second_name.is_none() {
            let name = roles.names.first().copied().or(audit.name);
            audit.second_name = name.and_then(|name| name_among_games(name, roles, survey));
        }
        let words = roles
            .attendance
            .iter()
            .map(|&(column, _)| (column, Watch::Words));
        let unread = (0..is_taken.len()).filter(|&column| !is_taken[column]);
        let others =
            unread.filter_map(|column| Some((column, watch(column, roles, survey, choices)?)));
        audit.watched = words.chain(others).collect();
        audit
    }

    fn find_name(&mut self, roles: &Roles, survey: &Survey, is_taken: &[bool]) {
        self.name = survey.likeliest_name(|&column| {
            !is_taken[column]
                && self.second_name.is_none_or(|second| column < second)
                && Column::of(&survey.titles[column]).may_hold_names()
                && roles.conditions.iter().all(|&(tested, _)| tested != column)
                && roles
                    .date
                    .is_none_or(|date| differs_on_a_date(column, date, survey))
        });
        self.proposal.set(Role::Name, self.name.as_slice());
    }

    /// Numbered columns are taken for balls or frames, but most of those cannot reach 100.
    fn check_balls(&mut self, roles: &Roles, survey: &Survey) {
        let columns = roles.layout.columns();
        let has_hundreds = |&&column: &&usize| {
            survey
                .filled(column)
                .any(|cell| whole_number(cell) >= Some(100))
        };
        if survey.holds[columns[0]] == Holds::Scores
            && 2 * columns.iter().filter(has_hundreds).count() > columns.len()
        {
            self.scores_as_balls = Some(columns[0]);
            let like_scores = LikeScores::new(survey, |_| true);
            self.propose(like_scores.games(), &like_scores);
        }
    }

    /// Accounts for the unread columns of a table of scores, and looks for read ones that are not the bowler's games.
    fn check_scores(
        &mut self,
        roles: &Roles,
        survey: &Survey,
        is_taken: &[bool],
        choices: &Choices,
    ) {
        if choices.has_scores() {
            self.unread = survey
                .holding(Holds::Scores)
                .filter(|&column| !is_taken[column])
                .collect();
            if let Layout::Scores(series) = &roles.layout {
                self.second_name = other_sides(series, survey, is_taken)
                    .first()
                    .and_then(|side| side.name);
            }
            return;
        }
        let like_scores = LikeScores::new(survey, |&column| !is_taken[column]);
        let may_be_game = |&&column: &&usize| {
            survey.is_titled_as_game(column) && !like_scores.is_explained(column)
        };
        (self.missed_games, self.unread) = like_scores.all.iter().partition(may_be_game);
        match (&roles.layout, roles.score) {
            (Layout::Scores(series), _) => self.check_series(series, &like_scores, is_taken),
            (_, Some(score)) => self.check_lone_score(score, roles, &like_scores),
            _ => {}
        }
    }

    /// Proposes these `scores`, or lists the columns `like_scores` if the sheet shows none.
    fn propose(&mut self, scores: Option<Vec<usize>>, like_scores: &LikeScores<'_>) {
        match scores {
            Some(scores) => self.proposal.set(Role::Score, &scores),
            None => self.column_list = like_scores.column_list(),
        }
    }

    /// Looks among `all` the series for a second bowler's, and for games with a handicap.
    fn check_series(&mut self, all: &[Series], like_scores: &LikeScores<'_>, is_taken: &[bool]) {
        let survey = like_scores.survey;
        self.proposal.other_sides = other_sides(all, survey, is_taken);
        self.second_name = self.proposal.other_sides.first().and_then(|side| side.name);
        let end = self.second_name.unwrap_or(usize::MAX);
        let own = &all[..all.partition_point(|series| series.games[0] < end)];

        // The games with a handicap follow each series, or else all of them.
        let neighbours = own.iter().zip(&own[1..]);
        let halves = own.iter().zip(&own[own.len().div_ceil(2)..]);
        let mut higher: Vec<_> = neighbours
            .chain(halves)
            .filter_map(|(a, b)| with_handicap(&a.games, &b.games, survey))
            .collect();
        higher.sort_unstable();
        self.with_handicap = higher.first().copied();

        let has_other_games = self.second_name.is_some() || self.with_handicap.is_some();
        if has_other_games || !self.missed_games.is_empty() {
            let scratch = own
                .iter()
                .filter(|series| higher.binary_search(&series.games[0]).is_err());
            let games: Vec<_> = scratch.flat_map(|series| series.games.clone()).collect();
            let missed =
                &self.missed_games[..self.missed_games.partition_point(|&column| column < end)];
            let more = like_scores.with_more_games(games.clone(), missed);
            self.propose(more.or(has_other_games.then_some(games)), like_scores);
        }
    }

    /// Looks for the games beside a table's only `score`, which may be their sum.
    fn check_lone_score(&mut self, score: usize, roles: &Roles, like_scores: &LikeScores<'_>) {
        let survey = like_scores.survey;
        if has_running_totals(roles, survey) {
            self.unread.append(&mut self.missed_games);
        }
        let is_sum_of_parts =
            roles.is_total && survey.values.sample().any(|cells| has_parts(cells, score));
        if is_sum_of_parts
            || survey.holds[score] != Holds::Scores
            || like_scores.is_explained(score)
        {
            if is_sum_of_parts
                && !roles.has_names()
                && let Some(bowlers) = like_scores.bowlers()
            {
                self.proposal.set(Role::Bowlers, &bowlers);
            } else if is_sum_of_parts || !self.missed_games.is_empty() {
                self.propose(like_scores.games(), like_scores);
            }
        } else if !self.missed_games.is_empty() {
            self.propose(
                like_scores.with_more_games(vec![score], &self.missed_games),
                like_scores,
            );
        }
    }
}

/// Returns the series that stand after a column of text, which may name another bowler. `all` has those of the whole row.
fn other_sides(all: &[Series], survey: &Survey, is_taken: &[bool]) -> Vec<Side> {
    let text_between = |left: &Series, right: &Series| {
        let between = left.last_column() + 1..right.games[0];
        between
            .filter(|&column| !is_taken[column] && survey.holds[column] == Holds::Text)
            .collect::<Vec<_>>()
    };
    let sides = all.chunk_by(|left, right| text_between(left, right).is_empty());
    let sides: Vec<_> = sides.take(MAX_SIDES).collect();
    let side = |pair: &[&[Series]]| {
        let text = text_between(&pair[0][pair[0].len() - 1], &pair[1][0]);
        Side {
            name: survey.likeliest_name(|column| text.binary_search(column).is_ok()),
            scores: pair[1]
                .iter()
                .flat_map(|series| series.games.clone())
                .collect(),
        }
    };
    sides.windows(2).map(side).collect()
}

/// Returns a column between two games of a series that holds names as the column `name` does, if there is one.
fn name_among_games(name: usize, roles: &Roles, survey: &Survey) -> Option<usize> {
    let [first, .., last] = roles.series_games()[..] else {
        return None;
    };
    survey
        .names_like(name)
        .into_iter()
        .find(|column| (first..last).contains(column))
}

/// Whether a `column` has two values on one night, or one in a row without a `date`. A bowler's own log has one centre for each night.
fn differs_on_a_date(column: usize, date: usize, survey: &Survey) -> bool {
    let mut values = HashMap::new();
    let mut buffers = Buffers::default();
    survey.values.by_row(column).any(|(row, value)| {
        let text = unguarded(survey.values.get(row, date));
        Night::of(text, buffers.date(text, None))
            .is_none_or(|night| *values.entry(night).or_insert(value) != value)
    })
}

/// Beside `Frame10Score`, the numbered columns are that game's running totals.
fn has_running_totals(roles: &Roles, survey: &Survey) -> bool {
    roles
        .score
        .is_some_and(|score| has_digit(&survey.titles[score]))
}

/// Returns what a `column` without a role is watched for, if anything.
fn watch(column: usize, roles: &Roles, survey: &Survey, choices: &Choices) -> Option<Watch> {
    let mut conditions = roles.conditions.iter();
    if conditions
        .any(|(tested, test)| *tested == column && matches!(test, Test::Is(_) | Test::IsOn(_)))
    {
        // The user has asked for what stands there.
        return None;
    }
    // A choice of the scores speaks for other families, but not for a game of theirs that nobody could see yet.
    let is_kin = || {
        roles
            .games()
            .into_iter()
            .any(|game| survey.are_kin(game, column))
    };
    let may_be_game = || {
        survey.is_titled_as_game(column)
            && !has_running_totals(roles, survey)
            && (!choices.has_scores() || is_kin())
    };
    Some(match survey.holds[column] {
        _ if roles.layout.has_balls() => Watch::Words,
        Holds::Scores => Watch::Words,
        Holds::Nothing if may_be_game() => Watch::LateGames,
        _ => Watch::Scores,
    })
}

/// Returns the first column of the higher of two runs of games, if in each row its games are above the other's by
/// one number.
fn with_handicap(first: &[usize], second: &[usize], survey: &Survey) -> Option<usize> {
    if first.len() != second.len() {
        return None;
    }
    let mut handicaps = Vec::new();
    let mut is_written = false;
    for cells in survey.values.sample() {
        let score = |column| {
            whole_number(cells.get(column))
                .filter(|&score| score > 0)
                .map(i32::from)
        };
        let pairs = first.iter().zip(second);
        let differences: Vec<_> = pairs
            .filter_map(|(&a, &b)| Some(score(b)? - score(a)?))
            .collect();
        match differences[..] {
            [] | [_] => {}
            [difference, ..] if differences.iter().all(|&other| other == difference) => {
                handicaps.push(difference);
                // One row shows a handicap only if the number stands in it too.
                is_written |= cells
                    .iter()
                    .any(|cell| whole_number(cell).map(i32::from) == Some(difference.abs()));
            }
            _ => return None,
        }
    }
    if handicaps.len() < 2 && !is_written {
        return None;
    }
    let is_second_higher = handicaps.iter().any(|&handicap| handicap > 0);
    let is_first_higher = handicaps.iter().any(|&handicap| handicap < 0);
    match (is_first_higher, is_second_higher) {
        (true, false) => Some(first[0]),
        (false, true) => Some(second[0]),
        _ => None,
    }
}
