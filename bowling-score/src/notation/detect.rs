//! Works out which notations a line could be written in.

use super::Notation::{self, Columns, Contest, Pins, Sheet};
use super::fault::{Cause, Fault};
use super::reading::Reading;
use super::symbols::is_ball;
use super::{FULL_ROW, Purpose};
use crate::notation::lexer::characters::{CONTEST_MARK, Kinds, SHEET_MARK, STRIKE_OR_SPLIT, kinds};
use crate::notation::lexer::gap::Gap;
use crate::notation::lexer::items::Items;

/// The character classes of marks such as `X`, `/`, `S` and `P`, which show that a line is not a
/// list of pin counts.
const NON_PIN_MARKS: Kinds = CONTEST_MARK | SHEET_MARK | STRIKE_OR_SPLIT;

/// Returns the notations that `line` could be written in, of which there is at least one. Fails if
/// the line mixes the marks of two notations so that `S` could be a strike or a split.
pub fn notations(line: Items<'_>, purpose: Purpose) -> Result<&'static [Notation], Fault> {
    // A longer item with a mark in it may be a date or a word.
    let is_marks =
        |text: &[char]| text.len() <= 3 && text.iter().any(|&c| kinds(c) & NON_PIN_MARKS != 0);
    if line.has(NON_PIN_MARKS) && (line.count() == 1 || line.texts().any(is_marks)) {
        return by_marks(line);
    }
    let balls = line.texts().filter(|text| is_ball(text)).count();
    if 2 * balls <= line.count() {
        return by_marks(line);
    }
    // Empty cells at the end count only for a card, which may be of an unfinished game.
    let empty_cells = match purpose {
        Purpose::Card => Gap::of(&line.chars()[line.end()..]).cell_ends(),
        _ => 0,
    };
    let is_full_row = line
        .cells(line.count())
        .is_some_and(|cells| cells + usize::from(empty_cells) >= FULL_ROW);
    // An item that is not a pin count is either a frame in digits, such as `72`, or an error.
    Ok(match (balls == line.count(), is_full_row) {
        (true, false) => &[Pins],
        (true, true) => &[Pins, Columns],
        (false, false) => &[Sheet, Pins],
        (false, true) => &[Sheet, Pins, Columns],
    })
}

/// Decides whether a line of marks is in the contest's notation, in score-sheet notation, or
/// possibly in either. The main question is whether `S` means a strike or a split.
fn by_marks(line: Items<'_>) -> Result<&'static [Notation], Fault> {
    let is_joined = line.count() == 1;
    let has_p = line.has(CONTEST_MARK);
    let has_s = line.has(STRIKE_OR_SPLIT);
    // If only the end of a game is written, a single item such as `S81` could be one frame or
    // several.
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
