//! Says which of the columns like scores are games, as far as the sheet shows it. People paste a hint unread,
//! so wherever two readings are fair there is no answer here, and the user gets a list to choose from.

use super::explained::Explanation;
use super::survey::{Holds, Survey, has_digit};
use crate::notation::calendar::is_day;
use crate::read::entry::word::{Label, word};
use crate::read::table::column_name::last_number;
use crate::read::table::columns::{Column, Role};
use crate::read::table::proposal::Proposal;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

/// A higher number in a title is a percentage, a base or a year, and counts no games.
const LAST_GAME: u32 = 60;
/// The most words of a name that is looked for within another title.
const MAX_NAME_WORDS: usize = 4;

/// The columns that look like scores, have no role yet, and are not computed from others.
pub struct LikeScores<'a> {
    survey: &'a Survey,
    explanation: &'a Explanation,
    unexplained: Vec<usize>,
}

impl<'a> LikeScores<'a> {
    /// Collects such columns among those for which `is_free` is true.
    pub fn new(
        survey: &'a Survey,
        explanation: &'a Explanation,
        is_free: impl Fn(&usize) -> bool,
    ) -> Self {
        let unexplained = survey
            .holding(Holds::Scores)
            .filter(|column| is_free(column) && !explanation.explained.contains(column));
        Self {
            survey,
            explanation,
            unexplained: unexplained.collect(),
        }
    }

    /// Returns the `proposal` with the games of each row's bowler, or else with a column for each bowler.
    /// Returns `None` if the sheet shows neither.
    pub fn propose(&self, proposal: Proposal) -> Option<Proposal> {
        match self.games() {
            Some(games) => Some(proposal.with(Role::Score, &games)),
            None => Some(
                proposal
                    .without(Role::Name)
                    .with(Role::Bowlers, &self.bowlers()?),
            ),
        }
    }

    /// Returns the games of the row's bowler: the only family, or else the only column.
    fn games(&self) -> Option<Vec<usize>> {
        let games = self.only_family()?;
        // No known title groups these games, so each counts as a run of its own.
        let runs: Vec<_> = games.chunks(1).collect();
        let name = self.survey.likeliest_name(|_| true);
        let second = self.survey.second_bowler(&runs, name, |_| true);
        second.is_none().then_some(games)
    }

    /// Returns a column for each bowler, if the titles are different words and no column may hold the names.
    fn bowlers(&self) -> Option<Vec<usize>> {
        let survey = self.survey;
        let title = |column: usize| &survey.titles[column][..];
        let is_name = |column| {
            !title(column).is_empty()
                && !has_digit(title(column))
                && Label::of(title(column)) == Label::Other
        };
        let has_names = survey
            .holding(Holds::Text)
            .any(|column| Column::of(title(column)) != Column::Notes);
        let mut filled = self.unexplained.clone();
        filled.retain(|&column| is_name(column) || survey.is_titled_as_game(column));
        let families: HashSet<_> = filled
            .iter()
            .map(|&column| &survey.families[column])
            .collect();
        let &[first, .., last] = &filled[..] else {
            return None;
        };
        if has_names
            || families.len() < filled.len()
            || one_holds_another(filled.iter().map(|&column| title(column)))
            || !filled.iter().all(|&column| is_name(column))
        {
            return None;
        }
        // One who has not bowled yet has her column among the others.
        let is_to_come = |column: usize| survey.holds[column] == Holds::Nothing && is_name(column);
        Some(
            (first..=last)
                .filter(|&column| filled.binary_search(&column).is_ok() || is_to_come(column))
                .collect(),
        )
    }

    /// Whether the title and the values of a `column` bear out that it has more games, beside some whose median is `usual`.
    fn has_more_games(&self, column: usize, usual: u16) -> bool {
        let title = &self.survey.titles[column];
        let counts_games =
            last_number(title).is_none_or(|number| number <= LAST_GAME) || is_day(title);
        self.survey.is_titled_as_game(column) && counts_games && !self.is_far_below(column, usual)
    }

    /// Whether two or more of the columns are of one family.
    pub fn has_family(&self) -> bool {
        self.largest_family().len() > 1
    }

    /// Returns the largest family or the only column, unless it is in doubt whether just those are the games.
    fn only_family(&self) -> Option<Vec<usize>> {
        let family = self.largest_family();
        let usual = self.survey.median(&family);
        let is_left_out = |&column: &usize| {
            family.binary_search(&column).is_err() && self.has_more_games(column, usual)
        };
        let has_rival = match family.len() {
            0 => return None,
            1 => {
                self.unexplained.len() > 1
                    || (0..self.survey.titles.len()).any(|column| self.may_hide_games(column))
            }
            _ => self.unexplained.iter().any(is_left_out),
        };
        let is_doubtful =
            has_rival || self.explanation.is_ambiguous || self.has_doubtful_member(&family);
        (!is_doubtful).then(|| self.with_unbowled(&family))
    }

    /// Returns the most columns that are of one family. Of two such families it is the first.
    fn largest_family(&self) -> Vec<usize> {
        let mut families = BTreeMap::<_, Vec<_>>::new();
        for &column in &self.unexplained {
            families
                .entry(&self.survey.families[column])
                .or_default()
                .push(column);
        }
        let largest = families
            .into_values()
            .max_by_key(|family| (family.len(), Reverse(family[0])));
        largest.unwrap_or_default()
    }

    /// Whether a `family` that no titles hold together has a column that may be no game: one that the row's sum
    /// leaves out, or one that is as far below the others as a handicap is.
    fn has_doubtful_member(&self, family: &[usize]) -> bool {
        let survey = self.survey;
        let summed = family
            .iter()
            .filter(|column| self.explanation.summed.contains(column));
        let is_partly_summed = (1..family.len()).contains(&summed.count());
        let mut by_median = family.to_vec();
        by_median.sort_by_cached_key(|&column| survey.median(&[column]));
        let has_low_column = by_median
            .split_first()
            .is_some_and(|(&lowest, others)| self.is_far_below(lowest, survey.median(others)));
        let has_untitled = family
            .iter()
            .any(|&column| survey.titles[column].is_empty());
        has_untitled && (is_partly_summed || has_low_column)
    }

    fn may_hide_games(&self, column: usize) -> bool {
        self.survey.may_hide_games(column) && !self.explanation.explained.contains(&column)
    }

    /// Whether the median of a `column` is no more than two thirds of the `usual` score.
    fn is_far_below(&self, column: usize, usual: u16) -> bool {
        3 * u32::from(self.survey.median(&[column])) <= 2 * u32::from(usual)
    }

    /// Returns a `family` with its other titled members: a game that is still to be bowled, or has a slip in
    /// the window, must not be passed over.
    fn with_unbowled(&self, family: &[usize]) -> Vec<usize> {
        let survey = self.survey;
        let mut members = Vec::new();
        let mut is_unbowled = false;
        for (column, title) in survey.titles.iter().enumerate() {
            if !title.is_empty() {
                is_unbowled = survey.holds[column] == Holds::Nothing;
            }
            let is_member = match survey.holds[column] {
                Holds::Scores => family.binary_search(&column).is_ok(),
                Holds::OtherNumbers => !title.is_empty(),
                Holds::Other => self.may_hide_games(column),
                Holds::Nothing => {
                    is_unbowled && survey.values.sample().all(|cells| column < cells.count())
                }
                _ => false,
            };
            if is_member && survey.are_same_family(column, family[0]) {
                members.push(column);
            }
        }
        members
    }
}

/// Returns whether one of the `titles` is a word of another, as `Ann` is of `Ann avg`.
fn one_holds_another<'a>(titles: impl Iterator<Item = &'a [u8]> + Clone) -> bool {
    let whole: HashSet<_> = titles.clone().map(word).collect();
    titles.into_iter().any(|title| {
        let words: Vec<_> = title
            .split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric())
            .map(word)
            .collect();
        // `Ann Lee avg` holds `Ann Lee`, so runs of words count too.
        (1..words.len().min(MAX_NAME_WORDS + 1))
            .flat_map(|length| words.windows(length))
            .map(<[String]>::concat)
            .any(|part| part != word(title) && whole.contains(&part))
    })
}
