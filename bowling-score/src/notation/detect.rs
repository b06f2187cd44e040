//! Which notations a line could be in.

use super::Notation::{self, Columns, Contest, Pins, Sheet};
use super::Purpose;
use super::fault::{Cause, Fault};
use super::line::Line;
use super::reading::Reading;
use super::symbols::{circled, number};
use crate::solver::game::{FRAMES, PINS};

/// Two cells for each frame. A third for the tenth may follow.
pub const FULL_ROW: usize = 2 * FRAMES as usize;

/// At least one notation, or the fault if the line could be in two and cannot be read in either.
pub fn notations(line: &Line, purpose: Purpose) -> Result<&'static [Notation], Fault> {
    let items = line.items().len();
    let balls = line.texts().filter(|text| is_ball(text)).count();
    if 2 * balls > items && line.texts().all(|text| is_ball(text) || !has_marks(text)) {
        // Only a card can use a row whose last cells are still empty.
        let cells = |(filled, all)| {
            if purpose == Purpose::Card {
                all
            } else {
                filled
            }
        };
        let is_full_row = line.cells().map_or(0, cells) >= FULL_ROW;
        // A stray among the pins is a frame in digits, or else the place of the error.
        return Ok(match (balls == items, is_full_row) {
            (true, false) => &[Pins],
            (true, true) => &[Pins, Columns],
            (false, false) => &[Sheet, Pins],
            (false, true) => &[Sheet, Pins, Columns],
        });
    }
    by_marks(line)
}

/// Whether an item is a number up to 10, or a miss. `09` is not: it is a frame.
fn is_ball(text: &[char]) -> bool {
    match text {
        ['-' | 'G' | 'F'] => true,
        ['0', _, ..] => false,
        _ => number(text).is_some_and(|pins| pins <= PINS.into()),
    }
}

/// Whether an item could be meant as marks, and not as a number, a date or a word.
fn has_marks(text: &[char]) -> bool {
    text.len() <= 3 && text.iter().any(|&c| c == 'S' || notation_of(c).is_some())
}

/// The notation that alone has this mark.
fn notation_of(c: char) -> Option<Notation> {
    match c {
        'P' => Some(Contest),
        'X' | '/' => Some(Sheet),
        _ => circled(c).map(|_| Sheet),
    }
}

/// Tells the contest's marks from a sheet's, which comes down to what `S` means.
fn by_marks(line: &Line) -> Result<&'static [Notation], Fault> {
    let marks = line.texts().flatten().copied();
    let first_sign = marks.clone().find_map(notation_of);
    if !marks.clone().any(|c| c == 'S') {
        return Ok(one(first_sign.unwrap_or(Sheet)));
    }
    let only_slashes = marks
        .filter(|&c| notation_of(c).is_some())
        .all(|c| c == '/');
    match (first_sign, line.items()) {
        (Some(_), [item]) if only_slashes => {
            let before = line.text(*item).iter().take_while(|&&c| c != 'S').count();
            let index = item.start + before;
            let (reading, outcome) = Reading::up_to(index, line, Sheet);
            outcome.and(Err(reading.fault(index, Cause::StrikeOrSplit)))
        }
        (Some(notation), _) => Ok(one(notation)),
        (None, [_]) => Ok(&[Contest]),
        (None, _) if Reading::up_to(line.end(), line, Sheet).0.shows_split() => Ok(&[Sheet]),
        (None, _) => Ok(&[Contest, Sheet]),
    }
}

pub fn one(notation: Notation) -> &'static [Notation] {
    match notation {
        Notation::Contest => &[Notation::Contest],
        Notation::Sheet => &[Notation::Sheet],
        Notation::Pins => &[Notation::Pins],
        Notation::Columns => &[Notation::Columns],
    }
}
