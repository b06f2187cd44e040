//! Recognizes dates and times among bowling marks and other text. This is needed because most dates
//! are also legal marks: `3/5/2024` would be four frames.

use super::date::{Date, YEARS};
use crate::notation::lexer::items::number;

/// Returns whether a table `cell` contains a date. The year may be missing, and a time of day may
/// follow.
pub fn is_day(cell: &[u8]) -> bool {
    // Most cells are scores or names, so reject those quickly.
    let digits = cell.iter().filter(|byte| byte.is_ascii_digit()).count();
    if digits == 0 || (digits == cell.len() && digits < 8) {
        return false;
    }
    // `3/5` and `5-Mar` are dates without a year, and are tried in a leap year so that 29 February
    // is valid. `3.5` is more likely a number, and `3-5` a frame.
    let yearless = without_time(cell);
    let may_lack_year = yearless.contains(&b'/') || yearless.iter().any(u8::is_ascii_alphabetic);
    Date::parse_alone(cell).is_some()
        || (may_lack_year && Date::parse_alone(&[yearless, b"/2024"].concat()).is_some())
}

/// Returns whether the text of a `date` contains a four-digit year.
pub fn has_full_year(date: &[u8]) -> bool {
    let chars: Vec<_> = date.iter().map(|&byte| char::from(byte)).collect();
    let mut numbers = chars.split(|c| !c.is_ascii_digit());
    numbers.any(|digits| {
        digits
            .first_chunk::<4>()
            .is_some_and(|start| is_year(start))
    })
}

/// Returns the text of a `date` without any time of day that follows it, so that `March 5 6:30`
/// becomes `March 5`. The date itself is not parsed.
pub fn without_time(date: &[u8]) -> &[u8] {
    let colon = date.iter().position(|&byte| byte == b':');
    let Some(colon) = colon.filter(|&colon| date.get(colon + 1).is_some_and(u8::is_ascii_digit))
    else {
        return date;
    };
    match date[..colon]
        .iter()
        .rposition(|byte| !byte.is_ascii_digit())
    {
        Some(before_hour) if before_hour + 1 < colon => &date[..before_hour],
        _ => date,
    }
    .trim_ascii_end()
}

/// Returns whether `item` is a valid date of three numbers joined by the same punctuation, such as
/// `2024-03-05` or `5.3.24`.
pub fn is_date(item: &[char]) -> bool {
    if !(6..=10).contains(&item.len()) {
        return false;
    }
    let Some(joint) = item.iter().find(|c| matches!(c, '-' | '/' | '.')) else {
        return false;
    };
    let parts = || item.split(|c| c == joint);
    let is_part = |part: &[char]| is_year(part) || (part.len() <= 2 && number(part).is_some());
    parts().count() == 3
        && parts().all(is_part)
        && Date::parse_alone(item.iter().collect::<String>().as_bytes()).is_some()
}

/// Returns whether `item` is a numeric date with a four-digit year, such as `3/5/2024`.
pub fn is_full_date(item: &[char]) -> bool {
    is_date(item) && item.split(|c| !c.is_ascii_digit()).any(is_year)
}

pub fn is_year(text: &[char]) -> bool {
    text.len() == 4 && number(text).is_some_and(|year| YEARS.contains(&year.into()))
}

/// Returns whether `text` is a time of day, such as `19:30` or `7:30:00`.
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
