//! The last bowlers' rows of a table, and whether another row adds some of them up.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// How many rows are kept. A sum of more must reach back to the last footer or header.
const LOOK_BACK: usize = 64;

/// The pins in one game's column.
#[derive(Clone, Copy, Default)]
pub struct GamePins {
    pub bowled: u64,
    /// Leagues differ on whether a team's sum has these.
    blind: u64,
}

/// The rows above that a row is the sum of, or nearly so.
pub struct Fit {
    pub lines: RangeInclusive<u64>,
    pub rows: usize,
    /// How many of the rows have a game that was bowled.
    pub bowled_rows: usize,
    /// In how many games the row is not their sum.
    pub slips: usize,
}

/// A run of bowlers' rows.
#[derive(Default)]
pub struct RowsAbove {
    /// The latest first.
    rows: VecDeque<KeptRow>,
    since_footer: ColumnSums,
    /// The last footer that is no sum of the rows, such as their handicap. A later footer may include it.
    extra: Vec<GamePins>,
    /// Whether a footer has come, so that the next bowler is another team's.
    is_closed: bool,
    /// Room for the sums that are being tried.
    tried: ColumnSums,
}

#[derive(Default)]
struct KeptRow {
    line: u64,
    name: Vec<u8>,
    games: Vec<GamePins>,
}

/// Some rows, added up column by column.
#[derive(Default)]
struct ColumnSums {
    columns: Vec<GamePins>,
    first_line: u64,
    last_line: u64,
    rows: usize,
    bowled_rows: usize,
}

impl RowsAbove {
    /// Adds the row of a bowler with this `name`.
    pub fn add(&mut self, line: u64, name: &[u8], games: &[GamePins]) {
        if std::mem::take(&mut self.is_closed) {
            self.since_footer.clear();
            self.extra.clear();
        }
        self.since_footer.add(line, games);
        let oldest = if self.rows.len() == LOOK_BACK {
            self.rows.pop_back()
        } else {
            None
        };
        let mut row = oldest.unwrap_or_default();
        row.line = line;
        name.clone_into(&mut row.name);
        games.clone_into(&mut row.games);
        self.rows.push_front(row);
    }

    /// Takes a footer, whose numbers are these `extra` pins if it is no sum.
    pub fn close(&mut self, extra: &[GamePins]) {
        self.is_closed = true;
        if extra.iter().any(|pins| pins.bowled > 0) {
            extra.clone_into(&mut self.extra);
        }
    }

    /// Returns how many of the kept rows have this `name`, which is none if it is empty.
    pub fn rows_of(&self, name: &[u8]) -> usize {
        self.rows
            .iter()
            .filter(|row| !name.is_empty() && row.name == name)
            .count()
    }

    /// Returns the last rows that the `games` of the next one add up, with at most one slip. It prefers
    /// a fit without a slip, and then one of several rows.
    pub fn fit(&mut self, games: &[GamePins]) -> Option<Fit> {
        let mut best = None;
        if self.since_footer.rows > LOOK_BACK && !self.since_footer.exceeds(games) {
            best = self.since_footer.fit(games, &self.extra);
        }
        self.tried.clear();
        for row in &self.rows {
            self.tried.add(row.line, &row.games);
            if self.tried.exceeds(games) {
                break;
            }
            let fits = best.into_iter().chain(self.tried.fit(games, &self.extra));
            best = fits.min_by_key(|fit| (fit.slips, fit.rows < 2));
        }
        best
    }
}

impl GamePins {
    pub fn bowled(pins: u32) -> Self {
        Self {
            bowled: pins.into(),
            blind: 0,
        }
    }

    pub fn blind(pins: u16) -> Self {
        Self {
            bowled: 0,
            blind: pins.into(),
        }
    }
}

impl ColumnSums {
    fn clear(&mut self) {
        self.columns.clear();
        self.rows = 0;
        self.bowled_rows = 0;
    }

    fn add(&mut self, line: u64, games: &[GamePins]) {
        if self.rows == 0 {
            self.columns.resize(games.len(), GamePins::default());
            self.first_line = line;
            self.last_line = line;
        }
        for (sum, pins) in self.columns.iter_mut().zip(games) {
            sum.bowled += pins.bowled;
            sum.blind += pins.blind;
        }
        self.first_line = self.first_line.min(line);
        self.last_line = self.last_line.max(line);
        self.rows += 1;
        self.bowled_rows += usize::from(games.iter().any(|pins| pins.bowled > 0));
    }

    /// Whether the sums are above two of the `games`, so that no further row can make them fit.
    fn exceeds(&self, games: &[GamePins]) -> bool {
        let pairs = self.columns.iter().zip(games);
        pairs.filter(|(sum, said)| sum.bowled > said.bowled).count() > 1
    }

    /// Returns how the sums make the `games`, with or without those of an `extra` row, unless they miss two.
    fn fit(&self, games: &[GamePins], extra: &[GamePins]) -> Option<Fit> {
        let mut slips = self.slips(games, &[]);
        if !extra.is_empty() {
            slips = slips.min(self.slips(games, extra));
        }
        (self.rows > 0 && slips <= 1).then_some(Fit {
            lines: self.first_line..=self.last_line,
            rows: self.rows,
            bowled_rows: self.bowled_rows,
            slips,
        })
    }

    fn slips(&self, games: &[GamePins], extra: &[GamePins]) -> usize {
        let is_slip = |index: usize| {
            let sum = self.columns[index];
            let bowled = sum.bowled + extra.get(index).map_or(0, |pins| pins.bowled);
            ![bowled, bowled + sum.blind].contains(&games[index].bowled)
        };
        (0..self.columns.len())
            .filter(|&index| is_slip(index))
            .count()
    }
}
