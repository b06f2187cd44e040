//! Looks at the cells that are not read, for what they say of a row.

use super::Row;
use crate::read::row::outcome::RowGames;
use crate::read::row::remark::{Remark, Remedy, Topic};
use crate::read::table::roles::{Use, Watch};
use crate::read::table::score_cell::is_usual_score;

impl Row<'_> {
    /// Adds to the row's `games` what its watched columns say.
    pub(super) fn watch(&self, games: &mut RowGames) {
        for (column, used) in self.table.findings.uses.iter().enumerate() {
            let Use::Watched(watch) = used else {
                continue;
            };
            let cell = self.cells.get(column);
            match watch {
                Watch::Attendance(attendance) => games.is_absent |= attendance.excuses(cell),
                Watch::LateGames if is_usual_score(cell) => {
                    let detail = format!("it is under {}", self.table.title(column));
                    let remark = Remark::new(Topic::LateGame, [detail]);
                    games.remark(remark.with_remedy(Remedy::AddScore(column)));
                }
                Watch::LateGames => {}
            }
        }
    }
}
