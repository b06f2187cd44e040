//! Recognizes items that appear among a game's balls but are not balls: dates, times, totals, words
//! and spreadsheet error values.

use super::calendar;
use super::fault::Cause;
use super::symbols::is_wordy;
use crate::notation::lexer::characters::is_mark;
use crate::notation::lexer::items::{Item, Items, number};
use crate::solver::game::FRAMES;

/// The length of a date such as `2024-03-05`. Longer words are not checked for being a date, a time
/// or a total that only looks like bowling marks.
pub const MAX_STRAY: usize = 10;

/// Checks whether `item`, found in frame number `frame`, is not balls at all but a date, a time, a
/// total, a word or a spreadsheet error value. If so, returns the error to report.
pub fn stray(line: Items<'_>, item: Item, frame: u8) -> Option<Cause> {
    let text = line.text(item);
    let ends_in_number = || {
        line.chars()[..line.end()]
            .last()
            .is_some_and(char::is_ascii_digit)
    };
    if text.len() < 2 {
        None
    } else if calendar::is_full_date(text) || (line.count() > 1 && calendar::is_date(text)) {
        Some(Cause::Date)
    } else if text[0] == '#' {
        Some(Cause::FailedCell)
    } else if calendar::is_time(text) {
        Some(Cause::Time)
    } else if text.contains(&':')
        && line
            .iter()
            .nth_back(1)
            .is_none_or(|last| last.start <= item.start)
        && ends_in_number()
    {
        Some(Cause::LabelledTotal)
    } else if (3..8).contains(&text.len())
        && is_wordy(text)
        && !matches!(text, ['X' | 'S', 'X' | 'S', _])
    {
        Some(Cause::Word)
    } else {
        (text.len() == 3 && frame < FRAMES && number(text).is_some() && line.is_row())
            .then_some(Cause::Total)
    }
}

/// Returns whether `texts` look like a game, perhaps with typos: at least five of the characters,
/// and more than three quarters of them, are bowling marks. Dates are ignored.
pub fn is_mostly_marks<'a>(texts: impl Iterator<Item = &'a [char]> + Clone) -> bool {
    let chars = texts.filter(|text| !calendar::is_date(text)).flatten();
    let marks = chars.clone().filter(|&&c| is_mark(c)).count();
    marks >= 5 && 4 * marks > 3 * chars.count()
}
