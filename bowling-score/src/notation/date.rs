//! A date as one value, which series, `--where` and the last games all use. `chrono` parses it. What
//! is particular here is the order of its numbers, which only a table's head can show.

use chrono::format::{Parsed, StrftimeItems, parse_and_remainder};
use chrono::{Datelike, NaiveDate, NaiveTime};
use std::ops::Range;

/// The years that a date can have in full.
pub const YEARS: Range<i32> = 1900..2100;

/// A year of two digits is the first from this one on that ends in them.
const FIRST_SHORT_YEAR: i32 = 1970;

/// The spellings that mean one day whatever the order, with `/` for any blanks and punctuation.
const YEAR_FIRST: [&str; 3] = ["%Y/%m/%d", "%Y%m%d", "%Y/%B/%d"];
const MONTH_BY_NAME: [&str; 2] = ["%d/%B/%Y", "%B/%d/%Y"];

/// The spellings of a time of day, with any `AM` or `PM` moved to the front.
const TIMES: [&str; 5] = ["%p %I:%M:%S", "%p %I:%M", "%p %I", "%H:%M:%S", "%H:%M"];

/// How a date of three numbers is read, where its year is not first and in full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DateOrder {
    /// As in `3/5/2026` and `3/5/26`.
    MonthDayYear,
    /// As in `5.3.2026` and `05/03/26`.
    DayMonthYear,
    /// As in `26.03.05`.
    YearMonthDay,
}

/// A day, perhaps with its time. If nothing shows the order, `9/10/2018` has two readings, and both are kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    /// The day if the month comes first where the order is open.
    pub month_first: Option<NaiveDate>,
    /// The day if the day comes first where the order is open. At least one reading is there.
    pub day_first: Option<NaiveDate>,
    pub time: Option<NaiveTime>,
}

impl Date {
    /// Parses the date that a `cell` starts with, in a table whose dates have this `order` if that is known.
    pub fn parse(cell: &[u8], order: Option<DateOrder>) -> Option<Self> {
        let text = without_weekday(str::from_utf8(cell).ok()?);
        if let Some((day, rest)) = order_free(text) {
            return Some(Self::of(day, time_in(&rest, text)));
        }
        if let Some(order) = order {
            return match in_order(text, order) {
                Some((day, rest)) => Some(Self::of(day, time_in(&rest, text))),
                // Short years that come first say nothing of a date whose year is last.
                None if order == DateOrder::YearMonthDay => Self::parse(cell, None),
                None => None,
            };
        }
        let month_first = in_order(text, DateOrder::MonthDayYear);
        let day_first = in_order(text, DateOrder::DayMonthYear);
        let (_, rest) = month_first.as_ref().or(day_first.as_ref())?;
        Some(Self {
            time: time_in(rest, text),
            month_first: month_first.map(|(day, _)| day),
            day_first: day_first.map(|(day, _)| day),
        })
    }

    fn of(day: NaiveDate, time: Option<NaiveTime>) -> Self {
        Self {
            month_first: Some(day),
            day_first: Some(day),
            time,
        }
    }

    /// Parses a date that no order could change: one with its year first and in full, or with the name of its month.
    pub fn parse_order_free(text: &str) -> Option<Self> {
        let (day, rest) = order_free(without_weekday(text))?;
        Some(Self::of(day, time_in(&rest, text)))
    }

    /// Returns the day, with the month first if the order is open.
    pub fn day(self) -> NaiveDate {
        self.month_first.or(self.day_first).unwrap_or_default()
    }
}

impl DateOrder {
    /// Returns the order that a head's `dates` show, if they show one.
    pub fn shown_by(dates: &[&[u8]]) -> Option<Self> {
        let texts = dates.iter().filter_map(|date| str::from_utf8(date).ok());
        let texts: Vec<_> = texts.map(without_weekday).collect();
        if starts_with_short_year(&texts) {
            return Some(Self::YearMonthDay);
        }
        texts.iter().find_map(|text| {
            match (
                in_order(text, Self::MonthDayYear),
                in_order(text, Self::DayMonthYear),
            ) {
                (Some(_), None) => Some(Self::MonthDayYear),
                (None, Some(_)) => Some(Self::DayMonthYear),
                (Some(_), Some(_)) if joint_of(text) == Some('.') => Some(Self::DayMonthYear),
                _ => None,
            }
        })
    }
}

/// Whether the dates of three short numbers among these `texts` all agree in the first, and differ in the last.
fn starts_with_short_year(texts: &[&str]) -> bool {
    let readings = texts
        .iter()
        .filter_map(|text| in_order(text, DateOrder::YearMonthDay));
    let days: Vec<_> = readings.map(|(day, _)| day).collect();
    days.iter().all(|day| day.year() == days[0].year())
        && days.iter().any(|day| day.day() != days[0].day())
}

fn without_weekday(text: &str) -> &str {
    let rest = parse_and_remainder(&mut Parsed::new(), text, StrftimeItems::new("%A"));
    rest.unwrap_or(text).trim_start_matches([' ', ',', '.'])
}

/// Returns the `/`, `.` or `-` after the number that `text` starts with.
fn joint_of(text: &str) -> Option<char> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.chars().next().filter(|c| matches!(c, '/' | '.' | '-'))
}

/// Returns `text` with one `/` between each two of its words and numbers. `년`, `월` and `일` count as punctuation.
fn with_slashes(text: &str) -> String {
    let parts = text.split(|c: char| !c.is_ascii_alphanumeric() && c != ':');
    common::joined(parts.filter(|part| !part.is_empty()), "/")
}

/// Returns the day that `text` starts with in a spelling that needs no order, and the text after it.
fn order_free(text: &str) -> Option<(NaiveDate, String)> {
    let text = with_slashes(text);
    let year_first = YEAR_FIRST
        .iter()
        .filter_map(|format| NaiveDate::parse_and_remainder(&text, format).ok());
    let mut whole = year_first.filter(|&(day, rest)| has_full_year(day) && ends_date(rest));
    match whole.next() {
        Some((day, rest)) => Some((day, rest.to_owned())),
        None => MONTH_BY_NAME
            .iter()
            .find_map(|format| year_last(&text, format)),
    }
}

/// Returns the day that `text` starts with as three numbers in this `order`, and the text after it.
fn in_order(text: &str, order: DateOrder) -> Option<(NaiveDate, String)> {
    let text = text.replace(joint_of(text)?, "/");
    match order {
        DateOrder::MonthDayYear => year_last(&text, "%m/%d/%Y"),
        DateOrder::DayMonthYear => year_last(&text, "%d/%m/%Y"),
        DateOrder::YearMonthDay => {
            let (day, rest) = NaiveDate::parse_and_remainder(&text, "%y/%m/%d").ok()?;
            (text.find('/') == Some(2) && ends_date(rest)).then(|| (day, rest.to_owned()))
        }
    }
}

/// Parses a `format` that ends in a year, which must have two digits or four.
fn year_last(text: &str, format: &str) -> Option<(NaiveDate, String)> {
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

/// Whether the `rest` after a date's last number shows that number to be whole, and no hour.
fn ends_date(rest: &str) -> bool {
    !rest.starts_with(|c: char| c.is_ascii_digit() || c == ':')
}

/// Parses the time of day in the `rest` after a date. `text` is the whole cell, which may say `오후` for `PM`.
fn time_in(rest: &str, text: &str) -> Option<NaiveTime> {
    let clock = &rest[rest.find(|c: char| c.is_ascii_digit())?..];
    let letters = rest.to_ascii_uppercase().replace(['.', '/'], "");
    let half = if letters.contains("PM") || text.contains("오후") {
        "PM"
    } else if letters.contains("AM") || text.contains("오전") {
        "AM"
    } else {
        ""
    };
    let spelled = format!("{half} {clock}");
    TIMES.iter().find_map(|format| {
        let mut parsed = Parsed::new();
        parse_and_remainder(&mut parsed, &spelled, StrftimeItems::new(format)).ok()?;
        // This fails if there are minutes already, as is right.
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
            ("3/5/2026", YearMonthDay),
            ("05-03-26", DayMonthYear),
            ("5. 3. 2026", DayMonthYear),
            ("26.03.05", YearMonthDay),
        ] {
            let day = Date::parse(text.as_bytes(), Some(order)).map(Date::day);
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
            assert_eq!(Date::parse(text.as_bytes(), None), None, "{text}");
        }
    }

    #[test]
    fn a_time_is_read_on_either_clock() {
        for (text, hour, minute) in [
            ("2026-03-05 19:30", 19, 30),
            ("2026-03-05T19:30:00.000", 19, 30),
            ("3/5/2026 7:30 PM", 19, 30),
            ("3.5.2026 7 p.m.", 19, 0),
            ("March 5, 2026 at 12:10 a.m.", 0, 10),
            ("2026. 3. 5. 오후 7:30", 19, 30),
        ] {
            let time = Date::parse(text.as_bytes(), None).unwrap().time;
            assert_eq!(time, NaiveTime::from_hms_opt(hour, minute, 0), "{text}");
        }
    }

    #[test]
    fn a_head_shows_the_order() {
        for (dates, order) in [
            ("9/10/2018 9/13/2018", Some(MonthDayYear)),
            ("13/9/2018", Some(DayMonthYear)),
            ("9.10.2018", Some(DayMonthYear)),
            ("05.03.26 12.03.26", Some(DayMonthYear)),
            ("26.03.05 26.03.12", Some(YearMonthDay)),
            ("03/05/26 03/12/26", None),
            ("9/10/2018", None),
            ("2018.09.13", None),
        ] {
            let cells: Vec<_> = dates.split(' ').map(str::as_bytes).collect();
            assert_eq!(DateOrder::shown_by(&cells), order, "{dates}");
        }
    }
}
