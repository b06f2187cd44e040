//! Which notations a line could be in.

use super::Notation::{self, Columns, Contest, Pins, Sheet};
use super::fault::{Cause, Fault};
use super::reading::Reading;
use super::symbols::is_ball;
use super::{FULL_ROW, Purpose};
use crate::notation::lexer::characters::{CONTEST_MARK, Kinds, SHEET_MARK, STRIKE_OR_SPLIT, kinds};
use crate::notation::lexer::gap::Gap;
use crate::notation::lexer::items::Items;

/// The marks that show a line not to be pins.
const SIGNS: Kinds = CONTEST_MARK | SHEET_MARK | STRIKE_OR_SPLIT;

/// At least one notation, or the fault if the line could be in two and cannot be read in either.
pub fn notations(line: Items<'_>, purpose: Purpose) -> Result<&'static [Notation], Fault> {
    // A longer item with a mark in it may be a date or a word.
    let is_marks = |text: &[char]| text.len() <= 3 && text.iter().any(|&c| kinds(c) & SIGNS != 0);
    if line.has(SIGNS) && (line.count() == 1 || line.texts().any(is_marks)) {
        return by_marks(line);
    }
    let balls = line.texts().filter(|text| is_ball(text)).count();
    if 2 * balls <= line.count() {
        return by_marks(line);
    }
    // Only a card can use a row whose last cells are still empty.
    let empty_cells = match purpose {
        Purpose::Card => Gap::of(&line.chars()[line.end()..]).cell_ends(),
        _ => 0,
    };
    let is_full_row = line
        .cells(line.count())
        .is_some_and(|cells| cells + usize::from(empty_cells) >= FULL_ROW);
    // A stray among the pins is a frame in digits, or else the place of the error.
    Ok(match (balls == line.count(), is_full_row) {
        (true, false) => &[Pins],
        (true, true) => &[Pins, Columns],
        (false, false) => &[Sheet, Pins],
        (false, true) => &[Sheet, Pins, Columns],
    })
}

/// Tells the contest's marks from a sheet's, which comes down to what `S` means.
fn by_marks(line: Items<'_>) -> Result<&'static [Notation], Fault> {
    let is_joined = line.count() == 1;
    let has_p = line.has(CONTEST_MARK);
    let has_s = line.has(STRIKE_OR_SPLIT);
    // One group after unwritten frames, such as `S81`, could be one frame or a run of them.
    if line.frames_before() > 0 && is_joined && has_s && !has_p && !line.has(SHEET_MARK) {
        return Ok(&[Contest, Sheet]);
    }
    if !line.has(SHEET_MARK) && (has_p || (has_s && is_joined)) {
        return Ok(&[Contest]);
    }
    let marks = line.texts().flatten().copied();
    let mut signs = marks
        .clone()
        .filter(|&c| kinds(c) & (CONTEST_MARK | SHEET_MARK) != 0);
    if has_p && signs.clone().next() == Some('P') {
        Ok(&[Contest])
    } else if !has_s {
        Ok(&[Sheet])
    } else if line.has(SHEET_MARK) {
        if !is_joined || signs.any(|c| c != '/') {
            return Ok(&[Sheet]);
        }
        let start = line.item(0).map_or(0, |item| item.start);
        let index = start + marks.take_while(|&c| c != 'S').count();
        let (reading, outcome) = Reading::up_to(index, line, Sheet);
        outcome.and(Err(reading.fault(index, Cause::StrikeOrSplit)))
    } else if Reading::up_to(line.end(), line, Sheet).0.shows_split() {
        Ok(&[Sheet])
    } else {
        Ok(&[Contest, Sheet])
    }
}
