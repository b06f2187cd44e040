//! Checks the columns that do not hold a row's games for signs of an absent bowler or of scores
//! that are not being read.

use super::Row;
use crate::notation::Purpose;
use crate::read::entry::Label;
use crate::read::row::buffers::Buffers;
use crate::read::row::outcome::RowGames;
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::Watch;
use crate::read::table::score_cell::is_score_from;
use tooling::cli::quoted;

impl Row<'_> {
    /// Checks the row's other columns, and updates `games`. Marks the bowler as absent if an
    /// attendance column says so, and warns of an unexpected score or a word such as `blind` in a
    /// column that is not read.
    pub(super) fn watch(&self, games: &mut RowGames, buffers: &mut Buffers) {
        for &(column, attendance) in &self.table.roles.attendance {
            games.is_absent |= attendance.marks_absent(self.cells.get(column));
        }
        let least = self.table.findings.least_score;
        let mut marked = None;
        for &(column, watch) in &self.table.findings.watched {
            let cell = self.cells.get(column);
            match watch {
                Watch::LateScores if is_score_from(least, cell) => {
                    games.remark(Remark::new(Topic::LateScores, [self.table.title(column)]));
                }
                _ if self.parser.purpose == Purpose::Stats
                    && Label::may_be_nobody(cell)
                    && buffers.label(cell) == Label::Nobody =>
                {
                    marked = Some(column);
                }
                _ => {}
            }
        }
        if let Some(column) = marked
            && games.has_bowled()
        {
            let cell = self.cells.get(column);
            let detail = format!("{} under {}", quoted(cell), self.table.title(column));
            games.remark(Remark::new(Topic::MarkedAbsent, [detail]).in_column(column));
        }
    }
}
