//! Accounts for the columns that a header leaves unread or in doubt, and proposes flags for them.

use super::flags::Flags;
use super::survey::{Holds, Survey, has_digit};
use crate::read::table::choices::Choices;
use crate::read::table::columns::Role;
use crate::read::table::header::{Header, Layout, Series};
use crate::read::table::score_cell::whole_number;
use crate::read::table::sums::first_part;
use std::ops::Range;

/// What the values in a head say against the reading that its header gives.
#[derive(Default)]
pub struct Audit {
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
    /// The columns that a lone total is the sum of.
    pub parts: Vec<usize>,
    /// The columns after the last title, unless the head has shown games there. A later row may.
    pub past_last_title: Range<usize>,
    /// The columns that are likelier the scores than those that the header gives.
    scores: Option<Vec<usize>>,
}

impl Audit {
    pub fn new(header: &Header, survey: &Survey<'_>, choices: &Choices) -> Self {
        let name = survey.likeliest_name(|column| header.maybe_names.binary_search(column).is_ok());
        let mut audit = Self {
            name,
            ..Self::default()
        };
        if header.layout.has_balls() {
            return audit;
        }
        let is_used = header.used_columns();
        audit.unread = survey
            .holding(Holds::Scores)
            .filter(|&column| !is_used[column])
            .collect();
        if choices
            .columns
            .iter()
            .any(|choice| choice.role == Role::Score)
        {
            return audit;
        }
        let may_be_game =
            |&column: &usize| survey.titles[column].is_empty() || has_digit(&survey.titles[column]);
        let (games, others) = audit.unread.iter().copied().partition(may_be_game);
        audit.missed_games = games;
        audit.unread = others;
        if audit.missed_games.is_empty() {
            let is_taken = |column: &usize| is_used[*column] || !survey.titles[*column].is_empty();
            let last_taken = (0..is_used.len()).rfind(is_taken).unwrap_or(0);
            audit.past_last_title = last_taken + 1..is_used.len();
        }
        match (&header.layout, header.score) {
            (Layout::Scores(series), _) => audit.check_series(series, survey, &is_used),
            (_, Some(score)) => audit.check_lone_score(score, header, survey),
            _ => {}
        }
        audit
    }

    fn check_series(&mut self, all: &[Series], survey: &Survey<'_>, is_used: &[bool]) {
        self.second_name = all.windows(2).find_map(|pair| {
            let mut between = pair[0].last_column() + 1..pair[1].games[0];
            between.find(|&column| !is_used[column] && survey.holds[column] == Holds::Text)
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
            self.scores = Some(scores);
        }
    }

    fn check_lone_score(&mut self, score: usize, header: &Header, survey: &Survey<'_>) {
        // Beside `Frame10Score`, the numbered columns are that game's running totals.
        if has_digit(&survey.titles[score]) {
            self.unread.append(&mut self.missed_games);
        }
        if header.is_total
            && let Some(first) = survey
                .rows
                .iter()
                .find_map(|row| first_part(&row.cells, score))
        {
            self.parts = (first..score).collect();
        }
        let is_sum = !self.parts.is_empty() || survey.holds[score] != Holds::Scores;
        let mut scores = match survey.largest_family() {
            Some(family) if !self.missed_games.is_empty() => family,
            _ if !self.parts.is_empty() => self.parts.clone(),
            _ => self.missed_games.clone(),
        };
        if !scores.is_empty() {
            if !is_sum {
                scores.push(score);
                scores.sort_unstable();
                scores.dedup();
            }
            self.scores = Some(scores);
        }
    }

    /// The flags that answer all of it, with those that the user has given.
    pub fn flags<'a>(&self, survey: &'a Survey<'_>, choices: &Choices) -> Flags<'a> {
        let mut flags = Flags::new(&survey.titles, &choices.columns);
        if let Some(name) = self.name {
            flags.set(Role::Name, &[name]);
        }
        if let Some(scores) = &self.scores {
            flags.set(Role::Score, scores);
        }
        flags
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
