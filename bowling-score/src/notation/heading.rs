//! Tells a heading from a game. A mistyped game must never pass for one, or it would be skipped.

use super::name::Name;
use super::symbols::{is_ball, is_lone_total, is_marks, is_wordy};
use super::{Purpose, calendar};
use crate::notation::lexer::characters::{is_letter, is_mark, is_separator};
use crate::notation::lexer::items::{Items, number};
use crate::solver::game::FRAMES;

/// A heading holds a word, and besides words only punctuation, dates, and either up to three
/// short numbers or the frame numbers.
pub fn is_heading(name: Option<Name>, game: Items<'_>, purpose: Purpose) -> bool {
    if name.is_some_and(|name| name.is_certain && is_game(name, game, purpose)) {
        return false;
    }
    let mut has_word = false;
    let mut numbers = Vec::new();
    // An apostrophe is a quote around marks, but here it is part of a word.
    for item in game.chars().split(|&c| is_separator(c) && c != '\'') {
        if calendar::is_date(item) || calendar::is_time(item) {
            continue;
        }
        if is_frames(item) || item.contains(&'#') || item.iter().any(|c| c.is_control()) {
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

/// Whether the items after a name are marks, several balls or a total.
fn is_game(name: Name, game: Items<'_>, purpose: Purpose) -> bool {
    let mut texts = game.texts();
    let is_all_marks = game
        .texts()
        .all(|text| is_marks(text) && !calendar::is_date(text));
    if game.count() == 0 || !is_all_marks {
        return false;
    }
    let is_balls = game.count() > 1 && game.texts().all(is_ball);
    let numbers_frames = texts.clone().map(number).eq((1..=FRAMES.into()).map(Some));
    // One number can be the start of a card, but for a score `Lane: 7` is no game.
    let is_label = purpose != Purpose::Card && game.count() == 1;
    texts.any(|text| number(text).is_none())
        || (is_balls && !numbers_frames)
        || is_lone_total(game)
        || (name.has_colon && !is_label)
}

/// Whether an item is a frame such as `7/` or `9-`, or a long run of marks with a slip or two.
fn is_frames(item: &[char]) -> bool {
    let slips = item.iter().filter(|&&c| !is_mark(c)).count();
    matches!(item, [.., '0'..='9', '/' | '-'] | ['-', '0'..='9'])
        || (item.len() >= 8 && slips <= 2 && item.iter().any(|&c| is_letter(c)))
}
