//! Distinguishes a heading, such as a league's name above the games, from a game. Headings are
//! skipped, so a mistyped game must never be mistaken for one.

use super::name::Name;
use super::symbols::{is_ball, is_lone_total, is_marks, is_wordy};
use super::{Purpose, calendar};
use crate::notation::lexer::characters::{is_letter, is_mark, is_separator};
use crate::notation::lexer::items::{Items, number};
use crate::solver::game::FRAMES;

/// Returns whether a line, split into `name` and `game`, is a heading such as
/// `Tuesday League, week 3`.
///
/// A heading has at least one word. Besides words it may contain only punctuation, dates, times,
/// and either up to three short numbers or the frame numbers 1 to 10.
pub fn is_heading(name: Option<Name>, game: Items<'_>, purpose: Purpose) -> bool {
    if name.is_some_and(|name| name.is_certain && is_game(name, game, purpose)) {
        return false;
    }
    let mut has_word = false;
    let mut numbers = Vec::new();
    // Elsewhere an apostrophe is a quote around marks, but here it is part of a word.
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
                // A dash or a bullet in another encoding is decoded as one U+FFFD.
                _ if run.iter().all(|c| matches!(c, '\'' | '\u{FFFD}')) => {}
                _ => return false,
            }
        }
    }
    has_word && (numbers.len() <= 3 || numbers.into_iter().eq(1..=FRAMES.into()))
}

/// Returns whether the text after a name looks like a game (marks, several pin counts or a total),
/// so that its line must not be skipped as a heading.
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
    // A single number can be the first ball of an unfinished card. When a score is wanted, a line
    // such as `Lane: 7` is not a game.
    let is_label = purpose != Purpose::Card && game.count() == 1;
    texts.any(|text| number(text).is_none())
        || (is_balls && !numbers_frames)
        || is_lone_total(game)
        || (name.has_colon && !is_label)
}

/// Returns whether the word `item` looks like part of a game. It does if it is a frame such as `7/`
/// or `9-`, or a long string in which all but two characters, at most, are bowling marks.
fn is_frames(item: &[char]) -> bool {
    let slips = item.iter().filter(|&&c| !is_mark(c)).count();
    matches!(item, [.., '0'..='9', '/' | '-'] | ['-', '0'..='9'])
        || (item.len() >= 8 && slips <= 2 && item.iter().any(|&c| is_letter(c)))
}
