//! How dates and times are written. Most dates are legal marks too: `3/5/2024` is four frames.

use crate::notation::lexer::items::number;
use std::ops::Range;

const YEARS: Range<u32> = 1900..2100;

/// A date as it is written. Which day it is may take more to tell: see [`Day`](super::day::Day).
#[derive(Clone, Copy)]
pub struct Date {
    pub numbers: Numbers,
    /// The first `-`, `/` or `.` in it.
    pub joint: Option<char>,
    /// The numbers after the day: a time on the clock of 24 hours, or a game's number.
    pub time: [u32; 3],
}

/// The numbers of a [`Date`].
#[derive(Clone, Copy)]
pub enum Numbers {
    /// As in `2026-03-05`, `20260305` and `2026년 3월 5일`. What is missing counts as 0.
    YearFirst { year: u32, month: u32, day: u32 },
    /// As in `3/5/2026` and `5.3.26`. The year has the digits that were written.
    YearLast { first: u32, second: u32, year: u32 },
    /// As in `3/5`.
    Yearless { first: u32, second: u32 },
}

impl Date {
    /// The date that `text` starts with.
    pub fn parse(text: &str) -> Option<Self> {
        let joint = text.chars().find(|&c| is_joint(c));
        let (numbers, rest) = year_first(text).or_else(|| day_or_month_first(text, joint?))?;
        Some(Self {
            numbers,
            joint,
            time: time_of(rest),
        })
    }

    /// The date that a table's `cell` starts with.
    pub fn in_cell(cell: &[u8]) -> Option<Self> {
        Self::parse(str::from_utf8(cell).ok()?)
    }

    /// Whether it has two numbers that could be a day and a month.
    pub fn has_day(self) -> bool {
        let (Numbers::YearFirst {
            month: first,
            day: second,
            ..
        }
        | Numbers::YearLast { first, second, .. }
        | Numbers::Yearless { first, second }) = self.numbers;
        [first, second]
            .iter()
            .all(|number| (1..=31).contains(number))
    }

    /// Its year, if that is written in full.
    pub fn full_year(self) -> Option<u32> {
        match self.numbers {
            Numbers::YearFirst { year, .. } | Numbers::YearLast { year, .. } => {
                YEARS.contains(&year).then_some(year)
            }
            Numbers::Yearless { .. } => None,
        }
    }
}

fn is_joint(c: char) -> bool {
    matches!(c, '-' | '/' | '.')
}

/// The first run of digits in `text` as a number, or 0 if there is none. `text` moves past it.
fn take_number(text: &mut &str) -> u32 {
    let (digits, rest) = split_digits(text.trim_start_matches(|c: char| !c.is_ascii_digit()));
    *text = rest;
    digits.parse().unwrap_or(0)
}

/// The digits that `text` starts with, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The numbers of a date that starts with its year, and the text after them.
fn year_first(text: &str) -> Option<(Numbers, &str)> {
    let (year, mut rest) = text.split_at_checked(4)?;
    let year = year.parse().ok().filter(|year| YEARS.contains(year))?;
    if starts_with_word(rest) {
        // `2026-Mar-05` has no number for its month.
        return None;
    }
    let (month, day) = match take_number(&mut rest) {
        both @ 100.. => (both / 100, both % 100),
        month => (month, take_number(&mut rest)),
    };
    Some((Numbers::YearFirst { year, month, day }, rest))
}

/// Whether three letters come before any digit. The `W` of `2026-W05` is no word.
fn starts_with_word(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
    start.len() > 3 && start.bytes().take(3).all(|byte| byte.is_ascii_alphabetic())
}

/// The numbers of a date that has its year last or not at all, and the text after them.
fn day_or_month_first(text: &str, joint: char) -> Option<(Numbers, &str)> {
    let (first, rest) = split_digits(text.trim_start());
    let (second, rest) = split_digits(rest.strip_prefix(joint)?.trim_start());
    let (first, second) = (first.parse().ok()?, second.parse().ok()?);
    let Some(rest) = rest.strip_prefix(joint) else {
        let is_whole = joint == '/' && (rest.is_empty() || rest.starts_with(' '));
        return is_whole.then_some((Numbers::Yearless { first, second }, rest));
    };
    let (digits, rest) = split_digits(rest.trim_start());
    let year = digits.parse().ok()?;
    let numbers = Numbers::YearLast {
        first,
        second,
        year,
    };
    (digits.len() == 2 || YEARS.contains(&year)).then_some((numbers, rest))
}

/// The first three numbers in `text`, with `AM` or `PM` taken into the first.
fn time_of(text: &str) -> [u32; 3] {
    let mut rest = text;
    let mut time = [(); 3].map(|()| take_number(&mut rest));
    let mut letters = text.bytes().rev().filter(u8::is_ascii_alphabetic);
    match [letters.next(), letters.next()] {
        [Some(b'm' | b'M'), Some(b'p' | b'P')] => time[0] = time[0] % 12 + 12,
        [Some(b'm' | b'M'), Some(b'a' | b'A')] => time[0] %= 12,
        _ => {}
    }
    time
}

/// Whether a table's `cell` is a date, with or without its year or a time.
pub fn is_day(cell: &[u8]) -> bool {
    Date::in_cell(cell).is_some_and(Date::has_day)
}

/// Whether a table's `cell` is a date whose year is written in full.
pub fn has_full_year(cell: &[u8]) -> bool {
    Date::in_cell(cell).and_then(Date::full_year).is_some()
}

/// A `date` in any words, up to a time of day such as `6:30` that follows it.
#[inline]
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

/// Whether an item among marks is a date.
pub fn is_date(item: &[char]) -> bool {
    among_marks(item).is_some()
}

/// Whether an item among marks is a date whose year is written in full.
pub fn is_full_date(item: &[char]) -> bool {
    among_marks(item).and_then(Date::full_year).is_some()
}

/// Among marks, a date is three numbers with one joint and nothing else, as `2024-03-05` and `5.3.24` are.
fn among_marks(item: &[char]) -> Option<Date> {
    if !(6..=10).contains(&item.len()) {
        return None;
    }
    let joint = item.iter().find(|&&c| is_joint(c))?;
    let parts = || item.split(|c| c == joint);
    let is_part = |part: &[char]| is_year(part) || (part.len() <= 2 && number(part).is_some());
    if parts().count() != 3 || !parts().all(is_part) {
        return None;
    }
    Date::parse(&item.iter().collect::<String>()).filter(|date| date.has_day())
}

pub fn is_year(text: &[char]) -> bool {
    text.len() == 4 && number(text).is_some_and(|year| YEARS.contains(&year.into()))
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
