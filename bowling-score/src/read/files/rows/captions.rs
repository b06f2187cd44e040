//! Detects a table without a name column that may hold the games of several bowlers.
//!
//! A caption is a line of text between the rows of games. If one group of games is below `Ann` and
//! another is below `Bob`, the statistics would mix two bowlers, so a warning is due.

use crate::notation::calendar::is_day;
use crate::read::plan::survey::family_of;
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::cells::SEPARATORS;
use crate::read::table::words::is_word;
use tooling::cli::{clip, printable, quoted};

/// The maximum number of text lines, such as a bowler's name, that are remembered from above a
/// block of games.
const MAX_LINES: usize = 8;

/// Detects a file in which lines of text, such as `Ann` and `Bob`, separate the games of different
/// bowlers. It compares the text above each block of games with the text above the first block.
#[derive(Default)]
pub struct Captions {
    first: Vec<Vec<u8>>,
    pending: Vec<Vec<u8>>,
}

impl Captions {
    /// Remembers `text`, a line without games, because it may be the name of the bowler whose games
    /// follow. A line is ignored if it has a date or has no word.
    pub fn add(&mut self, text: &[u8]) {
        let cells = text
            .split(|byte| SEPARATORS.contains(byte))
            .map(<[u8]>::trim_ascii);
        let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        if cells.iter().any(|cell| is_word(cell)) && !cells.iter().any(|cell| is_day(cell)) {
            if self.pending.len() == MAX_LINES {
                self.pending.remove(0);
            }
            self.pending.push(cells.join(&b' '));
        }
    }

    /// Called for each row of games in a table without a name column, to detect that the games may
    /// belong to different bowlers.
    ///
    /// Compares the lines of text above this row with those above the file's first games, ignoring
    /// digits, and returns a warning if they differ. For example, `Bob` after `Ann` gets a warning,
    /// but `Week 2` after `Week 1` does not.
    pub fn end_with_games(&mut self) -> Option<Remark> {
        let captions = std::mem::take(&mut self.pending);
        let Some(last_of_first) = self.first.last() else {
            self.first = captions;
            return None;
        };
        let is_known = |caption: &[u8]| {
            self.first
                .iter()
                .any(|first| family_of(first) == family_of(caption))
        };
        let other = captions.iter().find(|caption| !is_known(caption))?;
        let shown = |caption| quoted(clip(&printable(caption), 40));
        Some(Remark::new(
            Topic::Captions,
            [shown(last_of_first), shown(other)],
        ))
    }

    /// Called for each row of games in a table with a name column. Forgets any text lines above the
    /// row, since they are not needed to tell the bowlers apart.
    pub fn end_with_names(&mut self) {
        self.pending.clear();
    }
}
