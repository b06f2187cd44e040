//! Recognises dates and times. Most dates are legal marks too: `3/5/2024` is four frames.

use crate::notation::lexer::items::number;

/// Three numbers joined by one of `-`, `/` and `.`, as in `2024-03-05` and `5.3.24`.
pub fn is_date(text: &[char]) -> bool {
    year_of(text).is_some()
}

/// A date whose year is written in full.
pub fn is_full_date(text: &[char]) -> bool {
    year_of(text).is_some_and(is_year)
}

fn year_of(text: &[char]) -> Option<&[char]> {
    if !(6..=10).contains(&text.len()) {
        return None;
    }
    let joint = text.iter().find(|c| matches!(c, '-' | '/' | '.'))?;
    let mut parts = text.split(|c| c == joint);
    let a = parts.next()?;
    let b = parts.next()?;
    let c = parts.next()?;
    let is_day = |part: &[char]| part.len() <= 2 && matches!(number(part), Some(1..=31));
    let is_short_year = |part: &[char]| part.len() == 2 && number(part).is_some();
    match parts.next() {
        None if is_year(a) && is_day(b) && is_day(c) => Some(a),
        None if is_day(a) && is_day(b) && (is_year(c) || is_short_year(c)) => Some(c),
        _ => None,
    }
}

pub fn is_year(text: &[char]) -> bool {
    text.len() == 4 && matches!(number(text), Some(1900..=2099))
}

/// A time of day, as in `19:30` and `7:30:00`.
pub fn is_time(text: &[char]) -> bool {
    text.first().is_some_and(char::is_ascii_digit) && has_time_shape(text)
}

fn has_time_shape(text: &[char]) -> bool {
    let mut parts = text.split(|&c| c == ':');
    let is_hour = |part: &[char]| part.len() <= 2 && matches!(number(part), Some(0..24));
    text.contains(&':')
        && parts.next().is_some_and(is_hour)
        && parts.all(|part| part.len() == 2 && matches!(number(part), Some(0..60)))
}
