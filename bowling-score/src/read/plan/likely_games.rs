//! Picks the columns of games among those that look like scores, for a hint.
//!
//! People paste a hint without reading it. So where two readings are plausible, this module gives
//! no answer, and the user gets a list of columns to choose from.

use super::explained::Explanation;
use super::survey::{Holds, Survey, has_digit};
use crate::notation::calendar::is_day;
use crate::read::entry::word::{Label, word};
use crate::read::table::column_name::last_number;
use crate::read::table::columns::{Column, Role};
use crate::read::table::proposal::Proposal;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

/// The highest number in a title that can be a game's number. A higher one is a percentage, a
/// handicap base or a year.
const LAST_GAME: u32 = 60;
/// The maximum number of words in a bowler's name when checking whether one column title contains
/// another, as `Ann Lee avg` contains `Ann Lee`.
const MAX_NAME_WORDS: usize = 4;

/// The columns of a table that could hold games. Their numbers look like scores, they are not
/// already used as something else such as a date, and they are not computed from other columns.
pub struct LikeScores<'a> {
    survey: &'a Survey,
    explanation: &'a Explanation,
    unexplained: Vec<usize>,
}

impl<'a> LikeScores<'a> {
    /// Collects the columns that could be games, among those for which `is_free` is true.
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

    /// Adds the columns that hold games to the suggested flags in `proposal`. They are either all
    /// one bowler's scores, or one column for each bowler. Returns `None` if the sheet does not
    /// clearly show either layout.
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

    /// Returns the columns of games in a table with one bowler in each row. Returns `None` unless
    /// there is a single candidate: one column, or one group of similarly titled columns such as
    /// `Spiel 1` to `Spiel 3`.
    fn games(&self) -> Option<Vec<usize>> {
        let games = self.only_family()?;
        // No recognised title groups these games into series, so each is treated as a group of one.
        let runs: Vec<_> = games.chunks(1).collect();
        let name = self.survey.likeliest_name(|_| true);
        let second = self.survey.second_bowler(&runs, name, |_| true);
        second.is_none().then_some(games)
    }

    /// Returns the columns of games in a table with one column for each bowler. Returns `None`
    /// unless their titles look like different names, and no other column could hold names.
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
        // Include the empty column of a bowler who has not bowled yet, if it lies between the
        // others.
        let is_to_come = |column: usize| survey.holds[column] == Holds::Nothing && is_name(column);
        Some(
            (first..=last)
                .filter(|&column| filled.binary_search(&column).is_ok() || is_to_come(column))
                .collect(),
        )
    }

    /// Returns whether `column` probably holds games too, because its title is numbered like a
    /// game's and its values are not far below `usual`, the median of the games found so far.
    fn has_more_games(&self, column: usize, usual: u16) -> bool {
        let title = &self.survey.titles[column];
        let counts_games =
            last_number(title).is_none_or(|number| number <= LAST_GAME) || is_day(title);
        self.survey.is_titled_as_game(column) && counts_games && !self.is_far_below(column, usual)
    }

    /// Returns whether at least two of the possible game columns have titles that differ only in
    /// digits, as `Spiel 1` and `Spiel 2` do.
    pub fn has_family(&self) -> bool {
        self.largest_family().len() > 1
    }

    /// Returns the columns that are most likely the games: the largest group with similar titles,
    /// such as `Spiel 1` to `Spiel 3`, or else the only column that looks like scores.
    ///
    /// Returns `None` if there is doubt, because another column may hold games too, or because one
    /// in the group may not.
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
        (!is_doubtful).then(|| self.with_unfilled_members(&family))
    }

    /// Returns the largest group of columns whose titles differ only in digits. In a tie, the
    /// leftmost group wins.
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

    /// Returns whether one of the columns in `family`, which are assumed to hold games, may really
    /// hold something else.
    ///
    /// This is only suspected if some of them have no title. There are two signs: a total that adds
    /// up some of the columns but not all, and a column whose values are as low as a handicap.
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

    /// Returns whether the median of `column` is at most two thirds of the `usual` score.
    fn is_far_below(&self, column: usize, usual: u16) -> bool {
        3 * u32::from(self.survey.median(&[column])) <= 2 * u32::from(usual)
    }

    /// Extends a group of game columns with the similarly titled columns that do not look like
    /// scores, because they are still empty or have mistyped cells.
    fn with_unfilled_members(&self, family: &[usize]) -> Vec<usize> {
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
        // A name may have several words, as in `Ann Lee avg`, so try sequences of words too.
        (1..words.len().min(MAX_NAME_WORDS + 1))
            .flat_map(|length| words.windows(length))
            .map(<[String]>::concat)
            .any(|part| part != word(title) && whole.contains(&part))
    })
}
