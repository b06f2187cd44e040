//! Classifies each column of a table by its values: scores, other numbers, dates or text.

use super::values::Values;
use crate::notation::calendar::is_day;
use crate::read::entry::Memo;
use crate::read::entry::word::plain_chars;
use crate::read::row::outcome::LEAST_USUAL_SCORE;
use crate::read::table::proposal::Proposal;
use crate::read::table::score_cell::{ScoreCell, is_usual_score, whole_number};
use crate::read::table::words::{is_unsaved_formula, is_word};
use crate::solver::game::PERFECT_SCORE;
use std::cell::RefCell;

/// The kind of value that most of a column's filled cells have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    Nothing,
    /// The column has mostly whole numbers up to 300, and their median is high enough for a
    /// bowler's scores.
    Scores,
    /// The column has mostly whole numbers up to 300, but they are too low to be scores. Lane
    /// numbers are an example.
    OtherNumbers,
    Dates,
    Text,
    Other,
}

/// The kind of value in one cell.
#[derive(Clone, Copy)]
enum CellKind {
    Number(u16),
    /// The cell stands for a missing value: it is empty, has a dash or a word such as `absent`, or
    /// is a formula without a saved result.
    Unfilled,
    Date,
    Word,
    Other,
}

impl CellKind {
    fn of(cell: &[u8]) -> Self {
        match ScoreCell::of(cell) {
            Some(ScoreCell::Number(number)) => Self::Number(number),
            Some(ScoreCell::Empty | ScoreCell::Absent { .. }) => Self::Unfilled,
            None if is_unsaved_formula(cell) => Self::Unfilled,
            None if is_word(cell) => Self::Word,
            None if is_day(cell) => Self::Date,
            None => Self::Other,
        }
    }
}

thread_local! {
    /// A cache of what kind of value recent cells contained. Names and dates occur in many rows,
    /// and are slow to classify.
    static KINDS: RefCell<Memo<CellKind>> = RefCell::default();
}

impl Holds {
    /// Classifies a column as scores, dates, text and so on, by the majority of its `cells`.
    /// Numbers count as scores only if their median is at least `least_score`.
    fn of<'a>(cells: impl Iterator<Item = &'a [u8]>, least_score: u16) -> Self {
        let mut numbers = Vec::new();
        let mut dates = 0;
        let mut words = 0;
        let mut others = 0;
        for cell in cells {
            match KINDS.with_borrow_mut(|kinds| kinds.get(cell, || CellKind::of(cell))) {
                CellKind::Number(number) => numbers.push(number),
                CellKind::Unfilled => {}
                CellKind::Date => dates += 1,
                CellKind::Word => words += 1,
                CellKind::Other => others += 1,
            }
        }
        let filled = numbers.len() + dates + words + others;
        let is_most = |count: usize| 2 * count > filled;
        let possible = numbers
            .iter()
            .filter(|&&number| number <= PERFECT_SCORE)
            .count();
        if filled == 0 {
            Self::Nothing
        } else if is_most(possible) && median_above_zero(numbers) >= least_score {
            Self::Scores
        } else if is_most(possible) {
            Self::OtherNumbers
        } else if is_most(dates) {
            Self::Dates
        } else if 2 * words >= filled {
            Self::Text
        } else {
            Self::Other
        }
    }
}

fn median_above_zero(mut numbers: Vec<u16>) -> u16 {
    numbers.retain(|&number| number > 0);
    let count = numbers.len();
    if count == 0 {
        return 0;
    }
    let mut nth = |index| *numbers.select_nth_unstable(index).1;
    nth((count - 1) / 2).midpoint(nth(count / 2))
}

/// A table's titles and values, with the kind of value that each column holds.
pub struct Survey {
    /// Each column's title, which may be empty.
    pub titles: Vec<Vec<u8>>,
    pub values: Values,
    pub holds: Vec<Holds>,
    /// Each column's title without its digits, so that `Game 1` and `Game 2` are equal (see
    /// [`family_of`]). A column without a title gets the entry of the column before it.
    pub families: Vec<String>,
    /// The lowest median that a column may have and still look like scores. It is normally 50. In a
    /// table with very low games, such as children's, it is half the median of those games.
    pub least_score: u16,
}

impl Survey {
    /// Classifies the columns of a table. `games` has the columns that are already known to hold
    /// scores, and may be empty.
    pub fn new(titles: Vec<Vec<u8>>, values: Values, games: &[usize]) -> Self {
        let mut families = Vec::<String>::new();
        for title in &titles {
            families.push(match families.last() {
                Some(before) if title.is_empty() => before.clone(),
                _ => family_of(title),
            });
        }
        let mut survey = Self {
            families,
            titles,
            values,
            holds: Vec::new(),
            least_score: LEAST_USUAL_SCORE,
        };
        let sampled = survey
            .values
            .sample()
            .flat_map(|cells| games.iter().map(|&game| cells.get(game)));
        if let median @ 1.. = median_above_zero(sampled.filter_map(whole_number).collect()) {
            survey.least_score = LEAST_USUAL_SCORE.min(median.div_ceil(2));
        }
        survey.holds = (0..survey.titles.len())
            .map(|column| Holds::of(survey.filled(column), survey.least_score))
            .collect();
        survey
    }

    /// Returns an empty set of suggested flags for this table.
    pub fn proposal(&self) -> Proposal {
        let mut proposal = Proposal::new(&self.titles);
        proposal.first_row = self.values.first_line();
        proposal
    }

    /// Returns the cells of a `column` that are not empty.
    pub fn filled(&self, column: usize) -> impl Iterator<Item = &[u8]> {
        self.values.by_row(column).map(|(_, cell)| cell)
    }

    /// Returns whether the title of `column` has a digit or is empty, which is typical of games but
    /// not of averages.
    pub fn is_titled_as_game(&self, column: usize) -> bool {
        self.titles[column].is_empty() || has_digit(&self.titles[column])
    }

    /// Returns whether `column` might hold games even though most of its cells are not valid
    /// scores: its title has a digit, as `Game 3` does, and it has at least one plausible score.
    pub fn may_hide_games(&self, column: usize) -> bool {
        self.holds[column] == Holds::Other
            && has_digit(&self.titles[column])
            && self.filled(column).any(is_usual_score)
    }

    /// Returns whether at least half of the filled cells of a `column` are dates.
    pub fn has_dates(&self, column: usize) -> bool {
        let dates = || self.filled(column).filter(|cell| is_day(cell)).count();
        self.holds[column] == Holds::Dates || 2 * dates() >= self.values.filled_count(column).max(1)
    }

    /// Returns the indices of the columns whose values are mostly of the given `kind`, such as
    /// scores or text.
    pub fn holding(&self, kind: Holds) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.holds.len()).filter(move |&column| self.holds[column] == kind)
    }

    /// Returns whether the titles of two columns differ only in their digits, as `Game 1` and `Game
    /// 2` do.
    pub fn are_same_family(&self, left: usize, right: usize) -> bool {
        self.families[left] == self.families[right]
    }

    /// Returns the median of the numbers above 0 in these `columns`, or 0 if they have none.
    pub fn median(&self, columns: &[usize]) -> u16 {
        let cells = columns.iter().flat_map(|&column| self.filled(column));
        median_above_zero(cells.filter_map(whole_number).collect())
    }
}

/// Returns a key that is equal for titles that differ only in their digits, such as `Game 1` and
/// `Game 2`. All dates have the same key.
pub fn family_of(title: &[u8]) -> String {
    let letters: String = plain_chars(title).filter(|c| !c.is_numeric()).collect();
    if is_day(title) {
        "#".to_owned()
    } else if has_digit(title) {
        letters + "#"
    } else {
        letters
    }
}

/// Returns whether `title` has a digit, in any script.
pub fn has_digit(title: &[u8]) -> bool {
    plain_chars(title).any(char::is_numeric)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_is_known_by_most_of_its_cells() {
        for (cells, kind) in [
            ("150 0 0 ABS 50", Holds::Scores),
            ("150 160 sick", Holds::Scores),
            ("49 48 300", Holds::OtherNumbers),
            ("150 160 310", Holds::Scores),
            ("480 510 290", Holds::Other),
            ("150.5 160.25 170", Holds::Other),
            ("3/5 2026-01-08", Holds::Dates),
            ("Ann Bo 7", Holds::Text),
            ("- ABS", Holds::Nothing),
        ] {
            let values = cells.split(' ').map(str::as_bytes);
            assert_eq!(Holds::of(values, LEAST_USUAL_SCORE), kind, "{cells:?}");
        }
    }

    #[test]
    fn titles_of_one_family_differ_only_in_numbers() {
        assert_eq!(family_of(b"score_1"), family_of(b"Score 12"));
        assert_eq!(family_of(b"8-Jan"), family_of(b"February 5"));
        assert_ne!(family_of(b"score_1"), family_of(b"score"));
        assert_ne!(family_of(b"score_1"), family_of(b"stage1_avg"));
    }
}
