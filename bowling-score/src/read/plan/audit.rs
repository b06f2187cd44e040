//! Accounts for the columns that a header leaves unread or in doubt, and proposes flags for them.

use super::proposal::Proposal;
use super::survey::{Holds, Survey, has_digit};
use crate::read::table::choices::Choices;
use crate::read::table::columns::{Column, Role};
use crate::read::table::header::Candidate;
use crate::read::table::roles::{Layout, Roles, Series, Use, Watch};
use crate::read::table::score_cell::whole_number;
use crate::read::table::sums::{Sum, first_part};

/// What the values in a head say against the reading that its header gives.
#[derive(Default)]
pub struct Audit {
    /// What each column is for.
    pub uses: Vec<Use>,
    /// Columns like scores that are not read, and are probably no games: an average, say.
    pub unread: Vec<usize>,
    /// Columns like scores that are not read, and are numbered or untitled as games are.
    pub missed_games: Vec<usize>,
    /// A column of text between two series, which may name a second bowler.
    pub second_name: Option<usize>,
    /// The first column of a series that is another's games with a handicap.
    pub with_handicap: Option<usize>,
    /// The likeliest column of names, if the header has none.
    pub name: Option<usize>,
    /// The flags that answer all of it.
    pub proposal: Proposal,
}

impl Audit {
    pub fn new(
        header: &Candidate,
        sums: &[Vec<Sum>],
        survey: &Survey<'_>,
        choices: &Choices,
    ) -> Self {
        let roles = &header.roles;
        let mut uses = roles.uses(header.titles.len());
        for sum in sums.iter().flatten() {
            for column in [sum.column]
                .into_iter()
                .chain(sum.recipes[0].handicap.column())
            {
                uses[column].get_or_insert(Use::Sum);
            }
        }
        let mut audit = Self {
            proposal: Proposal::new(&header.titles),
            ..Self::default()
        };
        if roles.names.is_empty() {
            audit.find_name(roles, survey, &uses);
        }
        if !roles.layout.has_balls() {
            audit.unread = survey
                .holding(Holds::Scores)
                .filter(|&column| uses[column].is_none())
                .collect();
            if !choices.has(Role::Score) {
                audit.find_games(roles, survey, &mut uses);
            }
        }
        audit.uses = uses
            .into_iter()
            .map(|used| used.unwrap_or(Use::Ignored))
            .collect();
        audit
    }

    fn find_name(&mut self, roles: &Roles, survey: &Survey<'_>, uses: &[Option<Use>]) {
        self.name = survey.likeliest_name(|&column| {
            uses[column].is_none()
                && Column::of(&survey.titles[column]).may_hold_names()
                && roles.conditions.iter().all(|&(tested, _)| tested != column)
        });
        self.proposal.set(Role::Name, self.name.as_slice());
    }

    /// Looks for games among the unread columns, and for columns that are read and are none.
    fn find_games(&mut self, roles: &Roles, survey: &Survey<'_>, uses: &mut [Option<Use>]) {
        let may_be_game =
            |&column: &usize| survey.titles[column].is_empty() || has_digit(&survey.titles[column]);
        (self.missed_games, self.unread) = self.unread.iter().copied().partition(may_be_game);
        if self.missed_games.is_empty() {
            // A spreadsheet that saves a longer row makes the header longer too, with empty titles.
            for (used, title) in uses.iter_mut().zip(&survey.titles).rev() {
                if used.is_some() || !title.is_empty() {
                    break;
                }
                *used = Some(Use::Watched(Watch::LateGames));
            }
        }
        match (&roles.layout, roles.score) {
            (Layout::Scores(series), _) => self.check_series(series, survey, uses),
            (_, Some(score)) => self.check_lone_score(score, roles, survey),
            _ => {}
        }
    }

    fn check_series(&mut self, all: &[Series], survey: &Survey<'_>, uses: &[Option<Use>]) {
        self.second_name = all.windows(2).find_map(|pair| {
            let mut between = pair[0].last_column() + 1..pair[1].games[0];
            between.find(|&column| uses[column].is_none() && survey.holds[column] == Holds::Text)
        });
        let end = self.second_name.unwrap_or(usize::MAX);
        let own: Vec<_> = all
            .iter()
            .take_while(|series| series.games[0] < end)
            .collect();

        // The games with a handicap follow each series, or else all of them.
        let neighbours = own.iter().zip(&own[1..]);
        let halves = own.iter().zip(&own[own.len().div_ceil(2)..]);
        let mut higher: Vec<_> = neighbours
            .chain(halves)
            .filter_map(|(a, b)| with_handicap(a, b, survey))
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

    fn check_lone_score(&mut self, score: usize, roles: &Roles, survey: &Survey<'_>) {
        // Beside `Frame10Score`, the numbered columns are that game's running totals.
        if has_digit(&survey.titles[score]) {
            self.unread.append(&mut self.missed_games);
        }
        let first = survey
            .rows
            .iter()
            .find_map(|row| first_part(&row.cells, score));
        // The columns that a lone total is the sum of.
        let parts: Vec<_> = (first.filter(|_| roles.is_total).unwrap_or(score)..score).collect();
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

/// The first column of the higher of two series, if in each row its games are above the other's by
/// one number.
fn with_handicap(first: &Series, second: &Series, survey: &Survey<'_>) -> Option<usize> {
    if first.games.len() != second.games.len() {
        return None;
    }
    let mut handicaps = Vec::new();
    for row in &survey.rows {
        let score = |column| {
            whole_number(row.cells.get(column))
                .filter(|&score| score > 0)
                .map(i32::from)
        };
        let pairs = first.games.iter().zip(&second.games);
        let differences: Vec<_> = pairs
            .filter_map(|(&a, &b)| Some(score(b)? - score(a)?))
            .collect();
        match differences[..] {
            [] | [_] => {}
            [difference, ..] if differences.iter().all(|&other| other == difference) => {
                handicaps.push(difference)
            }
            _ => return None,
        }
    }
    let is_second_higher = handicaps.iter().any(|&handicap| handicap > 0);
    let is_first_higher = handicaps.iter().any(|&handicap| handicap < 0);
    match (is_first_higher, is_second_higher) {
        (true, false) => Some(first.games[0]),
        (false, true) => Some(second.games[0]),
        _ => None,
    }
}
