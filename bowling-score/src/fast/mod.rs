//! The fast paths, for lines that hold a finished game in a plain form and nothing else.
//!
//! They report no errors. The first line that they do not accept, for any reason, is left to the
//! general reader, and they go on after it.

mod contest;
mod steps;
mod taken;
mod typed;

use crate::Notation;
use common::{Reader, Route};
use std::io::{self, Read, Write};

use taken::Taken;

/// An attempt at the contest's notation costs as much as a few lines in the general reader. After
/// one that is refused within this many, the next [`PAUSE`] are skipped.
const WORTHWHILE: usize = 4;
const PAUSE: u8 = 50;

/// Scores the plain lines that have arrived.
pub struct Fast {
    route: Route,
    notation: Option<Notation>,
    scores: Vec<u8>,
    pause: u8,
}

impl Fast {
    /// For games in `notation`, or in whichever each line is in.
    pub fn new(route: Route, notation: Option<Notation>) -> Self {
        Self {
            route,
            notation,
            scores: Vec::new(),
            pause: 0,
        }
    }

    /// Scores as many lines as it can. `reader` is at the start of a line, and is left at one.
    pub fn run<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> io::Result<()> {
        let (route, notation, unread) = (self.route, self.notation, reader.unread().len());
        if route == Route::General || unread < contest::LEAST_TEXT {
            return Ok(());
        }
        // A score is shorter than half its game.
        self.scores.resize(self.scores.len().max(unread / 2), 0);
        if self.pause > 0 {
            self.pause -= 1;
        } else if matches!(notation, None | Some(Notation::Contest)) {
            let taken = contest::score(route, reader.unread(), &mut self.scores);
            self.hand_over(taken, reader)?;
            if taken.lines >= WORTHWHILE {
                return Ok(());
            }
            let is_refused = reader.unread().len() >= 2 * contest::LEAST_TEXT;
            if is_refused {
                self.pause = PAUSE;
            }
        }

        let taken = typed::score(notation, reader.unread(), &mut self.scores);
        self.hand_over(taken, reader)
    }

    fn hand_over<R: Read, W: Write>(
        &self,
        taken: Taken,
        reader: &mut Reader<R, W>,
    ) -> io::Result<()> {
        reader.skip_counted(taken.bytes, taken.lines);
        reader.output().write_all(&self.scores[..taken.written])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Scorecard, random};

    /// Agreement with the general reader would also hold for a fast path that took nothing.
    #[test]
    fn plain_lines_are_taken() {
        let forms: [fn(&Scorecard) -> String; 4] = [
            Scorecard::contest_marks,
            |card| card.sheet_marks(0),
            |card| card.sheet_marks(0).replace(' ', ""),
            Scorecard::pin_counts,
        ];
        for route in [Route::Portable, Route::Fastest] {
            for (form, end) in forms.iter().flat_map(|form| [(form, "\n"), (form, "\r\n")]) {
                let cards = random::games(1).filter(|card| card.pins().count() < 20);
                let text: String = cards.take(1000).map(|card| form(&card) + end).collect();
                let mut reader = Reader::new(text.as_bytes());
                reader.peek(0).unwrap();
                Fast::new(route, None).run(&mut reader).unwrap();
                assert!(reader.place().line > 990, "{route:?}: {}", reader.place());
            }
        }
    }
}
