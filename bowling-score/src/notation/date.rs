//! Parses the dates in a table. They are used to group games into series, to filter rows with
//! `--where`, and to find a bowler's latest games.
//!
//! `chrono` does the parsing. This file adds the choice of order for three numbers such as
//! `05.03.26`, which can be made only by looking at all the dates of a table together.

use chrono::format::{Parsed, StrftimeItems, parse_and_remainder};
use chrono::{Datelike, Month, NaiveDate, NaiveTime, Weekday};
use std::cmp::Reverse;
use std::ops::Range;

/// The range of four-digit years that are accepted in a date.
pub const YEARS: Range<i32> = 1900..2100;

/// The earliest year that a two-digit year can mean: `70` is 1970, and `69` is 2069.
const FIRST_SHORT_YEAR: i32 = 1970;

/// The `chrono` formats of dates that start with a four-digit year, and so are unambiguous. `/`
/// stands for any blanks and punctuation.
const YEAR_FIRST: [&str; 3] = ["%Y/%m/%d", "%Y%m%d", "%Y/%B/%d"];
/// The `chrono` formats of dates that name their month and end with the year. `/` stands for any
/// blanks and punctuation.
const MONTH_BY_NAME: [&str; 2] = ["%d/%B/%Y", "%B/%d/%Y"];

/// The `chrono` formats of a time of day. Any `AM` or `PM` is moved to the front before parsing.
const TIMES: [&str; 5] = ["%p %I:%M:%S", "%p %I:%M", "%p %I", "%H:%M:%S", "%H:%M"];

/// The order of day, month and year in a date of three numbers that does not start with a
/// four-digit year.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DateOrder {
    /// The month comes first, as in `3/5/2026` and `3/5/26` for 5 March 2026.
    MonthDayYear,
    /// The day comes first, as in `5.3.2026` and `05/03/26` for 5 March 2026.
    DayMonthYear,
    /// A two-digit year comes first, as in `26.03.05` for 5 March 2026.
    YearMonthDay,
}

/// The order of day, month and year that was chosen for one table's dates, and the best alternative
/// to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DateReading {
    pub order: DateOrder,
    /// An alternative order of day, month and year under which at least as many of the table's
    /// dates are valid. Equals the chosen order if there is no such alternative.
    pub rival: DateOrder,
    /// Whether the alternative order of day and month fits the table just as well as the chosen
    /// one, as when the only date is `9/10/2018`.
    pub is_tied: bool,
}

/// A date parsed from a table cell, with its time of day if it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    pub day: NaiveDate,
    pub time: Option<NaiveTime>,
    /// The other day that an ambiguous date could mean, such as 3 April instead of March 4 for
    /// `3/4`. Equals `day` if the date is unambiguous. See [`DateReading::rival`].
    pub rival_day: NaiveDate,
    /// Whether this date is ambiguous, as `9/10/2018` is, and the table's other dates do not
    /// [settle](DateReading::is_tied) whether the day or the month comes first.
    pub is_tied: bool,
}

impl Date {
    /// Parses the date at the start of `cell`. `reading` is the order of day, month and year that
    /// was chosen for the cell's table.
    pub fn parse(cell: &[u8], reading: DateReading) -> Option<Self> {
        let text = without_weekday(str::from_utf8(cell).ok()?);
        let (day, rest, rival_day) = match parse_unambiguous(text) {
            Some((day, rest)) => (day, rest, day),
            None => {
                let (day, rest) = parse_in_order(text, reading.order)?;
                let rival = parse_in_order(text, reading.rival);
                (day, rest, rival.map_or(day, |(day, _)| day))
            }
        };
        Some(Self {
            day,
            time: parse_time(&rest, text),
            rival_day,
            is_tied: reading.is_tied && rival_day != day,
        })
    }

    /// Parses a date without the context of a table, trying the month first and then the day first.
    pub fn parse_alone(cell: &[u8]) -> Option<Self> {
        let parse = |order| Self::parse(cell, DateReading::only(order));
        parse(DateOrder::MonthDayYear).or_else(|| parse(DateOrder::DayMonthYear))
    }
}

impl Default for DateReading {
    fn default() -> Self {
        Self::of(&[])
    }
}

/// A measure of how well one order of day, month and year fits the dates of a table.
#[derive(Clone, Copy)]
struct OrderFit {
    order: DateOrder,
    valid: usize,
    /// The number of days from the earliest valid date to the latest.
    span: i64,
}

impl DateReading {
    /// Returns settings that parse dates in the given `order` of day, month and year, and never
    /// treat a date as ambiguous.
    pub fn only(order: DateOrder) -> Self {
        Self {
            order,
            rival: order,
            is_tied: false,
        }
    }

    /// Chooses the order of day, month and year for a table's `dates`. It prefers the order under
    /// which the most dates are valid, and then the one under which they span the fewest days.
    pub fn of(dates: &[&[u8]]) -> Self {
        let texts = dates.iter().filter_map(|date| str::from_utf8(date).ok());
        let texts: Vec<_> = texts
            .map(without_weekday)
            .filter(|text| parse_unambiguous(text).is_none())
            .collect();
        let month_first = OrderFit::of(DateOrder::MonthDayYear, &texts);
        let day_first = OrderFit::of(DateOrder::DayMonthYear, &texts);
        let year_first = OrderFit::of(DateOrder::YearMonthDay, &texts);

        let mut fits = vec![month_first, day_first];
        // Few people write dots with the month first.
        let has_dots = texts.iter().any(|text| first_separator(text) == Some('.'));
        if has_dots && month_first.valid <= day_first.valid.max(year_first.valid) {
            fits.remove(0);
        }
        fits.sort_by_key(|fit| (Reverse(fit.valid), fit.span));
        // Nearly any date with a two-digit year is valid with the year first, so that order is
        // chosen only on clear evidence.
        let is_clear = 2 * year_first.span < fits[0].span || year_first.valid > 2 * fits[0].valid;
        let place = if year_first.valid >= fits[0].valid && is_clear {
            0
        } else {
            fits.len()
        };
        fits.insert(place, year_first);

        let best = fits[0];
        match fits[1..].iter().find(|fit| fit.valid >= best.valid) {
            Some(rival) => Self {
                order: best.order,
                rival: rival.order,
                is_tied: rival.span == best.span && rival.order != DateOrder::YearMonthDay,
            },
            None => Self::only(best.order),
        }
    }
}

impl OrderFit {
    fn of(order: DateOrder, texts: &[&str]) -> Self {
        let days: Vec<_> = texts
            .iter()
            .filter_map(|text| Some(parse_in_order(text, order)?.0))
            .collect();
        let ends = days.iter().min().zip(days.iter().max());
        Self {
            order,
            valid: days.len(),
            span: ends.map_or(0, |(&first, &last)| (last - first).num_days()),
        }
    }
}

/// Returns `text` without a weekday at its start, such as `Thu`, `Thurs` or `Thursday`.
fn without_weekday(text: &str) -> &str {
    let rest = match text.get(..3).map(str::parse::<Weekday>) {
        Some(Ok(_)) => text.trim_start_matches(|c: char| c.is_ascii_alphabetic()),
        _ => text,
    };
    rest.trim_start_matches([' ', ',', '.'])
}

/// Shortens one word of a date to a form that `chrono` accepts: `Sept` becomes `Sep`, and `2nd`
/// becomes `2`.
fn shortened(word: &str) -> &str {
    let lower = word.to_ascii_lowercase();
    let is_month = |month: Month| month.name().to_ascii_lowercase().starts_with(&lower);
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    match word.get(..3) {
        Some(start) if start.parse().is_ok_and(is_month) => start,
        _ if digits > 0 && matches!(&lower[digits..], "st" | "nd" | "rd" | "th") => &word[..digits],
        _ => word,
    }
}

/// Returns the `/`, `.` or `-` after the number that `text` starts with.
fn first_separator(text: &str) -> Option<char> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.chars().next().filter(|c| matches!(c, '/' | '.' | '-'))
}

/// Returns the words and numbers of `text` joined by `/`, so that `March 5, 2026` becomes
/// `Mar/5/2026`. The Korean `년`, `월` and `일` (year, month, day) count as punctuation.
fn with_slashes(text: &str) -> String {
    let parts = text.split(|c: char| !c.is_ascii_alphanumeric() && c != ':');
    common::joined(parts.filter(|part| !part.is_empty()).map(shortened), "/")
}

/// Parses the date at the start of `text` if its format is unambiguous, such as `2026-03-05` or
/// `5 March 2026`. Returns the date and the remaining text.
fn parse_unambiguous(text: &str) -> Option<(NaiveDate, String)> {
    let text = with_slashes(text);
    let year_first = YEAR_FIRST
        .iter()
        .filter_map(|format| NaiveDate::parse_and_remainder(&text, format).ok());
    let mut whole = year_first.filter(|&(day, rest)| has_full_year(day) && ends_date(rest));
    match whole.next() {
        Some((day, rest)) => Some((day, rest.to_owned())),
        None => MONTH_BY_NAME
            .iter()
            .find_map(|format| parse_year_last(&text, format)),
    }
}

/// Parses the date at the start of `text` as three numbers in the given `order`. Returns the date
/// and the remaining text.
fn parse_in_order(text: &str, order: DateOrder) -> Option<(NaiveDate, String)> {
    let text = text.replace(first_separator(text)?, "/");
    match order {
        DateOrder::MonthDayYear => parse_year_last(&text, "%m/%d/%Y"),
        DateOrder::DayMonthYear => parse_year_last(&text, "%d/%m/%Y"),
        DateOrder::YearMonthDay => {
            let (day, rest) = NaiveDate::parse_and_remainder(&text, "%y/%m/%d").ok()?;
            (text.find('/') == Some(2) && ends_date(rest)).then(|| (day, rest.to_owned()))
        }
    }
}

/// Parses the date at the start of `text` with a `chrono` format that ends in the year, which must
/// have two or four digits. Returns the date and the remaining text.
fn parse_year_last(text: &str, format: &str) -> Option<(NaiveDate, String)> {
    let (day, rest) = NaiveDate::parse_and_remainder(text, format).ok()?;
    let date = &text[..text.len() - rest.len()];
    let day = match date.bytes().rev().take_while(u8::is_ascii_digit).count() {
        2 => day.with_year(FIRST_SHORT_YEAR + (day.year() - FIRST_SHORT_YEAR).rem_euclid(100))?,
        _ => day,
    };
    (has_full_year(day) && ends_date(rest)).then(|| (day, rest.to_owned()))
}

fn has_full_year(day: NaiveDate) -> bool {
    YEARS.contains(&day.year())
}

/// Returns whether a date can end just before `rest`. It cannot if a digit or a colon follows,
/// since its last number would then be part of a longer number or the hour of a time.
fn ends_date(rest: &str) -> bool {
    !rest.starts_with(|c: char| c.is_ascii_digit() || c == ':')
}

/// Parses the time of day in `rest`, the text after a date. `text` is the whole cell, which may
/// have the Korean `오전` or `오후` in place of `AM` or `PM`.
///
/// Returns `None` if `rest` has any other word, since that could change the meaning of the hour.
fn parse_time(rest: &str, text: &str) -> Option<NaiveTime> {
    let clock = &rest[rest.find(|c: char| c.is_ascii_digit())?..];
    let mut letters = rest.to_ascii_uppercase();
    letters.retain(|c| c.is_ascii_alphabetic());
    let half = match letters.trim_start_matches("AT").trim_start_matches('T') {
        half @ ("AM" | "PM") => half,
        "" if text.contains("오후") => "PM",
        "" if text.contains("오전") => "AM",
        "" | "Z" | "UTC" | "GMT" => "",
        _ => return None,
    };
    let spelled = format!("{half} {clock}");
    TIMES.iter().find_map(|format| {
        let mut parsed = Parsed::new();
        parse_and_remainder(&mut parsed, &spelled, StrftimeItems::new(format)).ok()?;
        // Default to 0 minutes. If minutes were parsed, this call leaves them unchanged.
        let _ = parsed.set_minute(0);
        parsed.to_naive_time().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use DateOrder::{DayMonthYear, MonthDayYear, YearMonthDay};

    #[test]
    fn one_day_is_the_same_however_it_is_written() {
        for (text, order) in [
            ("2026-03-05", DayMonthYear),
            ("2026-03-05T18:00:00Z", DayMonthYear),
            ("20260305", DayMonthYear),
            ("2026-Mar-05", DayMonthYear),
            ("2026년 3월 5일 목요일", DayMonthYear),
            ("2026. 3. 5 오후 7:30:00", MonthDayYear),
            ("5-Mar-26", MonthDayYear),
            ("5 March 2026", MonthDayYear),
            ("Thursday, March 5, 2026", DayMonthYear),
            ("Thu, Mar. 5, 26", DayMonthYear),
            ("Thu 3/5/2026", MonthDayYear),
            ("03/05/26 6 PM", MonthDayYear),
            ("Thurs 5th Marc 2026", MonthDayYear),
            ("05-03-26", DayMonthYear),
            ("5. 3. 2026", DayMonthYear),
            ("26.03.05", YearMonthDay),
        ] {
            let day = Date::parse(text.as_bytes(), DateReading::only(order)).map(|date| date.day);
            assert_eq!(day, NaiveDate::from_ymd_opt(2026, 3, 5), "{text}");
        }
    }

    #[test]
    fn a_part_of_a_date_is_none() {
        for text in [
            "",
            "3/5",
            "3/5/7",
            "2/30/2026",
            "March 2026",
            "March 5 19:30",
            "Week 1",
            "120305",
            "7 2 10",
        ] {
            assert_eq!(Date::parse_alone(text.as_bytes()), None, "{text}");
        }
    }

    #[test]
    fn a_time_is_read_on_either_clock() {
        for (text, hour, minute) in [
            ("2026-03-05 19:30", 19, 30),
            ("2026-03-05T19:30:00.000", 19, 30),
            ("2026-03-05T19:30:00-05:00", 19, 30),
            ("3/5/2026 7:30 PM", 19, 30),
            ("3.5.2026 7 p.m.", 19, 0),
            ("March 5, 2026 at 12:10 a.m.", 0, 10),
            ("2026. 3. 5. 오후 7:30", 19, 30),
        ] {
            let time = Date::parse_alone(text.as_bytes()).unwrap().time;
            assert_eq!(time, NaiveTime::from_hms_opt(hour, minute, 0), "{text}");
        }
    }

    #[test]
    fn a_time_beside_other_words_is_not_read() {
        for text in [
            "2026-03-05 19:30 game 2",
            "2026-03-05 7:30 game 2",
            "2026-03-05 game 2",
        ] {
            assert_eq!(
                Date::parse_alone(text.as_bytes()).unwrap().time,
                None,
                "{text}"
            );
        }
    }

    #[test]
    fn the_dates_of_a_table_show_their_order() {
        for (dates, order) in [
            ("9/10/2018 9/13/2018", MonthDayYear),
            ("13/9/2018", DayMonthYear),
            ("04/09/2025 11/09/2025", DayMonthYear),
            ("9.10.2018", DayMonthYear),
            ("05.03.26 12.03.26", DayMonthYear),
            ("26.03.05 26.03.12", YearMonthDay),
            ("99.03.05 99.03.12", YearMonthDay),
            ("03/05/26 03/12/26", MonthDayYear),
            // A mistyped day is valid as a year.
            ("17/02/26 24/02/26 31/02/26", DayMonthYear),
        ] {
            let cells: Vec<_> = dates.split(' ').map(str::as_bytes).collect();
            assert_eq!(DateReading::of(&cells).order, order, "{dates}");
        }
    }
}
