//! Sees when games without names stand under captions that differ, as those of several bowlers do.

use crate::notation::calendar::is_day;
use crate::read::plan::survey::family_of;
use crate::read::row::remark::{Remark, Topic};
use crate::read::table::cells::SEPARATORS;
use crate::read::table::words::is_word;
use tooling::cli::{clip, printable, quoted};

/// How many lines above some games count as their caption.
const MAX_LINES: usize = 8;

/// The captions of a file's first games, and those since its last.
#[derive(Default)]
pub struct Captions {
    first: Vec<Vec<u8>>,
    pending: Vec<Vec<u8>>,
}

impl Captions {
    /// Takes the `text` of a heading or of a row without games. It is a caption if it has a word, and no date.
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

    /// Takes a row of games that has no column of names. Returns a warning if its caption differs from the first in more than digits.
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

    /// Takes a row of games that has a column of names.
    pub fn end_with_names(&mut self) {
        self.pending.clear();
    }
}
