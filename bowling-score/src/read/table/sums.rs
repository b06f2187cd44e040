//! A sheet's own sums, and how each is made. They are the best check on its games.

use super::cells::Cells;
use super::score_cell::{ScoreCell, whole_number};
use crate::solver::game::PERFECT_SCORE;

/// No frame makes more, so a greater number is no frame's.
const BEST_FRAME: u16 = 30;

/// A column that sums the series before it.
#[derive(Clone, PartialEq)]
pub struct Sum {
    pub column: usize,
    /// The ways to make the sum. There are several only if each fits every row of the window.
    pub recipes: Vec<Recipe>,
    /// How many rows of the window the sum fits.
    pub fitting_rows: usize,
    /// False if the sum fits too few rows of the window to be a check on any.
    pub is_in_use: bool,
}

/// One way to make a sum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub scope: Scope,
    pub handicap: Handicap,
}

/// Which games a sum is of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Series,
    /// The games of the sum's series, and of every series before that in the row.
    RowSoFar,
}

/// What a sum adds to the games, and from which column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handicap {
    None,
    Once(usize),
    EachGame(usize),
}

impl Handicap {
    /// Returns the column that holds the handicap.
    pub fn column(self) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Once(column) | Self::EachGame(column) => Some(column),
        }
    }
}

/// What the cells of some games add up to.
#[derive(Clone, Copy, Default)]
pub struct SeriesPins {
    pub bowled: u32,
    bowled_games: u32,
    blind: u32,
    /// The games that nobody bowled.
    blind_games: u32,
}

/// The [`SeriesPins`] of each [`Scope`], at some point in a row.
#[derive(Clone, Copy, Default)]
pub struct RunningPins {
    pub series: SeriesPins,
    row_so_far: SeriesPins,
}

impl RunningPins {
    pub fn start_series(&mut self) {
        self.series = SeriesPins::default();
    }

    /// Counts a game's `cell`.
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
    /// Whether the recipe makes `sum` of the `pins` and a row's `cells`. Leagues differ on whether a blind
    /// game's score and handicap count, so either will do.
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
    /// Returns which games the sum is of.
    pub fn scope(&self) -> Scope {
        self.recipes[0].scope
    }
}

/// Returns the number in a sum's `cell`, which may have a thousands separator: `1,200`, `1.200` or `1 200`.
pub fn sum_in(cell: &[u8]) -> Option<u32> {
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

/// Whether `cell` holds a number that is too high for one game.
pub fn exceeds_a_game(cell: &[u8]) -> bool {
    sum_in(cell).is_some_and(|number| number > PERFECT_SCORE.into())
}

/// Whether two or more cells just before `column` add up to the total in it. They are above 30, since smaller
/// ones may be a game's frames.
pub fn has_parts(cells: &Cells, column: usize) -> bool {
    let Some(total) = sum_in(cells.get(column)) else {
        return false;
    };
    let part = |before| whole_number(cells.get(before)).filter(|&part| part > BEST_FRAME);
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
            assert_eq!(sum_in(cell.as_bytes()), Some(1000), "{cell}");
        }
        assert_eq!(sum_in(b"480.000"), Some(480));
        assert_eq!(sum_in(b"1,20"), None);
    }
}
