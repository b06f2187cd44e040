//! The fast paths, for lines that hold a finished game in a plain form and nothing else.
//!
//! They report no errors. The first line that they do not accept, for any reason, is left to the
//! general reader, and they go on after it.

mod taken;
mod typed;
mod vector;

use crate::notation::Notation;
use common::Reader;
use common::internal::{Backend, Scan};
use std::io::{self, Read, Write};

use taken::Taken;

/// An attempt at the contest's notation costs as much as a few lines in the general reader. After
/// one that is refused within this many, the next [`PAUSE`] are skipped.
const WORTHWHILE: usize = 4;
const PAUSE: u8 = 50;

/// Scores the plain lines that have arrived.
pub struct Fast {
    backend: Backend,
    notation: Option<Notation>,
    scores: Vec<u8>,
    pause: u8,
}

impl Fast {
    /// For games in `notation`, or in whichever each line is in.
    pub fn new(backend: Backend, notation: Option<Notation>) -> Self {
        Self {
            backend,
            notation,
            scores: Vec::new(),
            pause: 0,
        }
    }

    /// Scores as many lines as it can. `reader` is at the start of a line, and is left at one.
    pub fn run<R: Read, W: Write>(&mut self, reader: &mut Reader<R, W>) -> io::Result<()> {
        let (backend, notation, unread) = (self.backend, self.notation, reader.unread().len());
        if backend == Backend::General || unread < vector::MIN_TEXT {
            return Ok(());
        }
        // A score is shorter than half its game.
        self.scores.resize(self.scores.len().max(unread / 2), 0);
        if self.pause > 0 {
            self.pause -= 1;
        } else if matches!(notation, None | Some(Notation::Contest)) {
            let taken = vector::score(backend, reader.unread(), &mut self.scores);
            self.hand_over(taken, reader)?;
            if taken.lines >= WORTHWHILE {
                return Ok(());
            }
            let is_refused = reader.unread().len() >= 2 * vector::MIN_TEXT;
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
    use crate::random;
    use crate::scorecard::Scorecard;
    use crate::scorecard::writing::{contest_marks, pin_counts, sheet_marks};

    /// Agreement with the general reader would also hold for a fast path that took nothing.
    #[test]
    fn plain_lines_are_taken() {
        let forms: [fn(&Scorecard) -> String; 4] = [
            contest_marks,
            |card| sheet_marks(card, 0),
            |card| sheet_marks(card, 0).replace(' ', ""),
            pin_counts,
        ];
        for backend in [Backend::Portable, Backend::Fastest] {
            for (form, end) in forms.iter().flat_map(|form| [(form, "\n"), (form, "\r\n")]) {
                let cards = random::games(1).filter(|card| card.pins().count() < 20);
                let text: String = cards.take(1000).map(|card| form(&card) + end).collect();
                let mut reader = Reader::new(text.as_bytes());
                reader.peek(0).unwrap();
                Fast::new(backend, None).run(&mut reader).unwrap();
                assert!(reader.place().line > 990, "{backend:?}: {}", reader.place());
            }
        }
    }
}
