//! Accounts for the columns that a header leaves unread or in doubt, and proposes flags for them.

use super::survey::{Holds, Survey, has_digit};
use crate::read::entry::{Date, Night};
use crate::read::table::Watch;
use crate::read::table::choices::Choices;
use crate::read::table::columns::{Column, Role};
use crate::read::table::condition::Test;
use crate::read::table::header::Candidate;
use crate::read::table::proposal::{MAX_SIDES, Proposal, Side};
use crate::read::table::roles::{Layout, Roles, Series};
use crate::read::table::score_cell::whole_number;
use crate::read::table::sums::{Sum, first_part};
use common::internal::cli::unguarded;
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
            audit.unread = survey
                .holding(Holds::Scores)
                .filter(|&column| !is_taken[column])
                .collect();
            if !choices.has(Role::Score) && !choices.has(Role::Bowlers) {
                audit.find_games(roles, survey, &is_taken);
            }
        }
        if !roles.has_names() {
            audit.find_name(roles, survey, &is_taken);
        } else if !choices.has(Role::Name) {
            audit.proposal.set(Role::Name, &roles.names);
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
            && let Some(scores) = survey.largest_family()
        {
            self.scores_as_balls = Some(columns[0]);
            self.proposal.set(Role::Score, &scores);
        }
    }

    /// Looks for games among the unread columns, and for columns that are read and are none.
    fn find_games(&mut self, roles: &Roles, survey: &Survey, is_taken: &[bool]) {
        let unread = self.unread.iter().copied();
        (self.missed_games, self.unread) =
            unread.partition(|&column| survey.is_titled_as_game(column));
        match (&roles.layout, roles.score) {
            (Layout::Scores(series), _) => self.check_series(series, survey, is_taken),
            (_, Some(score)) => self.check_lone_score(score, roles, survey),
            _ => {}
        }
    }

    fn check_series(&mut self, all: &[Series], survey: &Survey, is_taken: &[bool]) {
        self.excuse_games_with_handicap(all, survey);
        let name_between = |left: &Series, right: &Series| {
            let between = left.last_column() + 1..right.games[0];
            survey.likeliest_name(|column| between.contains(column) && !is_taken[*column])
        };
        let has_no_text_between = |left: &Series, right: &Series| {
            let mut between = left.last_column() + 1..right.games[0];
            between.all(|column| is_taken[column] || survey.holds[column] != Holds::Text)
        };
        let sides: Vec<_> = all.chunk_by(has_no_text_between).take(MAX_SIDES).collect();
        for pair in sides.windows(2) {
            self.proposal.other_sides.push(Side {
                name: name_between(&pair[0][pair[0].len() - 1], &pair[1][0]),
                scores: pair[1]
                    .iter()
                    .flat_map(|series| series.games.clone())
                    .collect(),
            });
        }
        self.second_name = self.proposal.other_sides.first().and_then(|side| side.name);
        let end = self.second_name.unwrap_or(usize::MAX);
        let own = sides[0];

        // The games with a handicap follow each series, or else all of them.
        let neighbours = own.iter().zip(&own[1..]);
        let halves = own.iter().zip(&own[own.len().div_ceil(2)..]);
        let mut higher: Vec<_> = neighbours
            .chain(halves)
            .filter_map(|(a, b)| with_handicap(&a.games, &b.games, survey))
            .collect();
        higher.sort_unstable();
        self.with_handicap = higher.first().copied();

        if self.second_name.is_some()
            || self.with_handicap.is_some()
            || !self.missed_games.is_empty()
        {
            let scratch = own
                .iter()
                .filter(|series| higher.binary_search(&series.games[0]).is_err());
            let missed = self.missed_games.iter().filter(|&&column| column < end);
            let mut scores: Vec<_> = scratch
                .flat_map(|series| &series.games)
                .chain(missed)
                .copied()
                .collect();
            scores.sort_unstable();
            self.proposal.set(Role::Score, &scores);
        }
    }

    /// Excuses the columns that are a series' games with one number added in each row.
    fn excuse_games_with_handicap(&mut self, all: &[Series], survey: &Survey) {
        let mut missed = Vec::new();
        // Each column belongs to the last series that starts before it.
        let series_of = |&column: &usize| {
            all.partition_point(|series| series.games[0] < column)
                .saturating_sub(1)
        };
        for columns in self
            .missed_games
            .chunk_by(|left, right| series_of(left) == series_of(right))
        {
            let mut games = all[series_of(&columns[0])].games.clone();
            games.retain(|&game| survey.holds[game] != Holds::Nothing);
            if with_handicap(&games, columns, survey) == Some(columns[0]) {
                self.unread.extend(columns);
            } else {
                missed.extend(columns);
            }
        }
        self.missed_games = missed;
    }

    fn check_lone_score(&mut self, score: usize, roles: &Roles, survey: &Survey) {
        if has_running_totals(roles, survey) {
            self.unread.append(&mut self.missed_games);
        }
        let first = survey
            .rows
            .iter()
            .find_map(|row| first_part(&row.cells, score));
        // The columns that a lone total is the sum of.
        let parts = match first {
            Some(first) if roles.is_total => (first..score).collect(),
            _ => Vec::new(),
        };
        let is_sum = !parts.is_empty() || survey.holds[score] != Holds::Scores;
        let mut scores = match survey.largest_family() {
            Some(family) if !self.missed_games.is_empty() => family,
            _ if !parts.is_empty() => parts,
            _ => self.missed_games.clone(),
        };
        if !scores.is_empty() {
            if !is_sum {
                scores.push(score);
                scores.sort_unstable();
                scores.dedup();
            }
            self.proposal.set(Role::Score, &scores);
        }
    }
}

/// Whether a `column` has two values on one night, or one in a row without a `date`. A bowler's own log has one centre for each night.
fn differs_on_a_date(column: usize, date: usize, survey: &Survey) -> bool {
    let mut values = HashMap::new();
    survey.rows.iter().any(|row| {
        let text = unguarded(row.cells.get(date));
        let value = row.cells.get(column);
        match Night::of(text, Date::parse(text, None)) {
            _ if value.is_empty() => false,
            Some(night) => *values.entry(night).or_insert(value) != value,
            None => true,
        }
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
    let may_be_game = survey.is_titled_as_game(column)
        && !choices.has(Role::Score)
        && !has_running_totals(roles, survey);
    Some(match survey.holds[column] {
        _ if roles.layout.has_balls() => Watch::Words,
        Holds::Scores => Watch::Words,
        Holds::Nothing if may_be_game => Watch::LateGames,
        _ => Watch::Scores,
    })
}

/// Returns the first column of the higher of two runs of games, if in each row its games are above the other's by
/// one number.
pub fn with_handicap(first: &[usize], second: &[usize], survey: &Survey) -> Option<usize> {
    if first.len() != second.len() {
        return None;
    }
    let mut handicaps = Vec::new();
    let mut is_written = false;
    for row in &survey.rows {
        let score = |column| {
            whole_number(row.cells.get(column))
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
                is_written |= row
                    .cells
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
