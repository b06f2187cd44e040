//! Describes a table's columns of sums and how each is computed. Comparing the games with these
//! sums is the best way to detect a mistyped score.

use super::cells::Cells;
use super::score_cell::{ScoreCell, whole_number};
use crate::solver::game::PERFECT_SCORE;

/// The highest score of a single frame. A greater number cannot be a frame's score.
const MAX_FRAME_SCORE: u16 = 30;

/// A column that holds the total of a series (one night's games), and is used to check the scores
/// of those games.
#[derive(Clone, PartialEq)]
pub struct Sum {
    pub column: usize,
    /// The possible formulas for this column of totals, such as "games plus handicap". There are
    /// several only if the table's rows match all of them equally.
    pub recipes: Vec<Recipe>,
    /// The number of rows, in a sample of the table, in which this column's total equals the sum of
    /// the games.
    pub fitting_rows: usize,
    /// Whether this column of totals is reliable enough to check scores against. It is not if it
    /// disagrees with the games in most rows of a sample.
    pub is_in_use: bool,
}

/// A formula for a column of sums: which games are added up, and how a handicap is added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub scope: Scope,
    pub handicap: Handicap,
}

/// Which of a row's games a column of sums adds up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Series,
    /// The sum is a running total: it covers its own series (one night's games) and every earlier
    /// series in the row.
    RowSoFar,
}

/// Whether a column of sums includes a handicap once, once per game or not at all. The number in a
/// variant is the index of the column that holds the handicap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handicap {
    None,
    Once(usize),
    EachGame(usize),
}

impl Handicap {
    /// Returns the index of the column that holds the handicap, or `None` if no handicap is added.
    pub fn column(self) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Once(column) | Self::EachGame(column) => Some(column),
        }
    }
}

/// The total pins and the number of games in a group of score cells. Games that were bowled are
/// counted separately from blind games, which are credited to an absent bowler.
#[derive(Clone, Copy, Default)]
pub struct SeriesPins {
    pub bowled: u32,
    bowled_games: u32,
    blind: u32,
    /// The number of games that nobody bowled, because the bowler was absent.
    blind_games: u32,
}

/// The running totals of pins while a row is read from left to right: one for the current series
/// (one night's games), and one for the whole row so far.
#[derive(Clone, Copy, Default)]
pub struct RunningPins {
    pub series: SeriesPins,
    row_so_far: SeriesPins,
}

impl RunningPins {
    pub fn start_series(&mut self) {
        self.series = SeriesPins::default();
    }

    /// Adds the game in `cell` to the running totals of both the current series and the whole row.
    pub fn add(&mut self, cell: ScoreCell) {
        for pins in [&mut self.series, &mut self.row_so_far] {
            match cell {
                ScoreCell::Empty => {}
                ScoreCell::Number(0) => pins.blind_games += 1,
                ScoreCell::Number(score) => {
                    pins.bowled += u32::from(score);
                    pins.bowled_games += 1;
                }
                ScoreCell::Absent { blind_score } => {
                    pins.blind += u32::from(blind_score);
                    pins.blind_games += 1;
                }
            }
        }
    }

    pub fn of(&self, scope: Scope) -> SeriesPins {
        match scope {
            Scope::Series => self.series,
            Scope::RowSoFar => self.row_so_far,
        }
    }
}

impl Recipe {
    /// Returns whether a row's total, `sum`, can be calculated in the way that `self` describes,
    /// such as "games plus handicap". `pins` is the sum of the row's games, and `cells` supplies
    /// any handicap.
    ///
    /// Leagues differ on whether an absent bowler's score and handicap are included, so both ways
    /// are accepted.
    pub fn fits(self, sum: u32, pins: &RunningPins, cells: &Cells) -> bool {
        let pins = pins.of(self.scope);
        let number = |column| u32::from(whole_number(cells.get(column)).unwrap_or(0));
        let handicaps = match self.handicap {
            Handicap::None => [0; 2],
            Handicap::Once(column) => [number(column); 2],
            Handicap::EachGame(column) => [pins.bowled_games, pins.bowled_games + pins.blind_games]
                .map(|games| games * number(column)),
        };
        handicaps.into_iter().any(|handicap| {
            [0, pins.blind]
                .into_iter()
                .any(|blind| pins.bowled + blind + handicap == sum)
        })
    }
}

impl Sum {
    /// Returns which of the row's games this column of sums adds up.
    pub fn scope(&self) -> Scope {
        self.recipes[0].scope
    }
}

/// Parses the number in a cell that holds a sum. It may have a thousands separator: `1,200`,
/// `1.200` or `1 200`.
pub fn parse_sum(cell: &[u8]) -> Option<u32> {
    const SEPARATORS: [char; 7] = [',', '.', ' ', '\'', '’', '\u{A0}', '\u{202F}'];
    let grouped = || {
        let (thousands, rest) = str::from_utf8(cell).ok()?.split_once(SEPARATORS)?;
        let rest = rest
            .strip_suffix(".00")
            .or(rest.strip_suffix(",00"))
            .unwrap_or(rest);
        if thousands.len() > 2 || rest.len() != 3 {
            return None;
        }
        Some(1000 * thousands.parse::<u32>().ok()? + rest.parse::<u32>().ok()?)
    };
    if cell.len() > 4
        && let Some(sum) = grouped()
    {
        return Some(sum);
    }
    whole_number(cell).map(u32::from)
}

/// Returns whether `cell` holds a number above 300, which is too high for one game.
pub fn exceeds_a_game(cell: &[u8]) -> bool {
    parse_sum(cell).is_some_and(|number| number > PERFECT_SCORE.into())
}

/// Returns whether the number in `column` is the sum of two or more cells directly to its left.
/// Only cells above 30 count, since smaller numbers may be the frames of a single game.
pub fn is_sum_of_preceding_cells(cells: &Cells, column: usize) -> bool {
    let Some(total) = parse_sum(cells.get(column)) else {
        return false;
    };
    let part = |before| whole_number(cells.get(before)).filter(|&part| part > MAX_FRAME_SCORE);
    let mut sum = 0;
    for (index, part) in (0..column).rev().map_while(part).enumerate() {
        sum += u32::from(part);
        if sum >= total {
            return sum == total && index > 0;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_may_have_a_thousands_separator() {
        for cell in [
            "1000",
            "1000.0",
            "1,000",
            "1.000",
            "1 000",
            "1'000",
            "1\u{A0}000",
            "1,000.00",
        ] {
            assert_eq!(parse_sum(cell.as_bytes()), Some(1000), "{cell}");
        }
        assert_eq!(parse_sum(b"480.000"), Some(480));
        assert_eq!(parse_sum(b"1,20"), None);
    }
}
