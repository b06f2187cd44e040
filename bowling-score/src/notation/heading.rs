//! Tells a heading from a game. A mistyped game must never pass for one, or it would be skipped.

use super::line::Line;
use super::symbols::{is_failed_cell, is_letter, is_mark, is_wordy, number};
use super::{Purpose, calendar};
use crate::solver::game::FRAMES;
use common::internal::text::is_separator;

/// A heading holds a word, and besides words only punctuation, dates, and either up to three
/// short numbers or the frame numbers.
pub fn is_heading(line: &Line, purpose: Purpose) -> bool {
    if is_name_before_marks(line, purpose) {
        return false;
    }
    let (mut has_word, mut numbers) = (false, Vec::new());
    // An apostrophe is a quote around marks, but here it is part of a word.
    for item in line.chars().split(|&c| is_separator(c) && c != '\'') {
        if calendar::is_date(item) || calendar::is_time(item) {
            continue;
        }
        if is_frames(item) || is_failed_cell(item) || item.iter().any(|c| c.is_control()) {
            return false;
        }
        for run in item.split(|&c| !is_letter(c) && !c.is_numeric() && c != '\'') {
            match number(run) {
                Some(_) if calendar::is_year(run) => {}
                Some(short) if run.len() <= 3 => numbers.push(short),
                _ if is_wordy(run) => has_word = true,
                // Another encoding's dash or bullet is one stray byte.
                _ if run.iter().all(|c| matches!(c, '\'' | '\u{FFFD}')) => {}
                _ => return false,
            }
        }
    }
    has_word && (numbers.len() <= 3 || numbers.into_iter().eq(1..=FRAMES.into()))
}

fn is_name_before_marks(line: &Line, purpose: Purpose) -> bool {
    let is_marks = |text: &[char]| text.iter().all(|&c| is_mark(c)) && !calendar::is_date(text);
    let mut texts = line.texts();
    if !line.has_name() || line.items().is_empty() || !texts.clone().all(is_marks) {
        return false;
    }
    // One number can be the start of a card, but for a score `Lane: 7` is no game.
    let is_label = purpose == Purpose::Score && line.items().len() == 1;
    texts.any(|text| number(text).is_none()) || (line.name_has_colon() && !is_label)
}

/// Whether an item is a frame such as `7/` or `9-`, or a long run of marks with a slip or two.
fn is_frames(item: &[char]) -> bool {
    let slips = item.iter().filter(|&&c| !is_mark(c)).count();
    matches!(item, [.., '0'..='9', '/' | '-'] | ['-', '0'..='9'])
        || (item.len() >= 8 && slips <= 2 && item.iter().any(|&c| is_letter(c)))
}
