//! Knows a team's row of sums by its numbers, under any name or none.

use super::Table;
use super::cells::Cells;
use super::roles::Layout;
use super::score_cell::ScoreCell;
use super::sums::sum_in;
use crate::read::row::outcome::Outcome;
use crate::read::row::remark::Topic;

/// The sum of one row or of one game would be any repeat.
const LEAST_ROWS: usize = 2;
const LEAST_GAMES: usize = 2;

/// The pins in one game's column.
#[derive(Clone, Copy, Default)]
struct GamePins {
    bowled: u64,
    /// Leagues differ on whether a team's sum has these.
    blind: u64,
}

/// Some rows, added up column by column.
#[derive(Default)]
struct ColumnSums {
    columns: Vec<GamePins>,
    rows: usize,
}

/// The rows of a table of scores that a row of sums could still follow.
pub struct Team {
    /// The columns of the games. There are none if the table has no series.
    games: Vec<usize>,
    since_footer: ColumnSums,
    /// A row without games may start a team, or be an absent bowler's within one.
    since_label: ColumnSums,
    /// The last footer that is no sum of those rows, such as their handicap.
    extra: Vec<GamePins>,
    /// Whether a footer has come, so that the next bowler is another team's.
    is_closed: bool,
    /// The row in hand.
    row: Vec<GamePins>,
}

impl Team {
    /// Returns the first rows under the header of a `table`.
    pub fn new(table: &Table) -> Self {
        let games = match &table.roles.layout {
            layout @ Layout::Scores(_) => layout.columns(),
            _ => Vec::new(),
        };
        Self {
            games,
            since_footer: ColumnSums::default(),
            since_label: ColumnSums::default(),
            extra: Vec::new(),
            is_closed: false,
            row: Vec::new(),
        }
    }

    /// Takes the next row, which has these `cells` and by itself this `outcome`. Says whether it adds up those above.
    pub fn is_summed_by(&mut self, cells: &Cells, outcome: &Outcome) -> bool {
        if self.games.len() < LEAST_GAMES || matches!(outcome, Outcome::Blank) {
            return false;
        }
        let has_games = self.load(cells, outcome);
        let is_sum = has_games && self.adds_up();
        if is_sum || matches!(outcome, Outcome::Passed(Topic::Footer)) {
            if !is_sum {
                self.extra.clone_from(&self.row);
            }
            self.is_closed = true;
        } else if has_games {
            self.add_bowler();
        } else {
            self.since_label.clear();
        }
        is_sum
    }

    /// Takes the row with these `cells` and this `outcome` in hand. False if none of them can be a game.
    fn load(&mut self, cells: &Cells, outcome: &Outcome) -> bool {
        self.row.clear();
        let is_absent = matches!(outcome, Outcome::Games(games) if games.is_absent);
        // Most rows have a number for each game, and those have been read already.
        if let Outcome::Games(games) = outcome
            && games.scores.len() == self.games.len()
            && !is_absent
        {
            self.row.extend(
                games
                    .scores
                    .iter()
                    .map(|score| GamePins::bowled(score.pins.into())),
            );
            return true;
        }
        let mut has_games = false;
        for &column in &self.games {
            let cell = cells.get(column);
            let pins = match ScoreCell::of(cell) {
                Some(ScoreCell::Empty) => None,
                Some(ScoreCell::Number(pins)) if is_absent => Some(GamePins::blind(pins)),
                Some(ScoreCell::Number(pins)) => Some(GamePins::bowled(pins.into())),
                Some(ScoreCell::Absent { blind_score }) => Some(GamePins::blind(blind_score)),
                None => sum_in(cell).map(GamePins::bowled),
            };
            has_games |= pins.is_some();
            self.row.push(pins.unwrap_or_default());
        }
        has_games
    }

    /// Whether the row in hand is the sum of those above it, perhaps with the extra footer.
    fn adds_up(&self) -> bool {
        let tallies = [&self.since_footer, &self.since_label];
        let is_sum_with =
            |extra: &[GamePins]| tallies.iter().any(|tally| tally.makes(&self.row, extra));
        self.row.iter().filter(|pins| pins.bowled > 0).count() >= LEAST_GAMES
            && (is_sum_with(&[]) || (!self.extra.is_empty() && is_sum_with(&self.extra)))
    }

    fn add_bowler(&mut self) {
        if std::mem::take(&mut self.is_closed) {
            self.since_footer.clear();
            self.since_label.clear();
            self.extra.clear();
        }
        self.since_footer.add(&self.row);
        self.since_label.add(&self.row);
    }
}

impl GamePins {
    fn bowled(pins: u32) -> Self {
        Self {
            bowled: pins.into(),
            blind: 0,
        }
    }

    fn blind(pins: u16) -> Self {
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
    }

    fn add(&mut self, row: &[GamePins]) {
        self.columns.resize(row.len(), GamePins::default());
        for (sum, pins) in self.columns.iter_mut().zip(row) {
            sum.bowled += pins.bowled;
            sum.blind += pins.blind;
        }
        self.rows += 1;
    }

    /// Whether it makes each number of `row`, with that of the `extra` row if there is one.
    fn makes(&self, row: &[GamePins], extra: &[GamePins]) -> bool {
        self.rows >= LEAST_ROWS
            && self
                .columns
                .iter()
                .zip(row)
                .enumerate()
                .all(|(index, (sum, said))| {
                    let bowled = sum.bowled + extra.get(index).map_or(0, |pins| pins.bowled);
                    said.bowled == bowled || said.bowled == bowled + sum.blind
                })
    }
}
