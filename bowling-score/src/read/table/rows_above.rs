//! Remembers a table's most recent rows of games, to test whether a new row is the sum of some of
//! them, as a team's totals are.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// How many recent rows are kept in order to recognise a row of team totals. If a team has more
/// rows than this, its totals are recognised only if they cover everything since the previous
/// footer or header row.
const MAX_KEPT_ROWS: usize = 64;

/// The pins in one column of games, for a single row or summed over several rows.
#[derive(Clone, Copy, Default)]
pub struct GamePins {
    pub bowled: u64,
    /// The pins credited for absent bowlers. Leagues differ on whether a team's total includes
    /// them.
    blind: u64,
}

/// Evidence that a row is a team's totals: a group of consecutive rows above it whose scores add up
/// to that row's numbers. The sum may be wrong in at most one column.
pub struct SumMatch {
    pub lines: RangeInclusive<u64>,
    pub rows: usize,
    /// Among the rows that add up to a team's totals, how many have at least one game that was
    /// really bowled.
    pub bowled_rows: usize,
    /// The number of games in which a possible row of team totals differs from the sum of the rows
    /// above it.
    pub mismatches: usize,
}

/// The most recent rows of bowlers' games in a table, kept in order to recognise a row that is
/// their sum.
#[derive(Default)]
pub struct RowsAbove {
    /// The most recent rows of bowlers' games, newest first.
    rows: VecDeque<KeptRow>,
    since_footer: ColumnSums,
    /// The numbers in the latest footer row that is not a sum, such as a row with a team's
    /// handicap. A row of totals further down may include these numbers in its sums.
    extra: Vec<GamePins>,
    /// Whether a footer (a row of totals) has been seen since the last bowler's row, so that the
    /// next bowler starts a new team.
    is_closed: bool,
    /// Scratch space for adding up the recent rows, reused to avoid allocations.
    tried: ColumnSums,
}

#[derive(Default)]
struct KeptRow {
    line: u64,
    name: Vec<u8>,
    games: Vec<GamePins>,
}

/// The sums of each column of games over several rows.
#[derive(Default)]
struct ColumnSums {
    columns: Vec<GamePins>,
    first_line: u64,
    last_line: u64,
    rows: usize,
    bowled_rows: usize,
}

impl RowsAbove {
    /// Remembers a bowler's row: its line number, the bowler's `name` and the pins of the `games`.
    pub fn add(&mut self, line: u64, name: &[u8], games: &[GamePins]) {
        if std::mem::take(&mut self.is_closed) {
            self.since_footer.clear();
            self.extra.clear();
        }
        self.since_footer.add(line, games);
        let oldest = if self.rows.len() == MAX_KEPT_ROWS {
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

    /// Records that a team's rows have ended at a footer, such as its totals or its handicap. For a
    /// footer that is not a sum, such as the handicap, `extra` holds its numbers, because a later
    /// row of totals may include them.
    pub fn close(&mut self, extra: &[GamePins]) {
        self.is_closed = true;
        if extra.iter().any(|pins| pins.bowled > 0) {
            extra.clone_into(&mut self.extra);
        }
    }

    /// Returns how many of the table's most recent rows belong to the bowler `name`, or 0 if `name`
    /// is empty.
    pub fn rows_of(&self, name: &[u8]) -> usize {
        self.rows
            .iter()
            .filter(|row| !name.is_empty() && row.name == name)
            .count()
    }

    /// Checks whether a row with these `games` could be a team's totals, by comparing it with sums
    /// of the rows just above it. One column may differ, to allow for a typo. If several sums
    /// match, the closest is returned.
    pub fn fit(&mut self, games: &[GamePins]) -> Option<SumMatch> {
        let mut best = None;
        if self.since_footer.rows > MAX_KEPT_ROWS && !self.since_footer.exceeds(games) {
            best = self.since_footer.fit(games, &self.extra);
        }
        self.tried.clear();
        for row in &self.rows {
            self.tried.add(row.line, &row.games);
            if self.tried.exceeds(games) {
                break;
            }
            let fits = best.into_iter().chain(self.tried.fit(games, &self.extra));
            best = fits.min_by_key(|fit| (fit.mismatches, fit.rows < 2));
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

    /// Returns whether the scores added up so far already exceed `games`, a possible row of totals,
    /// in two or more columns. If so, adding further rows is pointless.
    fn exceeds(&self, games: &[GamePins]) -> bool {
        let pairs = self.columns.iter().zip(games);
        pairs.filter(|(sum, said)| sum.bowled > said.bowled).count() > 1
    }

    /// Compares the sum of some bowlers' rows, held in `self`, with `games`, which may be their
    /// team's totals. The totals may or may not include `extra`, such as the team's handicap.
    /// Returns `None` if two or more columns differ.
    fn fit(&self, games: &[GamePins], extra: &[GamePins]) -> Option<SumMatch> {
        let mut mismatches = self.mismatches(games, &[]);
        if !extra.is_empty() {
            mismatches = mismatches.min(self.mismatches(games, extra));
        }
        (self.rows > 0 && mismatches <= 1).then_some(SumMatch {
            lines: self.first_line..=self.last_line,
            rows: self.rows,
            bowled_rows: self.bowled_rows,
            mismatches,
        })
    }

    fn mismatches(&self, games: &[GamePins], extra: &[GamePins]) -> usize {
        let is_mismatch = |index: usize| {
            let sum = self.columns[index];
            let bowled = sum.bowled + extra.get(index).map_or(0, |pins| pins.bowled);
            ![bowled, bowled + sum.blind].contains(&games[index].bowled)
        };
        (0..self.columns.len())
            .filter(|&index| is_mismatch(index))
            .count()
    }
}
