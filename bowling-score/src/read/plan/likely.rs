//! Says which of the columns like scores are games, as far as the sheet shows it. People paste a hint unread,
//! so wherever two readings are fair there is no answer here, and the user gets a list to choose from.

use super::explained::Explanation;
use super::survey::{Holds, Survey, has_digit};
use crate::notation::calendar::is_day;
use crate::read::entry::Label;
use crate::read::table::column_name::last_number;
use crate::read::table::columns::Column;
use crate::read::table::proposal::{MAX_SIDES, Side};
use crate::read::table::score_cell::is_usual_score;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

/// A higher number in a title is a percentage, a base or a year, and counts no games.
const LAST_GAME: u32 = 60;

/// The columns like scores that have no role yet.
pub struct LikeScores<'a> {
    pub survey: &'a Survey,
    explanation: Explanation,
    pub all: Vec<usize>,
    /// The columns that no arithmetic explains.
    unexplained: Vec<usize>,
}

impl<'a> LikeScores<'a> {
    /// Collects the columns like scores that `is_free`.
    pub fn new(survey: &'a Survey, is_free: impl Fn(&usize) -> bool) -> Self {
        let all: Vec<_> = survey.holding(Holds::Scores).filter(is_free).collect();
        let explanation = if all.is_empty() {
            Explanation::default()
        } else {
            Explanation::of(survey)
        };
        let mut unexplained = all.clone();
        unexplained.retain(|column| !explanation.explained.contains(column));
        Self {
            survey,
            explanation,
            all,
            unexplained,
        }
    }

    pub fn is_explained(&self, column: usize) -> bool {
        self.explanation.explained.contains(&column)
    }

    /// Returns the games of the row's bowler: the only family, or else the only column.
    pub fn games(&self) -> Option<Vec<usize>> {
        let games = self.only_family()?;
        let is_one_run = !self
            .survey
            .has_text_between(games[0], games[games.len() - 1]);
        let name = self.survey.likeliest_name(|_| true);
        let has_bowler_for_each = name.is_some_and(|name| {
            let others = self.survey.names_like(name).len();
            others > 0 && others + 1 == games.len()
        });
        (is_one_run && !has_bowler_for_each).then_some(games)
    }

    /// Returns the bowlers who stand side by side in each row: each with a name, and then the same titles.
    pub fn sides(&self) -> Option<Vec<Side>> {
        let survey = self.survey;
        let family = self.only_family()?;
        let runs: Vec<_> = family
            .chunk_by(|&left, &right| !survey.has_text_between(left, right))
            .collect();
        let titles = |run: &'_ [usize]| -> Vec<_> {
            run.iter().map(|&column| &survey.titles[column]).collect()
        };
        if runs.len() < 2
            || runs
                .iter()
                .any(|run| run.len() < 2 || titles(run) != titles(runs[0]))
        {
            return None;
        }
        let mut sides = Vec::new();
        let mut start = 0;
        for run in runs.into_iter().take(MAX_SIDES) {
            let name = survey.likeliest_name(|column| (start..run[0]).contains(column))?;
            sides.push(Side {
                name: Some(name),
                scores: run.to_vec(),
            });
            start = run[run.len() - 1];
        }
        Some(sides)
    }

    /// Returns a column for each bowler, if the titles are different words and no column may hold the names.
    pub fn bowlers(&self) -> Option<Vec<usize>> {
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

    /// Returns the known `games` and the `missed` columns, if the sheet bears out that all those are games.
    pub fn with_more_games(&self, mut games: Vec<usize>, missed: &[usize]) -> Option<Vec<usize>> {
        let usual = self.survey.median(&games);
        let are_games = missed
            .iter()
            .all(|&column| self.has_more_games(column, usual));
        // The known games may be the missed ones with a handicap.
        let is_doubled = self.explanation.is_ambiguous
            || (!missed.is_empty() && games.iter().any(|&game| self.is_explained(game)));
        games.extend(missed);
        games.sort_unstable();
        (are_games && !is_doubled).then_some(games)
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
        let is_doubtful = has_rival || self.explanation.is_ambiguous || self.has_stranger(&family);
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
    fn has_stranger(&self, family: &[usize]) -> bool {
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

    /// Whether a `column` is numbered and has scores, but as many slips or teams' sums.
    fn may_hide_games(&self, column: usize) -> bool {
        let survey = self.survey;
        survey.holds[column] == Holds::Other
            && has_digit(&survey.titles[column])
            && !self.is_explained(column)
            && survey.filled(column).any(is_usual_score)
    }

    /// Whether the median of a `column` is no more than two thirds of the `usual` score.
    fn is_far_below(&self, column: usize, usual: u16) -> bool {
        3 * u32::from(self.survey.median(&[column])) <= 2 * u32::from(usual)
    }

    /// Returns a `family` with its other titled members: a game that is still to be bowled, or has a slip in
    /// the head, must not be passed over.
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
            if is_member && survey.are_kin(column, family[0]) {
                members.push(column);
            }
        }
        members
    }
}
